# The English by which a document's structure is known. A user's rule file adds to any of these by name.
# Titles and column names match whole, whatever their case, number and punctuation.
version: 1

words:
  # Never read, with their subsections.
  excluded_sections: [out of scope, outside scope, outside the scope, not in scope, out of scope items,
    out of scope features, out of scope requirements, items out of scope, features out of scope, what is out of scope,
    scope exclusions, excluded from scope, non goals, non requirements, not included in this release, won't have,
    rejected requirements, deleted requirements, withdrawn requirements]
  # What may follow such a title: "Out of scope for release 2".
  excluded_until: [for, of, in]

  # Not read unless they state something, as the "Approvals" of a workflow would.
  document_sections: [contents, table of contents, index, list of figures, list of tables, table of figures,
    revision history, revisions, version history, change history, document history, change log, changelog,
    change summary, change record, record of changes, document control, document change control, document information,
    document approval, approval, approvals, sign off, signatures, distribution, distribution list, references,
    reference documents, referenced documents, applicable documents, related documents, bibliography,
    acknowledgements, acknowledgments, copyright]

  # Not read in a long specification. Their subsections are judged by their own titles.
  background_sections: [document conventions, conventions, intended audience, audience,
    intended audience and reading suggestions, purpose and intended audience, purpose of this document,
    purpose of the document, about this document, document overview, document organization, document organisation,
    document structure, srs document overview, overview of this document,
    project team, project information, team project information, project plan, project schedule, issues list,
    open issues, to be determined list, traceability, traceability matrix, requirements traceability,
    qualification provisions, quality assurance provisions, apportioning of requirements, user documentation,
    documentation requirements, operating environment, operational environment, hardware interfaces,
    software interfaces, communications interfaces, communication interfaces, hardware requirements,
    memory constraints, site adaptation requirements, design constraints, development constraints,
    implementation constraints, design and implementation constraints, standards compliance, performance requirements,
    software quality attributes, quality attributes, software system attributes, maintainability, portability,
    licensing requirements, computer resource requirements, packaging requirements]

  # A title with one of these words heads a glossary.
  glossary_words: [glossary, definitions, terminology, abbreviations, acronyms, vocabulary, defined terms]
  # Before a section's number, and before the number in a caption.
  division_words: [section, sections, chapter, chapters, appendix, appendices, annex, paragraph, paragraphs, clause]
  caption_words: [figure, figures, fig., table, tables, listing, exhibit]
  page_words: [page, p., pg.]
  page_joints: [of]  # "3 of 12"

  # Always the start of a requirement id. Other capitals count where a document numbers its statements with them.
  id_prefixes: [req, requirement, fr, nfr, br, sr, srs, sys, uc, us, story, rq]
  id_labels: [id, req id, req. id, requirement id, req no, req no., identifier]

  # In a long specification: sentences about the document, pointers into it, and the lines of its forms.
  document_names: [srs, requirements specification, this specification, these specifications, current specification,
    requirements document, these requirements, following requirements, each requirement, the requirements, this section,
    this subsection, this chapter, this appendix, following sections, following paragraphs, use case, use cases,
    all rights reserved, copyright ©, permission is granted to use]
  document_pronouns: [it]
  cited_parts: [use case]
  # These may be things of the domain, so they count only beside one of the telling words.
  self_references: [this document, the document, this paragraph, following figure, following table, following diagram]
  telling_words: [describe, describes, described, specify, specifies, specified, define, defines, defined, list, lists,
    listed, present, presents, presented, outline, outlines, cover, covers, give, gives, contains, provides, shows,
    details, discusses, discussed, explains, summarizes, summarises, purpose, intended, audience, reader, requirements]
  pointers: [see, see also, see above, see below, refer to, as shown in, shown in, as described in, described in,
    as defined in, defined in, as specified in, specified in, as listed in, listed in, given in, outlined in, cf., in]
  placeholders: [not applicable, n/a, none, tbd, tbc, to be determined, to be defined, intentionally left blank,
    this page intentionally left blank, this page is intentionally left blank]
  statement_labels: [description, requirement, statement, text, summary, use case summary]
  form_labels: [version, revision, date, author, authors, prepared by, approved by, reviewed by, owner, status,
    document number, document id, priority, source, related reqs, related requirements, related process, category,
    verification, last updated]
  obligations: [shall, must]
  # No classes of a long specification, unless what is left of it still speaks of them often.
  furniture_words: [section, subsection, chapter, appendix, paragraph, figure, table, page, requirement, version,
    revision, specification, scenario, step]

  # In a glossary: "Patron: see Member", and "Member: ... Also called patron."
  same_as: [see, same as, synonym of, synonym for, a synonym of, a synonym for, short for, abbreviation of,
    abbreviation for, stands for, another word for, another name for, another term for]
  also_called: [also called, also known as, also referred to as, also termed, sometimes called, aka, a.k.a., synonym,
    synonyms, alias, abbreviated, abbreviated as, abbreviated to, abbreviation, synonymous with]
  defining_verbs: [means, refers to, denotes]

  # Column names.
  id_columns: [id, identifier, req id, requirement id, req no, requirement no, requirement number, req, story id,
    "#", "no", nr, number, ref, reference, key, issue key, object identifier, foreign id, uid, puid]
  text_columns: [text, requirement, requirements, requirement text, requirement description, requirement statement,
    req text, statement, user story, story, object text, functional requirement, specification]
  title_columns: [title, summary, subject, headline]
  criteria_columns: [acceptance criteria, acceptance criterion, business rules, conditions of satisfaction]
  reference_columns: [ref, reference, "#", "no", nr, number]  # ids only where no other column is
  jira_columns: [issue key, work item key, issue id]  # the cells of a table with one of these hold Jira's markup
  custom_columns: [custom field]  # Jira exports "Custom field (Acceptance Criteria)"
  # A column with one of these words in its name is about its rows, and is not read.
  remark_words: [comment, comments, note, notes, remark, remarks, rationale, justification, reason, history, discussion,
    log, attachment, attachments, link, links, environment, system info, repro steps, test, tests, verification,
    project, sprint, parent, epic, old, previous, translation, created, updated, changed, modified, resolved, date]
  description_columns: [description, details, summary, content, meaning, definition, explanation]
  heading_columns: [section, chapter, chapter name, heading, header, object heading, epic]
  story_columns: [as a, as an, as a an, i want, i want to, so that]
  # The parts of a story. The table `story_openings` has the words that go before their cells.
  role_columns: [as a, as an, as a an, role, user role, user type, type of user, persona, actor, who]
  goal_columns: [i want, i want to, goal, user goal, wish, want, wants, wants to, need, user need, what]
  benefit_columns: [so that, benefit, reason, why]
  # Before a plural or one of the first, "As a" and "I want to" lose their last word, which is one of the second.
  story_things: [a, an, the, my, our, that]
  story_links: [a, an, to]
  always_capital: [i]  # where such a name starts a clause inside a sentence
  status_columns: [status, state, requirement status, req status, approval status, review status, object status,
    resolution]
  dropped_statuses: [rejected, deleted, withdrawn, obsolete, out of scope, won't have, won't do, won't fix, removed,
    cancelled, canceled, dropped, declined, descoped, superseded, retired, duplicate]
  deleted_columns: [deleted, is deleted, foreign deleted, obsolete, is obsolete, rejected, withdrawn]
  active_columns: [active, is active, in scope]
  heading_kinds: [heading, header, chapter, section]
  field_columns: [field, field name, attribute, attribute name, property, column, column name, data element, data item]
  name_columns: [name, element, item, title]
  type_columns: [type, data type, datatype, format, kind, object type, artifact type]
  owner_columns: [entity, entity name, entities, class, class name, model, table, table name, collection, object]
  attribute_list_columns: [attributes, key attributes, main attributes, core attributes, important attributes, fields,
    key fields, main fields, core fields, important fields, properties, key properties, main properties, columns,
    key columns, main columns]
  constraint_columns: [constraint, constraints, key, keys, references]
  source_columns: [from, from entity, from table, source, source entity, parent, parent entity, parent table, entity 1,
    entity a, table 1, table a, class 1, class a, first entity]
  target_columns: [to, to entity, to table, target, target entity, child, child entity, child table, entity 2, entity b,
    table 2, table b, class 2, class b, second entity, related entity, related to, related table]
  cardinality_columns: [cardinality, multiplicity, relationship type, relation type]
  relationship_columns: [relationship, relationships, relation, relations, association, associations, verb]
  required_columns: [required, mandatory, is required, is mandatory, is it required, is it mandatory]
  optional_columns: [optional, nullable, is optional, is nullable, is it optional]
  value_columns: [values, allowed values, possible values, valid values]
  term_columns: [term, terms, concept, word, abbreviation, acronym]
  synonym_columns: [synonym, synonyms, alias, aliases, also called, also known as, abbreviation, acronym]
  version_columns: [version, revision, rev, ver, issue]
  revision_columns: [date, author, changed by, modifier, changes, change, reason for changes, reason for change]
  other_columns: [priority, source, owner, notes, comment, comments, rationale, length, size, default, example]
  affirmations: ["yes", "y", "true", "1", x, required, mandatory]
  denials: ["no", "n", "false", "0", optional]

  # A data dictionary's types.
  string_types: [text, string, char, character, varchar, varchar2, nvarchar, nchar, alphanumeric, memo, uuid, guid,
    email, url, str, citext]
  integer_types: [integer, int, bigserial, smallint, bigint, tinyint, long, short, serial, whole number]
  real_types: [number, numeric, decimal, real, float, double, money, currency, amount, percentage]
  boolean_types: [boolean, bool, bit, flag, yes/no, yes or no, y/n, true/false, true or false]
  date_types: [date, time, datetime, timestamp, timestamptz, localdate, localdatetime, instant]
  enumeration_types: [enum, enumeration, one of, choice]
  boolean_prefixes: [is, has, can]
  date_suffixes: [at, "on"]
  integer_suffixes: [count]
  collection_types: [list, array, set, collection]
  nullable_words: [nullable, "null", none]
  key_words: [pk, fk, primary key, foreign key, unique, required, indexed]
  foreign_key_words: [fk, foreign key, foreignkey, references, reference to, ref]
  key_suffixes: [id, ids]  # author_id is the role author
  foreign_key_joints: [to, references]

  # Lists of fields: "Main fields:" under the heading of a class.
  field_words: [field, fields, attribute, attributes, properties, columns]
  around_fields: [main, key, core, basic, important, required, optional, additional, other, common, its, include,
    includes, contains, list, of, model, class, record, each, this, schema]
  other_member_words: [methods, operations, indexes, indices, constraints, purpose, note, notes]
  data_model_words: [data model, data models, domain model, entities, entity, models, schema, tables]
  series_joints: [and, "&"]
  series_ends: [etc, and so on, and more]
  # Headings that name no class, whatever they list.
  no_owners: [parameters, query parameters, path parameters, arguments, options, flags, headers, environment variables,
    variables, usage, installation, setup, dependencies, features, functions, methods, endpoints, api, commands,
    scripts, files, returns, example, examples, notes, entities, key entities, models, tables, schema, database,
    database schema, domain, relationships, enums, enumerations, values, indexes, constraints, todo]

  # Relationships in short: "Orchard - Tree (one-to-many)".
  count_words: [one, many]
  many_words: [many]
  ratio_joints: [to]
  pair_joints: [to, and]

  # What surrounds the class's name in the title of its data dictionary: "The fields of a loan".
  around_owner: [field, fields, attribute, attributes, properties, columns, table, entity, data, dictionary, model,
    details, information, definition, structure, these, following, below, follows, system, we, store, stores, keep,
    keeps, records, holds, described, requirements, overview, appendix, sheet]

tables:
  story_openings: {role_columns: As a, goal_columns: I want to, benefit_columns: so that}
