# The word lists of the grammar of plain statements.
version: 2

words:
  # Beside articles, pronouns and the other closed lists of words.yaml, these are never part of a name.
  no_names: [also, always, usually, only, just, either, every, exactly, etc, when, while, whereas, because, unless,
    until, although, since, so, then, here, very, too, again, yet, once, twice, now, without, after, before, like, upon,
    onto, inside, than, various, numerous, multiple, optionally, presumably, following, containing, including,
    consisting, representing, using, named, called, respectively, itself, same, whenever, else, please, easily,
    automatically, extends, implements, inherits, others, someone, everyone, anyone, something, everything, nothing,
    fyi, btw, basically]
  no_modifiers: [holding, showing, giving, making, taking, being, optional, unique, other, own, different, single, few,
    new, existing, given, relevant, appropriate, necessary, corresponding, respective, possible, associated, related,
    nullable, made, written, taken, bought, placed, won, sent, done, had, submitted, received, attended]
  # Adjectives that are no part of a name.
  idle_adjectives: [unique, own, other, different, distinct, certain, specific, particular, individual, further,
    mandatory, required, additional, separate, corresponding, associated, related, given, respective, valid, larger,
    smaller, earlier, later, older, newer]
  plural_modifiers: [sales, savings, goods, sports, news, customs, operations, systems, arts, human resources, claims]
  either_number: [staff, series, species, sheep, fish, aircraft, personnel, deer, cattle, equipment, goods, crew, media]
  # "Customers have names and place orders": these start a predicate, and no name.
  leading_verbs: [place, make, write, own, buy, take, hold, teach, use, manage, attend, borrow, rent, drive, run, lead,
    play, give, get, pay, sell, offer, visit, treat, receive, need, keep, leave, read, watch, follow, join, host, serve,
    produce, wear, send, submit, create, operate, supervise, employ, grow, build, carry, cook, eat, feed, clean, fly,
    ride, hire, lend, reserve, publish, edit, approve, fix, inspect, deliver, perform, sign, rate, share, upload,
    download, assign, handle, issue, collect, sit, earn, win, organize, organise, coach, guide, provide, request, add,
    cancel, view]
  # The program that is specified, and words about the text or the model. Alone, none of them names a class.
  programs: [system, software, application, app, platform, program, tool, site, website, portal, database, solution,
    model, diagram, interface, api, ui, gui, product, project, service, document, domain]
  no_classes: [system, software, information, info, data, detail, details, thing, things, attribute, attributes,
    properties, operations, methods, kind, kinds, type, types, sort, subclass, subclasses, superclass, subtype,
    subtypes, access, ability, possibility, way, ways, number, example, examples, relationship, relationships,
    association, associations, entity, entities, enum, enumeration, interface, following, values]
  no_headings: [requirement, input, inputs, output, outputs, design, specification, requirements, features, notes, note,
    goals, overview, summary, description, introduction, assumptions, rules, constraints, scope, todo, relations, steps,
    functional requirements, business rules, use cases, user stories, columns, preconditions, postconditions, actors,
    purpose, background, references, contents, acceptance criteria, warning, classes, relationships, relationship,
    associations, cardinalities, multiplicities, inheritance, solution, answer, definitions, glossary, decisions,
    schema, data model, domain model, hierarchy, class hierarchy]
  introducing: [there is, define, create, make, write, add, declare, design, consider, we have, we need, i have, i need,
    we want, i want]
  heading_or_class: [note, todo, requirement, design, specification, warning, answer, solution, summary]
  class_words: [class, entity, table, object, model, type, struct]
  class_plurals: [classes, entities, tables, concepts, objects, models, entity types]
  member_words: [attribute, attributes, field, fields, property, properties, column, columns, details, information,
    data, characteristics, members, data members, instance variables, variables, member variables, instance variable,
    variable, data items, data fields, props, attrs]
  operation_words: [operation, operations, method, methods, function, functions, behaviours, behaviors]
  value_words: [values, value, literals, options, constants, states, statuses]
  enumeration_words: [enum, enumeration, enumerated type, enum type]
  relation_words: [relationship, relation, association, link]
  child_words: [subclass, subclasses, sub-class, sub-classes, subtype, subtypes, sub-type, sub-types, child class,
    child classes, derived class, derived classes, specialization, specializations, specialisation, specialisations,
    concrete classes, extension, extensions, descendant, descendants, child entities, child types]
  parent_words: [superclass, super class, super-class, supertype, super type, parent class, base class, base type,
    parent type, generalization, generalisation, superclasses, parent classes, base classes, general class]
  kind_words: [kind, kinds, type, types, sort, sorts, form, forms, variety, varieties, variant, variants, categories,
    category, flavor, flavors, flavour, flavours, subset, subsets, subcategory, subcategories, subgroups]
  epithets: [special, specific, particular, specialized, specialised, concrete, direct, more specific, different, main,
    possible, common, basic, distinct, key, core, business, domain, abstract, my, our, own, separate, new]
  inheriting: [inherits from, inherit from, derives from, derive from, is derived from, are derived from, descends from,
    inheriting from, derived from, is a specialization of, is-a]
  extending: [extends, extend, inherits, inherit, subclasses, specializes, specialize, specialises, specialise,
    extending]
  realizing: [implements, implement, realizes, realize, realises, realise, conforms to, conform to, implementing]
  dividing: [divided into, subdivided into, split into, classified into, classified as, categorized into,
    categorised into, categorized as, categorised as, grouped into, partitioned into, divided in, classified in,
    split in, separated into, specialized into, specialised into, broken down into, segmented into]
  composing: [consists of, consist of, comprises, comprise, is composed of, are composed of, be composed of,
    is made up of, are made up of, be made up of, is comprised of, are comprised of, is made of, are made of,
    is divided into, are divided into, is subdivided into, are subdivided into, is split into, are split into,
    is built from, is a composition of, is the composition of, is the composite of, is a composite of,
    is a container of, is a container for, is assembled from, is built of, is broken down into, is decomposed into,
    is formed by, is formed of, is constituted by, is divided in, is split in]
  aggregating: [groups, aggregates, aggregate, is a collection of, is a group of, is a set of, is an aggregation of,
    is an aggregate of, is a list of, are collections of, are groups of]
  # What follows these is an attribute or a class, as after "has".
  describing: [identified by, identifiable by, described by, characterized by, characterised by, defined by, known by,
    specified by, represented by, distinguished by, given, identified with, identified through, identified using,
    recognized by, recognised by, described with, described through, registered with, created with, equipped with,
    labelled with, labeled with, told apart by]
  storing: [store, stores, record, records, keep, keeps, track, tracks, hold, holds, keep track of, keeps track of,
    need, needs, require, requires, contain, contains, include, includes, carry, carries, specify, specifies, save,
    saves, maintain, maintains, know, knows, get, gets, receive, receives, possess, possesses, define, defines, capture,
    captures, list, lists, show, shows, provide, provides, declare, declares, add, adds, remember, remembers, log, logs,
    register, registers, collect, collects, persist, persists, keep a record of, keeps a record of, state, states,
    indicate, indicates, go by, goes by, bear, bears]
  # Verbs that only say that there is a link, so that another verb in the other direction speaks of the same one.
  vague_verbs: [have, belong, contain, include, hold, consist, compose, comprise, make, part, associate, link, relate,
    connect, assign, employ, own, in, inside, for, of, exist, refer, reference, appear, locate, attach, group, offer,
    house, need, require, receive, get, accept, take, accommodate, keep, store, stand, lie, sit, live, serve, share,
    report, use]
  # In a link from a class to itself, these read backwards.
  belonging: [belongs to, belong to, is in, are in, be in, is inside, be inside, is contained in, be contained in,
    is within]
  adverbs: [also, always, only, just, usually, normally, typically, generally, additionally, all, each, both, then,
    still, in turn, further, therefore, currently, uniquely, itself, directly, simply, really, often, however, either,
    ever]
  openers: [also, additionally, in addition, furthermore, moreover, finally, however, likewise, similarly, and, but,
    of course, in turn, conversely, besides, note that, we know that, assume that, in our system, in this system,
    in the system, in this model, in our model, in our domain, so, ok]
  idle_endings: [at a time, at any time, at any given time, at any given moment, at any one time, at the same time,
    at once, over time, in total, only, each, as well, too, at all times, simultaneously, respectively, in the system,
    either, exactly]
  idle_remarks: [unique, required, mandatory, pk, primary key, key, not null, id, identifier, fk, foreign key,
    read-only, readonly, auto-increment, indexed, derived, auto-generated, compulsory, obligatory, non-null, cascade,
    cascade delete, on delete cascade]
  optional_remarks: [optional, nullable, "null", if any, may be empty, can be null, may be null, not required, if known,
    can be empty, may be blank, may be missing, can be missing, not mandatory, if available, if applicable,
    where applicable, if provided, in some cases, sometimes, if necessary, if needed, if present, where known,
    where available, when available, when known, when applicable, where relevant, if relevant, if given]
  everyday_types: [date, dates, time, text, number, long, short, real, money, flag, byte]  # words of names too
  visibilities: [public, private, protected, static, final, readonly, const, abstract, virtual, override, val, var, let,
    def, fun, function, async]
  collections: [list, set, array, collection, arraylist, hashset, vector, sequence, ilist, ienumerable, icollection,
    seq, iterable, tuple, queue, lists]
  quotes: ['"', “, ”, "'", ‘, "`"]
  possessive_marks: ["'s", "'"]
  dashes: ["-", –, —]
  arrows: ["-->", "->", →, "<->", "<-->", ↔, "---", "--", "-", –, —]
  verb_particles: [in, out, "on", "off", up, down, back, over, aside, away]
  deleted: [deleted, destroyed, removed, demolished, discarded, erased, dropped, cancelled]
  limited: [limited to, restricted to, capped at, confined to]
  compulsory: [required, mandatory, compulsory, obligatory]
  returning: [returns, returning, return, yields, yielding, gives, giving, outputs, produces, answers, results in]
  linking: [links, link, connects, connect, associates, associate, relates, relate, joins, join, ties, pairs, maps,
    bind, binds]
  implementations: [implementations, implementers, implementing classes, realizations, realisations, implementors,
    concrete implementations]
  in_words: [in, inside, within, at, "on", for, under]

  # Nouns that name a value, not a thing with values of its own: after "has" they are attributes, unless the text
  # says more of them. So are the nouns of the table `types`.
  value_nouns: [id, identifier, number, "no", code, key, title, label, text, nickname, surname, username, login,
    password, email, mail, phone, telephone, mobile, fax, url, website, isbn, iban, vin, ssn, sku, uuid, barcode,
    postcode, zip, street, city, town, country, nationality, gender, sex, birthdate, dob, day, month, hour, minute,
    duration, period, start, end, expiry, status, state, type, kind, level, priority, severity, rank, rating, score,
    grade, mark, gpa, amount, total, subtotal, sum, quantity, rate, percentage, discount, tax, wage, income, budget,
    limit, value, currency, size, length, depth, radius, diameter, area, volume, capacity, mass, load, power, mileage,
    colour, color, shape, material, brand, make, model, version, format, language, genre, latitude, longitude, position,
    location, summary, content, body, note, remark, reason, purpose, subject, caption, bio, biography, flag, unit,
    range, frequency, pressure, humidity, altitude, credit, point, breed, species, speciality, specialty,
    specialization, specialisation, licence, license, plate, keyword, alias, symbol, abbreviation, initial, density,
    resolution, dosage, dose, difficulty, quality, condition, edition, horsepower, wingspan, population, stock, fare,
    charge, bonus, commission, interest, premium, deposit, rent, pin, hash, token, path, extension, variety, flavour,
    flavor, mode, method, result, outcome, calorie, wattage, accuracy, threshold, index, vintage, torque, velocity,
    acceleration, intensity, brightness, opacity, angle, coordinate, elevation, diagonal, perimeter, yield, tonnage,
    postage, revenue, profit, turnover, tariff, toll, tuition, stipend, allowance, pension, popularity, visibility,
    availability, validity, urgency, importance, seniority, experience, tempo, pitch, texture, pattern, style, finish,
    origin, destination, birthplace, occupation, profession, religion, motto, slogan, headline, heading, prefix, suffix,
    abstract, synopsis, details, instructions, notes, logo, avatar, checksum, bitrate, bandwidth, latency, timeout,
    interval, weekday, sequence, ratio, slug, secret, host, health]

  value_endings: [ness, payload, workload, name, code, weight, height, width, length, time, size, phrase, span]
  thing_nouns: [witness, eyewitness, business, harness, illness]  # for all their endings
  ability_endings: [able, ible]

  # Rules of release 0.1, whose ids a user's `disable` may still name, and the word lists that went with them.
  former_rules: [yes-or-no, yes-or-no-said, typed-first, typed-second, typed-third, type-said, values-listed,
    operation-named, operation-said, both-ways, both-ways-role, both-ways-composition, both-ways-aggregation,
    both-ways-from-part, both-ways-made-up, both-ways-group, both-ways-class, both-ways-said, turning-said,
    link-name-said]
  yes_or_no: [yes or no, yes/no, true or false, true/false]
  plain_types: [text, whole number, decimal number, date, yes or no]
  link_openings: [is associated with, is ", is “]
  turning: ["; in the other direction ,"]
  link_endings: [".", as its, ", in a fixed order", "( the link is called"]
