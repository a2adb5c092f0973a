# Models as READMEs, schemas and source code hold them, and the lines that introduce a list.
version: 2

patterns:
  many: n | m | many | '*'
  cardinality: >-
    (1 | one) <to> (1 | one) $from_count=1 $to_count=1 | (1 | one) <to> <many> $from_count=1 $to_count=*
    | <many> <to> (1 | one) $from_count=* $to_count=1 | <many> <to> <many> $from_count=* $to_count=*
  to: ": | -? to -? | - | / | . ."
  end-count: QUANTITY | '*' | n | m
  arrow: "@arrows | -+ $verb:<verb> -+ '>'? | '*' -+ '>'? $kind=composite | o -+ '>'? $kind=shared"
  declared-name: >-
    @visibilities* ~@no_headings
    ( interface ~@no_headings $from:<name> $interface=$from <explicit>
      | (data? class | entity | struct | table | model | create table | type) :? $from:<name> <explicit>
    | '<' '<' interface '>' '>' $from:<name> $interface=$from <explicit> | $from:<name> (class | entity | table)? )
    ('(' abstract class? ')' $abstract=$from | '(' interface ')' $interface=$from)?
  heritage: >-
    (('(' extends | extends | inherits from | inherits | '<') $parent:<name> (, $parent:<name>)* ')'? <explicit>)?
    (implements $contract:<name> (, $contract:<name>)* <explicit>)?
  declaration: >-
    (~~(@visibilities* abstract) ~~(@visibilities+ class?) @visibilities+ class? $from:<name> $abstract=$from <explicit>
      | <declared-name>) <heritage>
    | class $from:<name> ('(' ~~CAPITAL $parent:<name> (, $parent:<name>)* ')' | : public? ~~CAPITAL $parent:<name>
      (, $parent:<name>)*) <explicit>
  typed-member: "~~(<any-name> '?'? : (<simple-type> ~WORD | @enumeration_words)) <member>"
  following: (the following | these | the)? QUANTITY?

statements:
  - id: shorthand-lines
    match: (@class_plurals :)? <shorthand> (<stop> (and | but | while | whereas)? <shorthand>)* <stop>
    examples:
      - {text: "Quay 1:N Berth; Berth N:M Ship", gives: ["Quay [1] -> [0..*] Berth", "Berth [0..*] -> [0..*] Ship"]}

  - id: cardinality
    as: shorthand
    about: '"Orchard 1:N Tree", "a one-to-many relationship between authors and books"'
    match: >-
      ( <determiner>? $from:<name> (<cardinality> | '(' <cardinality> ')' | -+ <cardinality> -+ '>'?) $to:<name>
      | <determiner>? $from:<name> (<arrow> | to | and | / | : | $verb:<verb>) <determiner>? $to:<name>
        (: | is | are | , | @dashes | '(' | (is | have | by | in | through | via) <a>)? <cardinality> @relation_words?
        ')'?
      | between <determiner>? $from:<name> and <determiner>? $to:<name> ,? there (is | exists) <a> <cardinality>
      @relation_words
      | (there is)? <a>? <cardinality> @relation_words? exists? (between | from | :) <determiner>? $from:<name>
        (and | to | <arrow>) <determiner>? $to:<name>
      | the? (@relation_words | cardinality | multiplicity) (between | from | of) <determiner>? $from:<name> (and
        | to) <determiner>? $to:<name> (is | :) <a>?
        <cardinality> @relation_words?
      | <determiner>? $from:<name> (<have> | (<be> | stand | stands) in | <be>) <a>? <cardinality> @relation_words?
      (with | to) <determiner>?
        $to:<name>
      | $from:<name> and $to:<name> ((are | stand) in <a> | form <a> | are PARTICIPLE ((by | through | via | in) <a>)?)
      <cardinality> @relation_words?
      | $from:<name> ~~('*' - | o -) <arrow> @quotes? $to_count:<end-count> @quotes? $to:<name>
      | $from:<name> ('(' | [ | @quotes)? $from_count:<end-count> (')' | ] | @quotes)? (<arrow> | $verb:<verb>)
        ('(' | [ | @quotes)? $to_count:<end-count> (')' | ] | @quotes)? $to:<name> (: $verb:<verb>)?
      | ~~(CAPITAL QUANTITY CAPITAL ~WORD) $from:<name> $to_count:QUANTITY $to:<name> <loose>
      | $from:<name> '(' $from_count:<end-count> ')' (<arrow> | to | $verb:<verb>) $to:<name> '(' $to_count:<end-count>
      ')'
      | $from:<name> ~(@dashes ~- ~'>') <arrow> $to_count:<end-count>? $to:<name>
        (: $verb:<verb> | '(' $to_count:<end-count> ')')? <loose> )
      ('(' $verb:<verb> ')')? <explicit>
    emit:
      association: {from: $from, to: $to, name: $verb, from_count: $from_count, to_count: $to_count, kind: $kind}
    examples:
      - {text: There is a one-to-many relationship between quays and berths., gives: "Quay [1] -> [0..*] Berth"}

  - id: inheritance-arrow
    as: shorthand
    match: >-
      ($parent:<name> '<' '|' -+ $child:<name> | $child:<name> (-+ '|' '>' | '<' :?) $parent:<name>
      | ~~(CAPITAL ~JOINED : CAPITAL ~ANY) $child:<name> : ~@type_words $parent:<name>) <explicit>
    emit:
      generalization: {child: $child, parent: $parent}
    examples:
      - {text: Vessel <|-- Barge, gives: Barge --|> Vessel}

  - id: class-with-members
    as: shorthand
    about: '"Book(isbn, title)", "Book: isbn, title", "class Book { title: String }"'
    match: >-
      ~(enum | todo | @implementations | @child_words | @member_words ~OPEN | @operation_words ~OPEN
        | @class_plurals ~OPEN) <declaration>
      ( JOINED '(' <fields> ')' <explicit> | '(' ~abstract ~~(<field> , | <value-name>) <fields> ')'
        | =? { (<fields> (; | , | { })?)* } <explicit> | [ <fields> ]
      | ~~ANY @member_words? (: | @dashes | =) ~(<type> <stop> ~ANY) ~<or-values>
        ~(<many-subject> (@extending | @inheriting | @realizing))
        ~~(<field> (<and> | ;) | <operation> | <value-name>) <fields> )
    emit: &declared
      class: {name: $from}
      abstract: {name: $abstract}
      interface: {name: $interface}
      generalization: {child: $from, parent: $parent}
      realization: {child: $from, parent: $contract}
    examples:
      - {text: "Kiln: number, fuel, capacity", gives: [Kiln.number, Kiln.fuel]}

  - id: declared-and-described
    about: '"class Barge(Vessel) has a length."'
    match: >-
      (~~(class WORD ('(' | :)) <declaration> | ~~(CAPITAL JOINED '(') <declaration> '(' <fields> ')')
      (<predicates> | <who>) <stop>
    emit: *declared
    examples:
      - {text: class Barge(Vessel) has a length., gives: [Barge --|> Vessel, Barge.length]}

  - id: class-declared
    about: '"class Barge extends Vessel {", before its members'
    match: >-
      ~~(@visibilities* (class | interface | entity | struct | '<' | create table) WORD) <declaration> (: | { }? | '(')?
      <stop> $items=member
    emit: *declared
    examples:
      - {text: "class Barge extends Vessel {\nint draught;\n}", gives: [Barge --|> Vessel, "Barge.draught: Integer"]}

  - id: enumeration-heading
    match: >-
      (@visibilities* @enumeration_words $name:<any-name>
        | $name:<any-name> ('(' @enumeration_words ')' | @enumeration_words | values)) (: | {)?
      $items=value-item $wording=heading
    examples:
      - {text: "enum Fuel:\n- gas\n- wood", gives: "Fuel {gas, wood}"}

  - id: values-introduced
    match: <owned-attribute> <aux> <be> <one-of>? :? $items=value-item $wording=heading
    examples:
      - {text: "The fuel of a kiln is one of:\n- gas\n- wood", gives: "Kiln.fuel: Fuel"}

  - id: value-item
    as: value-item
    match: "<value> (, <value>)* (,? (or | and) | (: | @dashes | '(' | =) ANY+)? }? <stop> | }"
    emit:
      value: {enumeration: $name, name: $value}
      literal: {owner: $from, attribute: $attribute, name: $value}
    examples:
      - {text: "Fuel values:\n- gas\n- wood", gives: "Fuel {gas, wood}"}

  - id: kinds-introduced
    match: >-
      ( (there are | the)? <following> @epithets* (@kind_words | @child_words) of <owners> (are | include | exist)?
      | <owners> (<have> | come in | comes in) <following> (@kind_words | @child_words) | @child_words $from=^from
      | <owners> (can be | is | are) (either | one of the following?)
      | <following> @class_plurals? <adverb>* (@extending | @inheriting | are @kind_words of | are @child_words of)
        <owners>
      | <following> @class_plurals? <adverb>* @realizing <owners> $contract=$from
      | <owners> is (extended | inherited | subclassed | (implemented | realized) $contract=$from) by <following>
        @class_plurals?
      | <owners> is the @parent_words of <following> @class_plurals? | <owners> @child_words ) :? $items=kind-item
        $wording=heading
    examples:
      - {text: "There are two kinds of vessel:\n- barges\n- rafts", gives: Raft --|> Vessel}

  - id: kind-item
    as: kind-item
    match: "$base=$from <a>? $from:<name> (<who> | '(' <fields> ')' | ,? (and | or) | (: | @dashes) ANY+)? <stop>"
    emit:
      generalization: {child: $from, parent: $base}
      interface: {name: $contract}
    examples:
      - {text: "Types of vessel:\n- barge, which has a length", gives: [Barge --|> Vessel, Barge.length]}

  - id: parents-introduced
    about: The header of a table of classes and their parents.
    match: "@class_words : (@extending | @inheriting | @parent_words | parent) $items=parent-row"
    examples:
      - {text: "Class: Extends\n- Barge: Vessel", gives: Barge --|> Vessel}

  - id: parent-row
    as: parent-row
    match: "$child:<name> : $parent:<name> (, $parent:<name>)* <stop> <explicit>"
    emit:
      generalization: {child: $child, parent: $parent}
    examples:
      - {text: "Class: Parent\n- Raft: Vessel", gives: Raft --|> Vessel}

  - id: classes-introduced
    match: >-
      ((the | our) @programs (has | contains) | there are | we have | i have)? <following> @epithets* @class_plurals
      (are | (and | with) their? @member_words)? :?
      $items=class-item $wording=heading
    examples:
      - {text: "Entities:\n- Kiln\n- Glaze", gives: [class Kiln, class Glaze]}

  - id: doubtful-heading
    about: '"Note" is a class if typed members follow, and else a heading.'
    match: "$from:@heading_or_class :? $items=typed-member"
    examples:
      - {text: "Note:\n- pinned: bool", gives: "Note.pinned: Boolean"}

  - id: declared-item
    as: class-item
    match: "~~(<name> '(' (abstract | interface)) <declaration> <stop>"
    emit: *declared
    examples:
      - {text: "Classes:\n- Vessel (abstract)", gives: abstract Vessel}

  - id: class-item
    as: class-item
    match: "<shorthand> <stop> | $from:<name> ((: | @dashes) ~<predicates> ANY+ | (: | @dashes) <predicates>)? <stop>"
    emit:
      class: {name: $from}
    examples:
      - {text: "Classes:\n- Kiln: number, fuel", gives: Kiln.fuel}

  - id: operations-introduced
    match: >-
      ( <owners> (<aux> (<have> | offers | provides | supports | defines | declares) <following>)? @operation_words
        | <owners> can
      | @operation_words (of <owners> | $from=^from) ) :? $items=operation-line $wording=heading
    examples:
      - {text: "A till has these operations:\n- open\n- close()", gives: [Till.open(), Till.close()]}

  - id: operation-line
    as: operation-line
    match: "(~~(VERB (<a> | QUANTITY | <many-name>)) <predicates> | <named-operations>) ((: | @dashes) ANY+)? <stop>"
    examples:
      - {text: "A crane can:\n- swing\n- lift many crates", gives: [Crane.swing(), Crane -lifts-> Crate]}

  - id: members-introduced
    about: '"Each member has the following details:", "Fields:"'
    match: >-
      ( (<one-subject> | <many-subject>) <aux> (<have> | @storing | <copula> @describing | @composing $kind=composite)
        <following> @member_words?
      | (for | about) <owners> ,? (<we-store> <following> @member_words? | <following> @member_words? <stored>)
      | <we-store> <following> @member_words? (for | about | on) <owners>
      | the following <stored> (for | about | per | on) <owners>
      | <following> @member_words ((<stored> | @stored)? (of | for | about | per | on) <owners> are?)
      | ~@epithets <owners> @member_words
      | @epithets? @member_words $from=^from )
      :? <explicit> $items=member $wording=heading
    emit:
      class: {name: $from}
    examples:
      - {text: "For each kiln we store:\n- number\n- fuel", gives: [Kiln.number, Kiln.fuel]}

  - id: other-heading
    about: A line that names no class, above statements.
    match: >-
      (the? @no_headings :? | (@class_plurals | @no_headings) and their? @no_headings :?
        | @class_words : OPEN? @member_words) $items=sentence
    examples:
      - {text: "Relationships:\n- A quay has many berths.", gives: Quay -has-> Berth}

  - id: class-heading
    about: A line that only names a class, before its members.
    match: >-
      (~~(<declared-name> '('? (extends | implements | inherits | '<') | <name> '(' (abstract | interface))
      | $wording=heading)
      (~~CAPITAL (<a> | each | every | the)? <declaration> (: | {)? | (<a> | each | every)? <declaration> (: | {))
      $items=member
    emit: *declared
    examples:
      - {text: "Kiln\n- number: int\n- fuel", gives: ["Kiln.number: Integer", Kiln.fuel]}
