# Talk about the model itself, in any order of words: "Camera's methods are focus() and zoom(factor)". These are tried
# last. Each needs a word or a bracket that says what is declared, and lets only words of `glue` stand around it.
version: 2

words:
  glue: [a, an, the, its, their, this, these, each, every, all, both, is, are, be, has, have, having, got, of, in, "on",
    to, for, from, with, as, by, that, which, and, also, only, just, "'s", "'", ",", ":", "-", –, —, we, i, you, there,
    it, should, must, shall, will, can, need, needs, want, wants, give, gives, given, get, gets, add, adds, added, put,
    make, let, create, define, defines, defined, declare, declares, declared, provide, provides, provided, offer,
    offers, offered, expose, exposes, exposed, support, supports, contain, contains, include, includes, comes, belongs,
    belong, responds, understands, specify, specifies, require, requires, introduce, introduces, override, overrides,
    call, called, named, available, following, namely, new, own, extra, additional, further, more, single, public,
    private, protected, static, one, two, three, four, five, class, classes, entity, object, objects, instance,
    instances, type, modelled, modeled, marked, please, stored, stores, kept, keeps]

patterns:
  glue: "@glue"
  talked-of: >-
    ~@glue ~@no_modifiers ~@visibilities ~void ~@type_words ~@member_words ~@operation_words ~(WORD JOINED '(')
    $from:<name>
  all-talked-of: <talked-of> (<and> <talked-of>)*
  operation-glue: >-
    (<glue> | @operation_words | abstract | interface $contract=$from | anything | everything | whatever | @realizing)*
  calls: <operation> ((<and> | ;) (<glue> | @operation_words)* <operation>)*
  members-said: >-
    (@visibilities | <simple-type> $shared=$type)* @member_words ~, <glue>* ~@glue (<typed-alike> | <fields>)
    | ~@glue ~QUANTITY <fields> <glue>* @member_words

statements:
  - id: talk-of-operations
    as: clause
    match: >-
      ( <operation-glue> <all-talked-of> <operation-glue> <calls> <explicit>
      | <operation-glue> <calls> <operation-glue> <all-talked-of> <explicit>
      | <glue>* <all-talked-of> <glue>* @operation_words ~, <glue>* ~@glue <named-operations>
      | <glue>* (@operation_words <glue>*)? ~@glue <named-operations> <glue>* @operation_words <glue>* <all-talked-of>
      | <glue>* @operation_words (of | for | in | on) <glue>* <all-talked-of> (are | is | : | include) :? ~@glue
        <named-operations> )
      <operation-glue>
    emit:
      interface: {name: $contract}
    examples:
      - {text: Camera's methods are focus() and zoom(factor)., gives: [Camera.focus(), Camera.zoom(factor)]}

  - id: talk-of-attributes
    as: clause
    match: >-
      ( <glue>* <all-talked-of> <glue>* <members-said> | <glue>* <members-said> <glue>* (of | to | in | for | on)
        <glue>* <all-talked-of>
      | (give | let) <owners> have? $verb=has <features> | add $verb=has <features> to <owners> )
      <glue>*
    examples:
      - {text: Give the Trophy class a name and a year., gives: [Trophy.name, Trophy.year]}
      - {text: "Trophy's fields are name and donor.", gives: [Trophy.name, Trophy.donor]}

  - id: talk-of-interfaces
    as: clause
    match: >-
      <glue>* (<all-talked-of> <glue>* (interface | interfaces) | (interface | interfaces) <glue>* ~@no_headings
      <all-talked-of>)
      ~~(~ANY | . | , | ; | and | which | that | with | VERBS | PARTICIPLE | is | has) (<who> | ,? and? <predicates>)?
    emit:
      interface: {name: $from}
    examples:
      - {text: "Insurable, an interface, is implemented by House.", gives: House ..|> Insurable}

  - id: talk-of-abstract-classes
    as: clause
    match: >-
      <glue>* (<all-talked-of> <glue>* abstract (@class_words | @class_plurals | @parent_words)?
              | abstract (base? class | classes | @parent_words) <glue>* <all-talked-of>)
      (<who> | ,? and? <predicates>)?
    emit:
      abstract: {name: $from}
    examples:
      - {text: "Vessel, an abstract class, has a name.", gives: [abstract Vessel, Vessel.name]}

  - id: talk-of-parents
    as: clause
    match: >-
      <glue>* $from:<name> @possessive_marks (direct | only)? (@parent_words | parent ~~(is CAPITAL)) (is | are)
      <parents> <explicit>
      | $parent:<name> @possessive_marks (@child_words | children ~~(are CAPITAL)) (is | are | include) <all-talked-of>
        <explicit>
      | (i | we)? (make | made) $parent:<name> (the | a) @parent_words (of <all-talked-of>) <explicit>
      | (make | let) <all-talked-of> (be? <a>? (@child_words | @kind_words) of | @extending | @inheriting) <parents>
        <explicit>
    emit:
      generalization: {child: $from, parent: $parent}
    examples:
      - {text: Barge's superclass is Vessel., gives: Barge --|> Vessel}

  - id: talk-of-classes
    as: clause
    match: >-
      <glue>+ (class | classes | entity | entities) (called | named | for)? <all-talked-of>
      (<who> | ,? and? <predicates>)?
    emit:
      class: {name: $from}
    examples:
      - {text: Please define a new class Kiln with a name., gives: Kiln.name}
