# What a sentence says of its subject, `$from`. The first rule that lets the whole sentence be read is taken.
version: 2

patterns:
  predicates: >-
    <predicate> ((<and> | ,? but | ; ~~(it | they | <have> | <be> | @modals | VERBS ~NOUNS) | ~~@realizing) (it
      | they)? <predicate> | <and> <further-passive>)*
  relation-remark: >-
    '(' <a>? <relation> (, ~')' ANY+)? ')' | ,? (by | through | via | as <a> | in <a> | which is <a>
      | @dashes) <relation>
  objects: "~~(QUANTITY <many-name> (: | @dashes | '(')) <roles-listed> | <object> (<and> <object>)*"
  parent: >-
    (<a> | the)? (~abstract @epithets)*
    ( abstract <class-word>? $base:($parent:<name>)
    | (<class-word> | interface | @parent_words)? $parent:<name> ) (class | entity | interface)?
  parents: >-
    (it | this class | this interface | both | them) $parent=^from
    | both? <parent> (~(, and <clause> <stop> ~ANY) (,? (and | & | as well as) | ,) (also | of | from)? <parent>)*
  bare-parent: >-
    ((<a> | the)? (class | interface | @parent_words) (called | named)?)? $parent:<one-name>
    | the? abstract class $base:($parent:<one-name>)
    | the $parent:<name> (class | interface | entity)
  bare-parents: >-
    (it | this interface | this class | both | them | both of them | both interfaces) $parent=^from
      | both? from? <bare-parent> (<and> from? <bare-parent>)*
      | the $parent:<name> (<and> $parent:<name>)+ (classes | interfaces)
    | (the | both | QUANTITY)+ (classes | interfaces) <namely>? $parent:<name> (<and> $parent:<name>)+
  children: >-
    either? the? @class_plurals? $child:<modifier> (<and> $child:<modifier>)+ ~~ANY $head:NOUNS
    | (either | both | (the | QUANTITY)+ (@child_words | @class_plurals) <namely>?)? <child>
    (<and> (by | into)? <child>)*
      @class_plurals? <etc>?
  child: (<a> | the)? @class_words? $child:<name> class? (, (ADJECTIVE | PARTICIPLE) <preposition> ~, WORD+ ~~,)?
  one-as: (one | another | the other) (as | is | being) (the | its | <a>)? | <a> | the | one
  namely: ": | @dashes | ,? (namely | which are | such as <loose> | called | named) :? | ,"
  who: >-
    ~~(implementing | extending | inheriting) <predicate> | ,? (who | which | that) <predicates> | ,? whose <whose>
    | ,? <has-subclasses>
    | ,? (for | of | about) (which | whom) (<we-store> <features> | $verb=has <features> <stored>)
    | ,? ~((implemented | realized | realised) by) <further-passive>
    | ,? (with | having | offering | providing | declaring | defining | exposing | adding | containing) $verb=has
    <features>

statements:
  - id: about-parent
    as: about-parent
    about: '"extends Vessel, which extends Asset"'
    match: >-
      (, which | which ~~(<adverb>* (@extending | @inheriting | @realizing | <be> <adverb>* (<a> | abstract))))
      $from=$parent <predicates>
      | (, | @dashes) $from=$parent
        (an interface $contract=$parent | an abstract (class | @parent_words) $base=$parent | a class) <who>?
    emit:
      interface: {name: $contract}
      abstract: {name: $base}
    examples:
      - {text: "Barge extends Vessel, which extends Asset.", gives: Vessel --|> Asset}

  - id: about-child
    as: about-child
    match: ", which $from=$child <predicates>"
    examples:
      - {text: "Asset is extended by Vessel, which is extended by Barge.", gives: Barge --|> Vessel}

  - id: is-interface
    as: predicate
    match: >-
      <aux> <copula> (<a> interface | interfaces) <explicit>
      (<who> | ,? (that | which)? <children> <adverb>* @modals? @realizing | ,? <predicate>)?
    emit:
      interface: {name: $from}
      realization: {child: $child, parent: $from}
    examples:
      - {text: Printable is an interface., gives: interface Printable}

  - id: is-abstract
    as: predicate
    match: >-
      (<aux> <copula> <a>? abstract (@class_words | @class_plurals | concept | @parent_words)?
        | (cannot | can't | can not | is never | may not | must not | should not) be? instantiated directly?
          ('(' (it is)? abstract ')' | ,? (because | since | as | @dashes | ;) it is abstract)?
       | has no (direct | own)? instances)
      <explicit> (<who> | (of | for) <children> | ,? (that | which | from which) <children>
      (@extending | @inheriting | derive) | ,? <predicate>)?
    emit:
      abstract: {name: $from}
      generalization: {child: $child $head, parent: $from}
    examples:
      - {text: Vessel is an abstract class with a name., gives: [abstract Vessel, Vessel.name]}

  - id: is-class
    as: predicate
    match: >-
      <aux> <copula> ((<a> | the) @parent_words ~OPEN | (<a> | its) @epithets* (class | entity
        | concept (of the model)?) (of its own)? | the? QUANTITY? @epithets* @class_plurals
      | kept | stored
      | recorded) <who>?
    emit:
      class: {name: $from}
    examples:
      - {text: Kiln is a concept of the model., gives: class Kiln}

  - id: inherits
    as: predicate
    about: '"is a kind of", "inherits from", "extends"'
    match: >-
      <aux>
      ( (<copula> | form | forms) (<a> | one | the)? @epithets* (@kind_words | @child_words | special case) of <parents>
      | <copula> ((its | their | one of its) @epithets* (@child_words | child | children)
        | (<a> | the) @epithets* @child_words ~WORD) $parent=^from
      | <be> one (too | as well) $parent=^parent
      | (<have> | share | shares) (<a> | the | QUANTITY)? (common | same | direct)?
        (@parent_words | parents ~~(<namely> CAPITAL)) <namely>? <parents>
      | <have> <parents> as (its | their | <a>)? common? @parent_words
      | (@inheriting | (come | comes) from ~~(the @parent_words)) <parents> | @extending <bare-parents>
      | <copula> <a>? (special | specialized | specialised) <parents> )
      <explicit> (<about-parent> | <who>)?
    emit: &inherits
      generalization: {child: $from, parent: $parent, mood: $every $mood}
      abstract: {name: $base}
    examples:
      - {text: Barge extends Vessel and Asset., gives: [Barge --|> Vessel, Barge --|> Asset]}
      - {text: A raft is not a kind of barge., gives: nothing}

  - id: implements
    as: predicate
    match: >-
      <aux> ((@realizing | (<be> | provides) <a>? @epithets* (implementation | realization | implementations) of)
        <bare-parents> | <be> (its | one of its) @epithets* @implementations $parent=^from)
      <explicit> (<about-parent> | <who>)?
    emit:
      realization: {child: $from, parent: $parent, mood: $mood}
    examples:
      - {text: Invoice implements the Printable interface., gives: interface Printable}

  - id: implemented-by
    as: predicate
    match: >-
      <aux> (<be>? <adverb>* (implemented | realized | realised) by ~(<a> | QUANTITY)
        | <have> (the following? | QUANTITY)?
      @implementations <namely>?) <children> <explicit> <about-child>?
    emit:
      realization: {child: $child, parent: $from}
    examples:
      - {text: Printable is implemented by Invoice and Report., gives: interface Printable}

  - id: has-subclasses
    as: has-subclasses
    about: '"is the superclass of", "has two subtypes", "comes in two kinds"'
    match: >-
      <aux>
      ( <be> (<a> | the)? (~~(@epithets* abstract) $abstract=$from)? @epithets* (@parent_words
        | parent ~~(of (CAPITAL | both | the (@child_words | classes))))
        (of | for) | generalizes | generalises
      | <be>? (extended | inherited | subclassed) by ~<a> | <be>? (specialized | specialised) (into | by | as | in)
      | (<have> | with) (the following? | QUANTITY)? @epithets* (@child_words <namely>? | children <namely> ~~PROPER)
      | (<have> | come in | comes in | <be> of | fall into | <be> @dividing) QUANTITY @epithets*
        (@kind_words | @child_words | groups | classes) <namely> )
      <children> <explicit> <about-child>?
      | <be> (its | their) common? @parent_words $child=^from <explicit>
    emit:
      generalization: {child: $child $head, parent: $from}
      abstract: {name: $abstract}
    examples:
      - {text: "Vessel has two subclasses: Barge and Raft.", gives: [Barge --|> Vessel, Raft --|> Vessel]}

  - id: subclasses-had
    as: predicate
    match: <has-subclasses>
    examples:
      - {text: Vessel is extended by Barge., gives: Barge --|> Vessel}

  - id: divided-into-kinds
    as: predicate
    match: >-
      <aux> (are | be) <adverb>* @dividing ~~(either? <child> <and>) <children>
      | is (classified | categorized | categorised) as
      <children>
    emit:
      generalization: {child: $child $head, parent: $from}
    examples:
      - {text: Vessels are divided into barges and rafts., gives: [Barge --|> Vessel, Raft --|> Vessel]}

  - id: is-either
    as: predicate
    about: '"is either a barge or a raft": there is no other kind, so the parent is abstract.'
    match: >-
      <aux> <be> ~~(either? (<a> | <many-name> | <modifier> <or> <many-name>)) ~~((~or ANY)* or)
      (~~either $all=$from)? <children>
      | <aux> <be> either $all=$from ~~(<a> | <many-name>) <children>
    emit:
      generalization: {child: $child $head, parent: $from}
      abstract: {name: $all}
    examples:
      - {text: A vessel is either a barge or a raft., gives: [Barge --|> Vessel, abstract Vessel]}

  - id: made-of-material
    as: predicate
    match: <aux> <be> made (of | from) ~<many-name> ~QUANTITY <or-values>
    emit:
      literal: {owner: $from, attribute: material, name: $value}
    examples:
      - {text: A hull is made of steel or wood., gives: "Material {steel, wood}"}

  - id: done-to
    as: predicate
    about: '"can be renewed and cancelled"'
    match: >-
      (can | may) also? be ~((PARTICIPLE ,)* @states) $operation:(PARTICIPLE @verb_particles?)
      ((,? and | ,) $operation:(PARTICIPLE @verb_particles?))*
    emit:
      operation: {owner: $from, name: $operation, mood: passive}
    examples:
      - {text: A permit can be renewed and withdrawn., gives: [Permit.renew(), Permit.withdraw()]}

  - id: in-state
    as: predicate
    about: '"is open or closed"'
    match: >-
      <aux> <be> ~(either? (<a> | <many-name> | @yes_or_no)) ~(<preposition> QUANTITY <name>) <rated>?
      (<or-values> | in one of (the following | these | QUANTITY) (states $attribute=state | statuses) :? <values>
        | <one-of> ~~(ADJECTIVE | PARTICIPLE) <values>)
      (in $attribute:<value-name>)?
    emit:
      literal: {owner: $from, attribute: $attribute, name: $value}
    examples:
      - {text: A lock is open or closed., gives: "LockStatus {open, closed}"}

  - id: yes-or-no-state
    as: predicate
    match: >-
      <aux> <be> ($name:WORD+ '(' $type:@yes_or_no ')' <explicit> | either? $name:(ADJECTIVE | PARTICIPLE) or not
      $type=boolean)
    emit:
      attribute: {owner: $from, name: $name, type: $type}
    examples:
      - {text: Each cell may be marked (yes or no)., gives: "Cell.marked: Boolean"}

  - id: is-a-part
    as: predicate
    match: >-
      <aux> $verb=is_part_of ((<copula> | forms | form) <a>? (integral | essential | inseparable | exclusive)? (part
        | parts | component | components) of $kind=composite
             | <copula> (<a> shared part | shared parts) of $kind=shared) <whole> (<and> <whole>)*
      | ((cannot | can not | can't | does not | do not) (exist | live | survive) (without | outside of?
        | (independently | separately) (of | from) | apart from
          | on its own without) | (cannot | does not | do not) (outlive | survive)
        | (exists | exist) only (within | in | as part of)
        | (can only | only can) exist (within | in | as part of) | (is | are) @deleted (together | along)? with)
        $needs=1 $verb=belongs_to $kind=composite <explicit> <whole>
    examples:
      - {text: A berth cannot exist without its quay., gives: "Berth -belongsTo-*> [1] Quay"}

  - id: whole
    as: whole
    match: >-
      ($count=$needs (its | their | <a> | the) | <amount>) $to:<name> ((that | which) VERBS it | it belongs to)?
      @idle_endings? <or-none>? (~with <relative>)?
      | ((it | one) $to=^other | them $to=^others) $count=$needs
    emit:
      association: {from: $from, to: $to, name: $verb, to_count: $count, from_kind: $kind, mood: $every $mood $optional}
    examples:
      - {text: A berth is part of exactly one quay., gives: "Berth -isPartOf-*> [1] Quay"}

  - id: plays-role
    as: predicate
    about: '"is the head of one ward"'
    match: >-
      ~(<aux> (@composing | @aggregating))
      <aux> (<copula> | acts as | act as | serves as | serve as) (the | <a>)? ~part $part:<one-name>
      $link:(of | for | in | at)
      ~~(QUANTITY | <a> | <many-name>) $verb=is <objects>
    examples:
      - {text: A nurse can be the head of one ward., gives: "head:Nurse -isHeadOf-> [0..1] Ward"}

  - id: is-a-kind
    as: predicate
    about: '"is a vessel", "are vessels"'
    match: >-
      <adverb>* (<copula> | acts as | must be | means | denotes) ~~(both? <a> | <many-name>)
      ~(<a> (@type_words | @enumeration_words) ~OPEN) <parents>
      @idle_endings? (<about-parent> | <who>)?
    emit: *inherits
    examples:
      - {text: Barges and rafts are vessels., gives: [Barge --|> Vessel, Raft --|> Vessel]}
      - {text: A pilot is a person who has two licences., gives: [Pilot --|> Person, "Pilot.licences [2]"]}

  - id: has
    as: predicate
    about: '"has", "consists of", "is identified by", "stores"'
    match: >-
      <aux>
      ( (<have> | <copula> @describing | comes with | come with) $verb=has | <copula> @limited $mood=limit $verb=has
      | <copula> (allowed | entitled to) $verb=has

      | ($verb:@composing | <be> <adverb>+ $verb:((composed | made up) of)) $kind=composite
      | $verb:@aggregating $kind=shared | $verb:@storing
      | <verb> ~~((<a> | the following? | these | QUANTITY)? single? (@operation_words | <operation>))
      | <verb> (QUANTITY | the following | these) NOUNS ~~(: <operation>) | can do ~~<operation>
      | (is | are) (responsible for | limited to) ~~((the | QUANTITY) @operation_words) )
      :? (<typed-alike> | ~~(QUANTITY <many-name> (: | @dashes | '(')) <roles-listed> | <features>) <relation-remark>?
    examples:
      - {text: A quay consists of one or more berths., gives: "Quay *-consistsOf-> [1..*] Berth"}
      - {text: No crew will have fewer than three sailors., gives: "Crew -has-> [3..*] Sailor"}

  - id: makes-up
    as: predicate
    match: <aux> (compose | composes | make up | makes up | constitute | constitutes) (<a> | each | one) $to:<one-name>
    emit:
      association: {from: $to, to: $from, name: has, to_count: $subjects, kind: composite}
    examples:
      - {text: Two or more berths make up a quay., gives: "Quay *-has-> [2..*] Berth"}

  - id: cardinality-had
    as: feature
    match: >-
      ( <a> <cardinality> @relation_words (with | to) <determiner>? $to:<name>
      | (many | <a> | one) $to:<name> '(' <cardinality> ')' ) <explicit>
    emit:
      association: {from: $from, to: $to, from_count: $from_count, to_count: $to_count}
    examples:
      - text: A quay has a name and a one-to-many relationship with berths.
        gives: "Quay [1] -> [0..*] Berth"

  - id: refers-by-key
    as: feature
    about: '"a nullable foreign key to Issue"'
    match: >-
      <a> (@optional_remarks $count=0..1 | @idle_remarks $count=1)? (foreign key | fk | reference | pointer | link)
      (to | referencing | pointing to) (<a> | the | its)? $to:<name> @class_words? <role>?
    emit:
      association: {from: $from, to: $to, name: has, to_count: $count, role: $role}
    examples:
      - {text: A booking has a nullable foreign key to Voucher., gives: "Booking -has-> [0..1] Voucher"}

  - id: handles-values
    as: predicate
    about: Any verb before a value.
    match: >-
      <aux> ~@extending ~@composing $verb:<verb> $acted=acted
      ~~((<a> | QUANTITY | its | their) <value-name> (<and> | '(' | . | ~ANY)
        | the <value-name> <and> the? <value-name>)
      <features>
    examples:
      - {text: Each pump displays an asset number., gives: Pump.assetNumber}

  - id: further-passive
    as: further-passive
    about: '"is made by one potter and fired by one stoker"'
    match: <adverb>* $verb:(PARTICIPLE <preposition>) <objects>
    examples:
      - text: A pot is made by one potter and fired by one stoker.
        gives: ["Pot -isMadeBy-> [1] Potter", "Pot -isFiredBy-> [1] Stoker"]

  - id: links
    as: predicate
    about: Any other verb before a class.
    match: >-
      <aux> ~(@extending ~<a> ~QUANTITY) ~(<be> @describing) ~(@returning <a>? <simple-type> ~OPEN)
      (~~(<be> (not | n't | never | optionally)) <copula> $verb:(PARTICIPLE <preposition>)
        | $verb:<verb> (<and> $verb:<active-verb>)*)
      <objects> (<and> <second-preposition>)? <relation-remark>?
      | <aux> $verb:(@linking | (VERBS | VERB | <be> PARTICIPLE) from) <objects> <second-preposition>
      | <aux> $verb:(<be> PARTICIPLE by) <object> ~~(<preposition> QUANTITY) <second-preposition>
    examples:
      - text: A ferry departs from one port and arrives at one port.
        gives: ["Ferry -departsFrom-> [1] Port", "Ferry -arrivesAt-> [1] Port"]
      - {text: An alarm need not belong to a job., gives: "Alarm -belongsTo-> [0..1] Job"}

  - id: second-preposition
    as: second-preposition
    match: <preposition> <objects>
    examples:
      - {text: A berth belongs to one quay and to one owner., gives: "Berth -belongsToOwner-> [1] Owner"}

  - id: object
    as: object
    match: >-
      ~(@leading_verbs (NOUNS | <a> | QUANTITY)) ~<operation> ~(@possessives <value-name>) ~(QUANTITY @units ~WORD)
      either? (<none-or-some> | ~QUANTITY no $optional=denied | optionally ~~QUANTITY $optional=optional)?
      (<a>? (ordered list | sequence) of $count=* $ordered=yes)?
      <amount> (optional $optional=optional)? ($to:PROPER (objects | instances | records) | <role-and-class>
      | $to:<many-name> as <a> $own:<one-name> | $to:<name>
      | $to:VERB ~~(. | ~ANY) | (them $to=^others | it $to=^other) (out | up)? <loose>)
      (<bounds> | '(' ordered ')' $ordered=yes | '(' @optional_remarks $optional=optional ')' | '(' @idle_remarks ')')?
      (<role> | , (@possessives | the) $role:<name> ~~(. | ~ANY | , and))? <order>?
        @idle_endings?
      <or-none>? (,? and vice versa $back=$count)? (~with <relative>)?
    emit:
      association: {from: $from, to: $to, name: $verb $part $link, to_count: $count, to_guess: $guess,
        from_count: $back $subjects, role: $role,
        from_role: $part $own, kind: $kind, ordered: $ordered, mood: $every $mood $optional}
    examples:
      - {text: "A guide leads one or more tours, or none.", gives: "Guide -leads-> [0..*] Tour"}

  - id: relative-role
    as: relative
    about: '"one manager, who is also an employee"'
    match: >-
      (,? (who | which | that) (is | are | must be) (also | itself | themselves | both | all)?
      | , (both | all) (of (which | whom | them) are)?) (<a> | another)? ~@type_words $class:<name> ~<or>
      (too | as well | itself | himself | herself | themselves)?
    emit:
      role: {name: $to, class: $class}
    examples:
      - {text: "A pilot may have one mentor, who is also a pilot.", gives: "Pilot -has-> [0..1] mentor:Pilot"}

  - id: roles-listed
    as: roles-listed
    about: '"two people: a buyer and a seller"'
    match: >-
      QUANTITY $to:<many-name> (: | @dashes | , | '(') <one-as> $role:<one-name> (<and> <one-as> $role:<one-name>)+
      ')'?
    emit:
      association: {from: $from, to: $to, name: $verb, role: $role, to_count: 1}
    examples:
      - {text: "A sale involves two people: a buyer and a seller.", gives: "Sale -involvesBuyer-> [1] buyer:Person"}

  - id: relative-one-of
    as: relative
    about: '"musicians, one of whom is the leader"'
    match: >-
      ,? and? ($count:QUANTITY of (whom | which | them) | of (whom | which) $count:QUANTITY) <aux>
      (<be> | acts as | serves as)
      ((designated | appointed | marked) as?)? (the | its | their | <a>)? $role:<name>
    emit:
      association: {from: $from, to: $to, name: has, role: $role, to_count: $count, mood: $mood}
    examples:
      - {text: "A crew has sailors, one of whom is the cook.", gives: "Crew -hasCook-> [1] cook:Sailor"}

  - id: relative-whose
    as: relative
    about: '"one kiln, whose volume is known"'
    match: ",? whose $from=$to <whose>"
    examples:
      - {text: "A potter owns one kiln, whose volume is known.", gives: Kiln.volume}

  - id: whose
    as: whose
    match: >-
      $verb=has $kind=$none <features> (<stored> | <be> PARTICIPLE ~WORD)
      | $attribute:<any-name> <be> (<a>? <simple-type> | <listed-values>)
      | only? @operation_words <be> <named-operations> | only? @member_words <be> <fields>
      | only? @child_words (<be> | include) <children> <explicit>
    emit:
      generalization: {child: $child $head, parent: $from}
      attribute: {owner: $from, name: $attribute, type: $type}
      literal: {owner: $from, attribute: $attribute, name: $value}
    examples:
      - {text: Lift is a class whose floor is an integer., gives: "Lift.floor: Integer"}

  - id: relative-clause
    as: relative
    about: '"berths, each of which has a number"'
    match: >-
      $from=$to $every=all $subjects=$none $general=$none $part=$none $link=$none $kind=$none $mood=plain
      (,? (each of which | each of whom | which | who | that | and each of (them | these) | and these | all of which
        | all of whom) <predicates> | ,? each? (with | having) $verb=has <features>)
    examples:
      - {text: "A quay has berths, each of which has a number.", gives: [Quay -has-> Berth, Berth.number]}

  - id: done-through
    as: predicate
    about: '"can be opened through the operation open(key)"'
    match: >-
      <aux> be? (PARTICIPLE | VERB | VERBS) (<and> (PARTICIPLE | VERB | VERBS))*
      (through | via | using | with | by | by calling) (the | its)? @operation_words? <operation> (<and> <operation>)*
    examples:
      - {text: A till can be opened and closed via open(key) and close()., gives: Till.open(key)}

  - id: bound-added
    as: predicate
    about: '"has at most five berths, and must have at least one"'
    match: <aux> (<have> | <verb>) $to=^to $count:QUANTITY (of them)? ~OPEN
    emit:
      feature: {owner: $from, name: $to, verb: has, count: $count, mood: $mood}
    examples:
      - text: A quay cannot have more than five berths, and must have at least one.
        gives: "Quay -has-> [1..5] Berth"

  - id: can-call
    as: predicate
    match: (can | may) also? <operation> (<and> <operation>)*
    examples:
      - {text: A crane can lift(load)., gives: Crane.lift(load)}

  - id: can-do
    as: predicate
    about: '"can bark and run"'
    match: >-
      (can | (is | are) able to) also? $operation:(VERB @verb_particles?) (<and> $operation:(VERB @verb_particles?))*
    emit:
      operation: {owner: $from, name: $operation}
    examples:
      - {text: A crane can lift and swing., gives: [Crane.lift(), Crane.swing()]}
