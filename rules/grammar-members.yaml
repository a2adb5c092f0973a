# Attributes and operations, in a sentence or as the items of a list.
version: 2

patterns:
  features: >-
    (~~(a number of <many-name> (<and> | '(' | : | which is)) <counter> | <feature>)
    ((<and> | , but? (only | just) | '+' | ,? but ~~no | ,? and , ~~(optionally | @optional_remarks)) (<counter>
      | <feature>))* <etc>?
  fields: (<operation> | <field>) ((<and> | ;) (<operation> | <field>))* <etc>?
  operation-detail: >-
    (takes | taking | accepts | with | has ~~((<a> | the | QUANTITY)? (parameter | parameters | argument | arguments)))
      ~((<a> | the | no)? (return | result))
      (QUANTITY (parameter | parameters | arguments) (: | ,))? <parameter> (<and> <parameter>)*
      | (takes | with) no (parameters | arguments | return value | return type | result)
    | (@returning | (with | has | of | whose) (<a> | the)? (return type | result type | return value | result)
      (is | of | :)? | the result of which is) (nothing | void | $type:(true or false)
      | <amount> (result '(' <a>? <type> ')' | <type> | $type:<name>))
  named-operations: <named-operation> (<and> <named-operation>)*
  remark: >-
    @idle_remarks | @optional_remarks $optional=optional | ordered $ordered=yes | <type> | <a> <simple-type> <explicit>
  role: >-
    ,? (as | in the role of | (acting | playing | serving | working) as | who acts as | who act as | called | named
    | known as | referred to as | with the role) (its | their | the | his | her | <a>)?
    ~(well ~OPEN) @quotes? $role:(<name> | next | previous) @quotes? (<and> as (its | their | the | <a>)? $role:<name>)*
    | '(' (the | its | as | role :?) $role:<name> ')'
  order: >-
    ,? in (a (fixed | specific | given | defined | particular | certain)? (order | sequence) | order | sequence)
    $ordered=yes
  detail: >-
    '(' <remark> (, <remark>)* ')' | <bounds> | { ordered } $ordered=yes
    | : ~(CAPITAL (, CAPITAL)* <or> ~(null | none) CAPITAL) <type>
    | ,? (of type | of the type | with type | typed as | typed) :? (<type> | $type:<name>)
    | '(' (its | it is | which is) <remark> ')' | '(' <a> <class-type> ')'
    | ,? but (it | this | that) is (optional | not @compulsory) $optional=optional
    | ,? (which | that)? (is | are) <adverb>*
      (of type <type> | <a>? <simple-type> <explicit> | @optional_remarks $optional=optional | unique)
    | , <a> ~~(@collections of @type_words) <type>
    | in @units | ,? (PARTICIPLE? as | PARTICIPLE in) <a>? <simple-type> <explicit>
    | ,? (which | that | , (this | it)) @modals? <adverb>* (<be> | take | takes) <listed-values> <explicit>
    | ,? with the? (possible | allowed | following)? @value_words :? <values> <explicit>
    | ,? (whose | and its) (possible | allowed)? @value_words @modals? <be> :? (<listed-values> | <values>) <explicit>
    | ,? (which | that)? (@modals? (has | have | take | takes) | taking) the? (following | possible)? @value_words :?
      <values> <explicit>
    | ,? (which | that) @modals? <be> (<values> ~~(. | ~ANY) | left (out | empty | blank) $optional=optional
      | (null | empty | missing | omitted) $optional=optional)
    | : @enumeration_words? ('(' <values> ')' | { <values> } | [ <values> ]) <explicit>
    | ~<parts> ('(' (either | <one-of> | e . g . ,? | enum :?)? <values> <etc>? ')' | { <values> })
    | (: | ,? of | @dashes | , either) <or-values> | :? <one-of> ~(<a> | QUANTITY) <or-values>
      | :? enum? <one-of> <values> ~WORD <explicit>
    | <default>
  part-opening: >-
    ,? (consisting of | made up of | composed of | comprising
    | (which | that) (consists of | is made up of | is composed of))

statements:
  - id: signature
    as: operation
    about: An operation as programmers write it.
    match: >-
      ('+' | - | '#')? @visibilities* (<a>? @operation_words (called | named)? | <a> | the)? (void | <type>)?
      ~((VALUE | ~VERB NOUN | ~VERBS NOUNS) '(' <remark> (, <remark>)* ')' ~(: <type> ~WORD) ~(- '>')) $operation:WORD
      (JOINED | ~~('(' (')' | ~@enumeration_words WORD :)) | ~~('(' WORD* ')' (: <type> ~WORD | returns)))
      '(' (self ,?)? (<parameter> (, <parameter>)*)? ')' @operation_words?
      ((: | - '>' | → | ,? (which | that | and? the last (one | of which))? returns | ,? returning) <a>?
        (void | none | nothing | <type> | $type:<name>) @operation_words?)?
      (,? (and it? | which | that)? <operation-detail>)* <explicit>
    emit: &operation
      operation: {owner: $from, name: $operation, type: $type, count: $count}
    examples:
      - {text: "A till has open(float: int): bool.", gives: "Till.open(float: Integer): Boolean"}

  - id: operation-in-words
    as: named-operation
    about: An operation that is named as one, with what it takes and returns.
    match: >-
      ~<operation> (to | for)? (@quotes $operation:WORD+ @quotes | $operation:(OPEN (~returning OPEN | in | out)?))
      ('(' <parameter> (, <parameter>)* ')')? (,? (which | that)? <operation-detail> (<and> <operation-detail>)*)?
        <explicit>
    emit: *operation
    examples:
      - text: "A till has an operation refund that takes an amount and returns a boolean."
        gives: "Till.refund(amount): Boolean"

  - id: signature-named
    as: named-operation
    match: <operation>
    examples:
      - {text: "A till has the methods open() and close().", gives: ["Till.open()", "Till.close()"]}

  - id: parameter
    as: parameter
    match: >-
      (<a> | the | QUANTITY ~~(parameter | parameters | argument | arguments))?
        (parameter | parameters | argument | arguments)? (called | named)?
      ~(returns | returning)
      ( $name:(<any-name> | WORD) (: (<type> | $type:WORD) | of type <type> | '(' <a>? (<type> | $type:<name>) ')')
        | <type> $name:WORD
      | <amount> $name:<any-name> ('(' <a>? <type> ')')? | <a> <simple-type> $name:<any-name>
        | $name:WORD ~~(, | ')' | and) ) (parameter | argument | as <a>? (parameter | argument | input))? <default>?
    emit:
      parameter: {owner: $from, operation: $operation, name: $name, type: $type, count: $count}
    examples:
      - {text: "A till has sell(Ticket ticket).", gives: "Till.sell(ticket: Ticket)"}

  - id: no-members
    as: feature
    match: no (own | other | further | extra | additional)? (@member_words | @operation_words) (of (its | their) own)?
    emit:
      class: {name: $from}
    examples:
      - {text: Marker has no attributes., gives: class Marker}

  - id: operations-named
    as: feature
    about: '"... and the methods open and close"'
    match: >-
      (<a> | the following? | these | QUANTITY)? (single | additional | extra | more | own)? @visibilities*
      @operation_words <namely>? <named-operations>
    examples:
      - {text: "A till has a number and a method open.", gives: [Till.number, Till.open()]}

  - id: operation-before-its-noun
    as: feature
    match: >-
      <a> abstract? $operation:(VERB OPEN? | OPEN ~VALUE) (method | operation) ~<and>
      (,? (which | that)? <operation-detail> (<and> <operation-detail>)*)?
    emit: *operation
    examples:
      - {text: A till has an open method., gives: Till.open()}

  - id: typed-attributes-named
    as: feature
    about: '"two integers, width and height"'
    match: NUMBER ~~NOUNS <simple-type> <namely> $shared=$type <fields>
    examples:
      - {text: "A tile has two integers, row and rank.", gives: "Tile.rank: Integer"}

  - id: attributes-named
    as: feature
    about: '"... the attributes name and age"'
    match: >-
      (<a> | the following? | these | QUANTITY)? (additional | extra | more | further | own | new)?
      ((optional | nullable) $always=0..1)? @visibilities* <simple-type>? @member_words <namely>? (<typed-alike>
        | $shared=$type <fields>) <explicit>
    examples:
      - {text: "A kiln has the attributes fuel and lining.", gives: [Kiln.fuel, Kiln.lining]}

  - id: feature
    as: feature
    about: What a class has, with its quantity, type, values or role.
    match: >-
      ~(@leading_verbs (NOUNS | <a> | QUANTITY)) ~(QUANTITY @units ~WORD) ~<operation>
      ~(<a> NOUN NOUNS ~NOUN) ~(<a> <cardinality> @relation_words)
      ~((<a> | the | QUANTITY)? ADJECTIVE? <simple-type>?
      (@member_words | @operation_words | @child_words | @parent_words) (: | , ~which))
      (<none-or-some> | ~QUANTITY no $optional=denied | (possibly | optionally | maybe | perhaps
        | @optional_remarks ~~,) ,?
        $optional=optional)?
      (<a>? (ordered (list | set | collection | sequence) | sequence) of $count=* $ordered=yes
        | <a> (non - empty | nonempty) @collections of $count=1..* | <a>? @collections of $count=*)?
      <amount> ((optional | nullable) $optional=optional | ordered $ordered=yes)? (private | public | protected)?
      (<simple-type> ~(of | called | named | NOUN ~VALUE) ~VALUE <explicit>)?
      ( $to:@paired_modifiers (and | /) <a>? $to:@paired_modifiers $head:VALUE
      | ~(@everyday_types | (double | string) ~VALUE)
        <simple-type> $to:<any-name>
      | $to:PROPER (objects | instances | records | object | instance) | <role-and-class>
      | <simple-type> (called | named) $to:<any-name> | $to:OPEN $type:flag | $to:<member-name>
      | $to:OPEN ~~(: | '(' | of type) | <simple-type> $to:<any-name> )
        (attribute | field | property | column | flag | '?' ~~: $optional=optional)?
      <detail>* <role>? <order>? <or-none>? (,? and vice versa $back=$count)? <parts>? @idle_endings? <relative>?
    emit: &feature
      feature: {owner: $from, name: $to $head, verb: $verb, type: $type, count: $count, from_count: $back,
        guess: $guess, role: $role, kind: $kind,
        ordered: $ordered, mood: $every $mood $optional $acted}
      literal: {owner: $from, attribute: $to, name: $value}
    examples:
      - text: A kiln has a start and end date, an optional note, a size (int) and a state, which is hot or cold.
        gives: ["Kiln.startDate: Date", Kiln.endDate, "Kiln.note [0..1]", "Kiln.size: Integer", "KilnState {hot, cold}"]
      - text: A raft has one paddler as its guide and two paddlers as lookouts.
        gives: "Raft -hasLookout-> [2] lookout:Paddler"

  - id: number-among-attributes
    as: counter
    about: In a list, "a number of seats" is an attribute.
    match: >-
      a $name:(number of <many-name>) (,? which is <a> <simple-type> | '(' <a>? <simple-type> ')' | : <simple-type>)?
    emit:
      attribute: {owner: $from, name: $name, type: Integer}
    examples:
      - {text: A van has a colour and a number of seats., gives: "Van.numberOfSeats: Integer"}

  - id: typed-alike
    as: typed-alike
    about: '"a number and a deck, both integers"'
    match: >-
      <fields> (,? | '(') (both | all | each | which are (both | all)?) (of type | of which (are | is) | are)? <a>?
      <simple-type> values? ')'? $shared=$type
    examples:
      - {text: "A cabin has a number and a deck, both integers.", gives: "Cabin.deck: Integer"}

  - id: operation-had
    as: feature
    match: <operation>
    examples:
      - {text: A till has a number and open()., gives: Till.open()}

  - id: field
    as: field
    about: A member where only members can stand, so that any word may name it.
    match: >-
      ~((<a> | one) (<simple-type> | @visibilities)? (@member_words | @operation_words) (OPEN | <namely> <operation>))
      ('+' | - | '#' | '~' | '*')? @visibilities* <amount> (optional $optional=optional)?
      (<type> $to:(~CAPITAL ~@idle_remarks OPEN) ~(WORD | :)
        | $to:OPEN ~~((~~CAPITAL | ~@everyday_types) @type_words ~OPEN) | $to:<any-name> | <simple-type> $to:<any-name>)
        ('?' $optional=optional | [ ] $count=* | '*')?
      (<detail> | ,? (@idle_remarks | @optional_remarks $optional=optional) ~~(, | ')' | ; | ~ANY) | <simple-type>
        | @dashes <type>)*
      <role>? <parts>? $bare=field
    emit: &field
      feature: {owner: $from, name: $to, type: $type $shared, count: $count $always, role: $role, ordered: $ordered,
        mood: $bare $optional}
      literal: {owner: $from, attribute: $to, name: $value}
    examples:
      - {text: "Kiln(id, fuel: string, shelves: List<Shelf>)", gives: ["Kiln.fuel: String", "Kiln -has-> [0..*] Shelf"]}

  - id: parts
    as: parts
    about: A compound attribute is a class, with its parts as attributes.
    match: >-
      $from=$to $every=all $mood=plain $verb=has $kind=$none
      ( '(' <part-opening> <features> ')' | <part-opening> <features>
      | '(' ~~(<value-name> <and> <value-name> (<and> <any-name>)* ')') <fields> ')' )
    examples:
      - text: "A clinic has an address (consisting of street and town)."
        gives: [Clinic -has-> Address, Address.street]

  - id: operation-item
    as: member
    match: <operation> (, <operation>)* ({ ANY* | :)? <stop>
    examples:
      - {text: "Till\n- open()", gives: Till.open()}

  - id: predicate-item
    as: member
    match: >-
      ~~(has | have | is | are | can | may | must | @modals | VERBS (<preposition> | <a> | QUANTITY)) <predicates>
      <stop>
    examples:
      - {text: "A kiln:\n- has a name\n- holds many pots", gives: [Kiln.name, Kiln -holds-> Pot]}

  - id: labelled-item
    as: member
    match: "(@member_words : <fields> | @operation_words : <named-operations> | } | {) <stop>"
    examples:
      - {text: "Till\n- Attributes: number, float\n- Methods: open, close", gives: [Till.float, Till.close()]}

  - id: values-item
    as: member
    match: "$to:<any-name> : ~<remark> ~<a> <values> <stop> $bare=field"
    emit: *field
    examples:
      - {text: "Kiln:\n- fuel: gas, wood, coal", gives: "Fuel {gas, wood, coal}"}

  - id: field-item
    as: member
    about: An item belongs to the class that the list's introduction names. A description after it is passed over.
    match: >-
      (and | or)? <fields> (,? (and | or) | (: | @dashes | '#' | / / | '(' | , (which | the | <a>)) ANY+)? }? <stop>
    examples:
      - {text: "Each kiln has:\n- a name\n- fuel - what it burns", gives: [Kiln.name, Kiln.fuel]}
