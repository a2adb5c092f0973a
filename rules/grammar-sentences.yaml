# Whole sentences. The grammar understands a sentence only if one of these, or a notation, matches all of it.
version: 2

patterns:
  relation: (composition $kind=composite | aggregation $kind=shared) @relation_words? | @relation_words
  inserted: >-
    , ((which | who) <predicates> | whose <whose> | (like | as well as | just like) <a>? $from:<name>) ,
    | '(' abstract ')' <marked-abstract>
  attributes: <attribute> (<and> <attribute>)*
  stored: >-
    <aux> <be> <adverb>* (@stored | entered | needed | required | collected) (on file | on record | in the @programs)?
  we-store: >-
    (we | i | you | the <one-name> | the @programs | it) <aux> ((want | wants | would like) to)?
    (@storing | remember) $verb=has
  owned-attribute: >-
    ~(the? (@member_words | @child_words | @operation_words | kinds | types | @parent_words) (of | for)
      | ((<universal> | <a> | the)? <name> @possessive_marks | its | their) @epithets* (@member_words | @child_words
        | @operation_words | @parent_words)
      | the? (possible | valid | allowed | available))
    ( the? $attribute:<any-name> (attribute | field)? (of | for | in) <owners>
    | (<universal> | <a> | the)? $from:<name> (@possessive_marks | .) $attribute:<any-name>
    | (<universal> | <a> | the)? $from:<noun-modifier> ~~(VALUE ~OPEN) $attribute:VALUE
    | the? $from=^from $attribute:<value-name> (attribute | field)?
    | the $from=^from $attribute:<any-name> ~~(<aux> (take | takes | <be>) (one of | the? possible? @value_words))
    | (its $from=^from | their $from=^they) $attribute:<any-name> )

statements:
  - id: clauses
    match: >-
      (@openers ,? | in (my | our | this) <one-name> ,? ~~(<a> | <universal> | there))? <clause>
      ((,? (and that? | but | while | whereas | where | so) | ; | , | :
        | @dashes) (@openers ,?)? <clause>)*
      <stop>
    examples:
      - {text: "A pilot guides many ships, but each ship has one pilot.", gives: "Pilot [1] -guides-> [0..*] Ship"}

  - id: user-story
    about: The actor of a user story. The tagger reads the rest.
    match: as (<a> | the) $name:<name> ,? (i | we) ...
    emit:
      actor: {name: $name}
    examples:
      - {text: "As a warden, I want to rest. As a warden, I want to eat.", gives: class Warden}

  - id: classes-listed
    as: clause
    about: '"The main entities are kiln and glaze."'
    match: >-
      ( (the following? | our)? @epithets* @class_plurals ((of | in) (the | our | this) @programs)?
        (are :? | : | include | (are | exist | were) ~: WORD* :)
      | (there are | (we | i) (keep track of | track | manage | model)
        | (the | our | my) (domain | model | diagram) (includes | covers | contains | has | involves | @composing)
          (QUANTITY @class_plurals :)?) ~~(<many-name> <and> <many-name>)
      | (there are | @introducing
        | (the | our) @programs (has | contains | includes | involves | @composing))
        (<a> | the following? | QUANTITY)? (~abstract @epithets)* (@class_plurals | class | entity)
          (: | called | named | for)? )
      $from:<name> (<and> $from:<name>)* <explicit> <who>?
      | @introducing <a> new? $from:<name> @class_words <explicit> <who>?
    emit:
      class: {name: $from}
    examples:
      - {text: The main entities are kiln and glaze., gives: [class Kiln, class Glaze]}

  - id: enumeration-declared
    as: clause
    match: >-
      ( @introducing? (<a> | the)? (@enumeration_words (called | named)? $name:<any-name>
        | $name:<any-name> @enumeration_words)
        (has | contains | includes | lists | can be | is | :)?
      | <a>? $name:<any-name> (is ~~(<a> @enumeration_words) | : enum) )
      (<listed-values> | (the? (following | possible)? @value_words :?)? <values>) <explicit>
    emit: &value
      value: {enumeration: $name, name: $value}
    examples:
      - {text: Fuel is an enumeration with the values gas and wood., gives: "Fuel {gas, wood}"}

  - id: values-of-attribute
    as: clause
    about: '"The size of a parcel is small or large."'
    match: >-
      <owned-attribute> <aux> (<be> <adverb>* (<a> $enumeration:<name> , which is | @limited | <rated>)? | take | takes
        | ∈
      | <have> ~~(the? possible? @value_words))
      ~(either? <a> ~, ~or ~@enumeration_words) (<listed-values> | (the? possible? @value_words)? :? <values>)
      | the? (possible | allowed | valid | permitted)? @value_words (of | for) <owned-attribute> (are :? | :) <values>
      | the? $attribute:<any-name> is <a> @member_words of <owners> (and | that | which) <aux> (<be> | takes | has)
        (<listed-values> | (the? possible? @value_words)? :? <values>)
    emit:
      literal: {owner: $from, attribute: $attribute, enumeration: $enumeration, name: $value}
    examples:
      - {text: The size of a parcel is small or large., gives: ["Parcel.size: Size", "Size {small, large}"]}

  - id: values-alone
    as: clause
    match: >-
      (<a> | the)? ($name:<value-name> <aux> <be> <listed-values> | $name:<any-name> is ~~(one of these) <listed-values>
        <explicit>)
      | the? (possible | allowed | permitted | valid | available) $name:<name> are :? <values>
    emit: *value
    examples:
      - {text: "A colour is one of these: red or blue.", gives: "Colour {red, blue}"}

  - id: attribute-detailed
    as: clause
    about: '"The weight of a parcel is a decimal number.", "The note is optional."'
    match: >-
      (<owned-attribute> | the? $from=^from $attribute:<any-name>) <aux> <be>
      ((of type | PARTICIPLE as)? <a>? ~CAPITAL <type> | (of type | PARTICIPLE as)? <a>? <simple-type> <explicit>
        | (optional | nullable | not @compulsory | left? (empty | blank) | null | omitted) $optional=optional | unique
        | @compulsory $count=1)
      | (<a> | the)? $attribute:<value-name> <be> (optional $optional=optional | @compulsory) for <owners>
    emit:
      attribute: {owner: $from, name: $attribute, type: $type, count: $count, mood: $optional}
    examples:
      - {text: A parcel has a code. The code is an integer., gives: "Parcel.code: Integer"}

  - id: kinds-of
    as: clause
    about: '"There are two kinds of vessel: barges and rafts."'
    match: >-
      ( (there (are | exist) | (we | i) VERB between? | the (@programs | <one-name>) VERBS between?) QUANTITY?
        @epithets*
        ((@kind_words | @child_words) of $from:<name> | $from:<name> (@kind_words | @child_words)) <namely>
      | the? QUANTITY? @epithets* (@kind_words | @child_words) of <owners> (are | include | :) :?
      | give (it $from=^it | <owners>) QUANTITY? @child_words <namely>
      | its @epithets* (@kind_words | @child_words | children) (are | include)? :? $from=^from )
      <children> <explicit>
      | ($from:<many-name> (include | can be) | the $from:<many-name> are) ~~(<many-name> <and>) <children> <loose>
    emit: &children
      generalization: {child: $child $head, parent: $from}
    examples:
      - {text: "There are two kinds of vessel: barges and rafts.", gives: [Barge --|> Vessel, Raft --|> Vessel]}

  - id: examples-of
    as: clause
    about: '"Vessels, such as barges and rafts, have a name."'
    match: >-
      $from:<many-name> (, | '(')? (such as | like | including | e . g . ,?) <children> (, | ')')? <predicates> <loose>
    emit: *children
    examples:
      - {text: "Vessels, such as barges and rafts, have a name.", gives: [Raft --|> Vessel, Vessel.name]}

  - id: deleted-together
    as: clause
    about: '"When a quay is deleted, its berths are deleted too."'
    match: >-
      ( (when | whenever | if | once)
        ( (<a> | the) $from:<name> (is | gets) @deleted (from the NOUN)?
        | (you | we) (delete | remove | destroy) (<a> | the) $from:<name> ) ,?
        ( then? (all of?)? (its | the) $to:<name> <aux> ((<be> | get) also? @deleted | go | disappear)
          (too | as well | along? with it)?
        | so (is | are) its $to:<name> )
      | (the | its | their)? $to:<name> <aux> (<be> | get) also? @deleted (when | whenever | if | once) (<a> | the
        | its | their)
        $from:<name> (is | gets) @deleted?
      | (deleting | removing | destroying) (<a> | the) $from:<name> <aux> (VERBS | VERB)
        ((all of?)? (its | the) $to:<name> | them all? $to=^others) (too | as well)? )
    emit:
      association: {from: $from, to: $to, kind: composite}
    examples:
      - {text: "When a quay is deleted, its berths are deleted too.", gives: Quay *-> Berth}

  - id: some-are
    as: clause
    about: '"Some vessels are barges."'
    match: >-
      some $from:<many-name> are also? $child:<many-name> ((<and> | , while) (some | others) are? $child:<many-name>
      | <and> $child:<many-name>)* <about-child>?
    emit: *children
    examples:
      - {text: Some vessels are barges., gives: Barge --|> Vessel}

  - id: there-are-in
    as: clause
    about: '"There are many berths in a quay."'
    match: >-
      there <aux> <be> $verb=has ~~(QUANTITY | <a>) <features> (in | on | at | per | for) <owners>
      | (in | on | at) <owners> ,? there <aux> <be> $verb=has <features>
    examples:
      - {text: There are up to six berths in each quay., gives: "Quay -has-> [0..6] Berth"}

  - id: operation-of
    as: clause
    about: '"roll() is a method of Die and returns an int."'
    match: >-
      (the @operation_words)? $operation:WORD ('(' (<parameter> (, <parameter>)*)? ')' (: <type>)?)? @operation_words?
      is <a> @operation_words (of | in | on) <owners>
      (,? (and | which | that) <operation-detail>)* <explicit>
      | the (@operation_words $operation:WORD | $operation:WORD @operation_words)
        ('(' (<parameter> (, <parameter>)*)? ')')?
        ((of | in | on) <owners> | $from=^from) <operation-detail> (<and> <operation-detail>)* <explicit>
      | $from:<one-name> JOINED . JOINED $operation:WORD '(' (<parameter> (, <parameter>)*)? ')'
        (: <type> | <operation-detail>)? <explicit>
    emit:
      operation: {owner: $from, name: $operation, type: $type, count: $count}
    examples:
      - {text: roll() is a method of Die and returns an int., gives: "Die.roll(): Integer"}

  - id: operation-on-class
    as: clause
    about: '"open(key) belongs to Till and returns a boolean.", "Calling open() on a till returns a boolean."'
    match: >-
      (calling | invoking | the? @operation_words)? $operation:WORD '(' (<parameter> (, <parameter>)*)? ')'
      @operation_words? (belongs to | <be> PARTICIPLE (in | on) | on | of | in) <owners>
      (,? (and it? | which)? <operation-detail>)+ <explicit>
      | (the @operation_words)? $operation:WORD JOINED '(' (<parameter> (, <parameter>)*)? ')' $from=^from
        <operation-detail> (<and> <operation-detail>)* <explicit>
      | it $from=^from $operation=^operation <operation-detail> (<and> <operation-detail>)*
    emit:
      operation: {owner: $from, name: $operation, type: $type, count: $count}
    examples:
      - {text: Calling open() on a till returns a boolean., gives: "Till.open(): Boolean"}

  - id: member-placed
    as: clause
    about: '"The method open() belongs to the class Till."'
    match: >-
      ( the? @operation_words <named-operations> | the? @member_words <fields> | <operation> (<and> <operation>)* )
      (belongs to | belong to | <be> (defined | declared | provided | offered) (in | on | by) | @modals? be called on)
        <owners> <explicit>
      | (you | we | one | clients | users) can (call | invoke) <named-operations> on (<owners> | it $from=^from)
        <explicit>
      | give it $from=^from $verb=has <features>
      | (add | added | give) (<a> | the)? (@operation_words <named-operations> | @member_words? <fields>) to <owners>
        <explicit>
    examples:
      - {text: The method open() belongs to the class Till., gives: Till.open()}

  - id: counted-per
    about: '"At most six berths per quay."'
    match: >-
      $verb=has ~~QUANTITY <features> (<be> (allowed | permitted | required | needed))? per $from:<one-name> <stop>
      | $verb=has ~~QUANTITY <features> <be> PARTICIPLE (per | for each | for every) $from:<one-name> <stop>
    examples:
      - {text: At most six berths per quay., gives: "Quay -has-> [0..6] Berth"}

  - id: one-to-many-said
    as: clause
    match: one $from:<one-name> (, | to | <arrow>) $verb=has ~~QUANTITY <features>
    examples:
      - {text: "One quay, many berths.", gives: "Quay -has-> [0..*] Berth"}

  - id: number-of
    as: clause
    about: '"The number of berths on a quay must not exceed nine."'
    match: >-
      the? (maximum $limit=limit | minimum $limit=least)? number of $to:<many-name> (<preposition> | per) <owners> <aux>
      ( <be> @limited $limit=limit | exceed $limit=limit | <be> | : ) $count:QUANTITY
    emit:
      association: {from: $from, to: $to, name: has, to_count: $count, mood: $limit}
    examples:
      - {text: The number of berths on a quay must not exceed nine., gives: "Quay -has-> [0..9] Berth"}

  - id: so-does
    as: clause
    match: so (does | do) $again=^to <owners>
    emit:
      feature: {owner: $from, name: $again}
    examples:
      - {text: "A kiln has a number, and so does a shelf.", gives: Shelf.number}

  - id: no-limit
    as: clause
    match: >-
      there is no (limit | upper limit | maximum) (to | on) (the number of | how many) $to:<many-name> that?
      (<a> | one | each) $from:<one-name>
      <aux> $verb:(<have> | <verb>)
      | <one-subject> has no (limit | upper limit | maximum) (to | on) (the number of | how many) $to:<many-name>
        (that? it <aux> $verb:(<have> | <verb>))?
    emit:
      association: {from: $from, to: $to, name: $verb, to_count: "*"}
    examples:
      - {text: There is no limit to the number of ships a pilot can guide., gives: "Pilot -guides-> [0..*] Ship"}

  - id: relation-named
    as: clause
    about: '"There is a composition between Quay and Berth." The whole is the first, unless the text names the other.'
    match: >-
      ( (there is | there exists) <a> <relation> (between | from) <a>? ($from:<name> (and | to) <a>? $to:<name>)
      | between $from:<name> and $to:<name> ,? there is <a> <relation>
      | the @relation_words between <a>? $from:<name> and <a>? $to:<name> is <a>? <relation>
      | <a>? $from:<name> (<have> | is in) <a> <relation> (with | to) <a>? $to:<name>
      | <a>? $from:<name> and <a>? $to:<name> (are (associated | related | linked | connected) | have <a> <relation>) )
      ((,? (where | with | and) | ; | , | '(') the? $whole:<name> (is | as | being) the (whole | container | owner)
        ')'?)? <explicit>
    emit:
      association: {from: $from, to: $to, kind: $kind, whole: $whole}
    examples:
      - {text: "There is a composition between Berth and Quay, where Quay is the whole.", gives: Quay *-> Berth}

  - id: whole-and-part
    as: clause
    match: >-
      <owners> (is | are) the (whole | composite) (,? and | , | ;) (<a> | the | its)? $to:<name> (is | are) (the | its)
      (part | parts) <explicit>
    emit:
      association: {from: $from, to: $to, kind: composite}
    examples:
      - {text: A quay is the whole and its berths are the parts., gives: Quay *-> Berth}

  - id: not-compulsory
    as: clause
    match: it is (not (@compulsory | necessary) | optional | possible) for <one-subject> to $every=optional <predicates>
    examples:
      - {text: It is not mandatory for a ship to have a pilot., gives: "Ship -has-> [0..1] Pilot"}

  - id: parent-named
    as: clause
    match: the @parent_words of <owners> (is | are) <parents> <explicit>
    emit:
      generalization: {child: $from, parent: $parent}
    examples:
      - {text: The superclass of Barge is Vessel., gives: Barge --|> Vessel}

  - id: one-of-them
    as: clause
    about: '"One of them is the head of the department."'
    match: >-
      $count:QUANTITY of (them $to=^these | (the | these | those | its) $to:<many-name>) <aux>
      (<be> | acts as | serves as)
      (designated as? | appointed as?)? (the | its | <a>)? $role:<name>
        (<and> (another | one) (one | of them)? is? (the | its | <a>)? $role:<name>)*
        (of (the | that | this | each) $from:<name> | $from=^from)
    emit:
      association: {from: $from, to: $to, name: has, role: $role, to_count: $count, mood: $mood}
    examples:
      - {text: A crew has sailors. One of them is the skipper., gives: "Crew -hasSkipper-> [1] skipper:Sailor"}

  - id: roles-played
    as: clause
    about: '"A letter has a sender and a recipient. Both are persons."'
    match: (both | both of them | all of them) $role=^roles are ~@type_words $class:<many-name> ~<and>
    emit:
      role: {name: $role, class: $class}
    examples:
      - {text: A sale has a buyer and a seller. Both are traders., gives: "Sale -hasBuyer-> buyer:Trader"}

  - id: both-typed
    as: clause
    match: (both | both of them | all of them) $name=^roles $from=^from are (of type)? <simple-type>
    emit:
      attribute: {owner: $from, name: $name, type: $type}
    examples:
      - {text: A tile has a row and a rank. Both are integers., gives: "Tile.row: Integer"}

  - id: never-without
    as: clause
    match: >-
      ( no $from:<one-name> @modals? (<be> | exist | exists)
      | <one-subject> ((cannot | can not | @modals (not | never)) be | is never) ) without <a> $to:<one-name>
    emit:
      association: {from: $from, to: $to, name: has, to_count: 1..*}
    examples:
      - {text: No crew may be without a sailor., gives: "Crew -has-> [1..*] Sailor"}

  - id: role-is-a
    as: clause
    about: '"The skipper of a crew is a sailor."'
    match: the ~<value-name> $role:<one-name> of <owners> (is | must be) <a> $to:<one-name>
    emit:
      association: {from: $from, to: $to, name: has, role: $role}
    examples:
      - {text: The skipper of a crew is a sailor., gives: "Crew -has-> skipper:Sailor"}

  - id: association-class
    as: clause
    match: >-
      (<a> | the)? $from:<name> is (<a> | the) association class (between | of | for | linking | that links) <a>?
        $one:<name> and <a>? $other:<name>
      <explicit> (<who> | and <predicates>)?
    emit:
      association: {from: $one, to: $other, name: $from, class: $from}
    examples:
      - {text: Rating is an association class between Guest and Dish., gives: Guest -Rating-> Dish}

  - id: stored-for
    as: clause
    about: '"For each van we store the colour.", "The colour is stored for vans."'
    match: >-
      (for | of | about) (<owners> | each one? (of (them | these))? $from=^these) ,?
      (<we-store> :? <features> | there (is | are) $verb=has <features>
        | $verb=has <features> <stored>)
      | <we-store> ,? for (<universal> | <a>) $from:<one-name> ,? <features>
      | (we | i) (track | identify | describe | record) <owners> by $verb=has <features>
      | $verb=has (~~its $from=^from | ~~their $from=^they) <features> <stored>
      | (<we-store> ~(any? <a>? number of) <features> | $verb=has <features> <stored>) (for | of | about | on | per
        | in) ~file <owners> only?
      | $verb=has <features> of <owners> <stored>
      | $verb=has the <features> of (these | those | such) $short:<many-name> $from=^from <stored>
      | <we-store> (~~its $from=^from | ~~their $from=^they) <features>
      | $verb=has <features> of <owners> <and> <attributes> <stored>
      | <we-store> (<universal> | <a> | the) $from:<name> @possessive_marks <features>
      | (<universal> | <a> | the) $from:<name> @possessive_marks $verb=has <features> <stored>
      | ( the? (@compulsory $always=1 | optional $always=0..1 | ADJECTIVE)? @member_words ((to be)? PARTICIPLE)?
          (of | for | in | on | about | per) <owners>
        | <owners> ~members @member_words | its only? @member_words $from=^from ) ((are | is) :? | include :? | :
        | @composing) <fields> <explicit>
      | its $from=^from (@operation_words ((are | is | include) :?)? <named-operations>
        | ~~@operation_words <operation>)
      | $verb=has <features> (identifies | identify | distinguishes | distinguish | characterises | characterise
        | characterizes | characterize) (<a> | each | every) $from:<one-name>
      | (besides | apart from | in addition to) $verb=has <features> , <one-subject> <predicates>
      | (in | on) <owners> ,? there (is | are) $verb=has <features> <explicit>
      | $verb=has <fields> (is <a> | are the?) @member_words of <owners> <explicit>
    examples:
      - {text: The name and licence are stored for pilots., gives: [Pilot.name, Pilot.licence]}
      - {text: Hens and ducks are kept. Their weights are recorded., gives: [Hen.weight, Duck.weight]}

  - id: further-attribute
    as: attribute
    match: the? $name:<member-name> (of (the | each) <name>)?
    emit:
      attribute: {owner: $from, name: $name}
    examples:
      - {text: "The name of each barge and the length of the barge are known.", gives: [Barge.name, Barge.length]}

  - id: allows-linking
    as: clause
    about: '"The system shall allow creation of leases by linking rider and horse."'
    match: >-
      the system <aux> (allow | allows | support | supports) the? (creation of | creating | recording of?) <a>?
      ($from:<name> by (linking | connecting | associating) <a>? $to:<name> (and | to | with) <a>? $to:<name>
        | $to:WORD - level $from:<name>)
    emit:
      association: {from: $from, to: $to}
    examples:
      - {text: The system shall allow recording horse-level treatments., gives: Treatment -> Horse}

  - id: declared-interface
    as: clause
    match: >-
      @introducing? (<a> | the)? (interface (called | named)? ~@no_headings $from:<name>
        | this? interface ($from=^parent | $from=^from)
        | ~user $from:<name> interface ~~WORD)
      ~~(has | declares | defines | with | is | extends | inherits | offers | exposes | contains | requires | provides
      | specifies | which | that | . | ~ANY) (<predicates> | <who>)? <explicit>
    emit:
      interface: {name: $from}
    examples:
      - {text: The interface Printable declares print()., gives: [interface Printable, Printable.print()]}

  - id: declared-interfaces
    as: clause
    match: the interfaces $from:<name> (<and> $from:<name>)+ <predicates> <explicit>
    emit:
      interface: {name: $from}
    examples:
      - {text: The interfaces Readable and Writable are implemented by Socket., gives: Socket ..|> Readable}

  - id: implementers-listed
    as: clause
    match: >-
      (there are | (we | i) VERB)? (the | QUANTITY)? (@implementations of
        | @epithets* @class_plurals (that | which)? @realizing) (<owners> | it $from=^from)
      (are | include | :) :? <children> <explicit>
      | @implementations $from=^from (are :? | :) <children> <explicit>
    emit:
      realization: {child: $child, parent: $from}
    examples:
      - {text: "Implementations of Logger: FileLogger, NullLogger", gives: FileLogger ..|> Logger}

  - id: marked-abstract
    as: marked-abstract
    match: <explicit>
    emit:
      abstract: {name: $from}
    examples:
      - {text: Vessel (abstract) has a name., gives: abstract Vessel}

  - id: defined
    about: A line of a glossary.
    match: >-
      ~@no_headings ~@talk_words $from:<one-name> (: | @dashes)
      (<a> @epithets* (@kind_words | @child_words) of | ~~(<a> <one-name> (who | that | which))) <parents> <who>?
      <stop> <loose>
    emit:
      generalization: {child: $from, parent: $parent}
    examples:
      - {text: "Tanker: a kind of ship.", gives: Tanker --|> Ship}

  - id: declared-abstract
    as: clause
    match: >-
      @introducing? ((<a> | the)? abstract base? class (called | named)? $from:<name>
        | the concept of <a>? $from:WORD+ is abstract
       | (i | we)? (make | made | declare | declared | mark | marked) <owners> as? (abstract | an abstract class)
       | ( (we | you)? (cannot | do not | never) (instantiate | create (objects | instances | an instance) of)
         | there are no direct? (instances | objects) of ) <owners> directly?
         ((, | ; | ,? (because | since | as)) it is abstract | , which is abstract)? )
      (<inserted>? <predicates> | <who>)? <explicit>
    emit:
      abstract: {name: $from}
    examples:
      - {text: The abstract class Vessel has a name., gives: [abstract Vessel, Vessel.name]}

  - id: subject-and-predicates
    as: clause
    about: A subject, and what is said of it. The verb agrees with the subject, unless nothing else can be read.
    match: >-
      <many-subject> <inserted>? ~(VERBS ~NOUNS ~QUANTITY ~<a>) <predicates>
      | <one-subject> <inserted>? ~(VERB ~(not | n't)) <predicates>
      | (both | ~~(<name> <and>)) <many-subject> ~~(has | is) <predicates>
      | <one-subject> ~~(VERB (<a> | QUANTITY | <preposition>)) <predicates> <loose>
      | <one-subject> with $verb=has ~~(<amount> (<value-name> | @member_words)) <features> ~~(. | ~ANY) <loose>
    examples:
      - {text: Pilots and tugs guide ships., gives: [Pilot -pilotGuidesShip-> Ship, Tug -tugGuidesShip-> Ship]}
      - {text: The system has a login screen., gives: nothing}
