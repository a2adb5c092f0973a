# The phrases of which plain statements are made. docs/rules.md explains the patterns.
version: 2

patterns:
  explicit: $wording=explicit
  loose: $wording=loose
  stop: (. | ; | ! | ,)*
  a: a | an
  and: ",? (and also | and / or | and | or | & | as well as | plus | along with | together with) | ,"
  or: ",? or | / | '|'"
  be: is | are | be
  have: (has | have) (got | JOINED - JOINED ~~a)?
  determiner: <a> | the | its | their | each
  universal: each | every | any | all the? | each and every
  etc: ",? (etc .? | and so on)"

  # Names
  modifier: ~(~CAPITAL ANY PROPER) ~@no_modifiers ~@idle_adjectives (ADJECTIVE | PARTICIPLE | GERUND | former)
  noun-modifier: >-
    ~(~CAPITAL ANY PROPER)  ~@no_modifiers ~@idle_adjectives (NOUN | @plural_modifiers)
  modifiers: (<modifier> ADJECTIVE?)? (<noun-modifier> (<noun-modifier> <noun-modifier>?)?)?
  name-start: ~(@no_classes ~NOUN ~NOUNS) ~(@class_words (called | named))
  one-name: >-
    ~(PROPER+ ~PROPER @class_words) ~(@class_words PROPER) <name-start> <modifiers> ~(class | entity | interface
      | (acting | playing | serving | working) as
    | need (not | n't | to)) (NOUN | GERUND) | piece of NOUN | legal entity
    | ~~CAPITAL entity ~~(VERBS | @modals | is | has) | class ~PROPER
    | ABILITY | ~OPEN CAPITAL | ~~NOUN PROPER+
  many-name: >-
    ~(PROPER+ ~PROPER (VERBS | @class_plurals)) ~(CAPITAL ~PROPER (@member_words | @operation_words) :) <name-start>
    <modifiers>
    ~(@class_plurals | interfaces | fields) NOUNS | pieces of NOUN | classes
    | ~~(~FIRST ANY (. | and | '(' | ~ANY)) (fields | models)
    | ~~NOUNS PROPER
  name: <many-name> | <one-name>
  value-name: >-
    (number | count | amount) of (NOUN? NOUNS) | VALUE of ~CAPITAL ~<or-values> NOUN | (<modifiers> | new | OPEN) VALUE
    | (PARTICIPLE | NOUN) (at | on) ~WORD | ~CAPITAL ~@epithets NOUN class ~OPEN
  member-name: <value-name> | <name> | (is | has) (ADJECTIVE | PARTICIPLE) ~WORD
  any-name: <member-name> | OPEN (OPEN OPEN?)? | NOUN+ | <plain-word>
  plain-word: ~(@pronouns | @be | <have> | <a> | the | and | or | either | etc) WORD
  class-word: (abstract | base | concrete | parent | child)? @class_words

  # Quantities
  amount: >-
    (presumably $guess:QUANTITY | [ $count:QUANTITY ] $wording=$general
     | (a total of | only | just)? ~optional ($count:QUANTITY | <a> ~optional $count:QUANTITY) $wording=$general
       (of (the | its | their))?
     | <a> | the same? | its | their | his or her | his | her | some | another | any)?
    (@idle_adjectives ,?)*
  bounds: "'(' $count:QUANTITY ')' | [ ($count:QUANTITY | $count:'*') ]"
  none-or-some: ~QUANTITY no ~~(<name> <or-none>) $optional=optional
  role-and-class: >-
    ~CAPITAL ~@class_words ~@member_words ~@type_words ~@no_modifiers $role:(parent | ~VERB NOUN) ~~PROPER $to:<name>
  or-none: >-
    ,? (or possibly? <preposition>? (none | nobody | no one | none at all | no <name> | zero
      | (may | might | need) not <verb> <a> <name> | not) | if any
    | possibly (none | zero)
    | but (may | can) (also? have | be) none) $optional=optional
    | '(' (or none | if any | possibly none | optional) ')' $optional=optional
    | (, | ,? (but | and | or)) (of which there @modals? <be>
      | (it | they)? (may | can | might)? (<have> | <active-verb>))?
      $count:QUANTITY (of them)? @idle_endings? ~WORD
    | ,? (at most | at the most | at maximum | maximum | max .? | tops | or (fewer | less)) ~NUMBER $optional=limit
    | ,? (and | but) (none | nobody | no one | no <one-name>) (<have> | VERBS) more than $count:QUANTITY ~WORD
    $optional=limit

    | ,? (at least | at the least | minimum | or more) ~NUMBER $optional=least

  # Moods
  adverb: "@adverbs"
  aux: >-
    <adverb>*
    ( ( need not | needn't | (does | do) (not | n't) (have to | need to | necessarily | always | ~~(need | require))
      | may or may not
      | may not always
      | might not | (is | are) not (required | obliged) to | (can | may)? optionally | not necessarily | not always )
        $mood=optional
    | (cannot | can not | can't | won't | @modals? (not | n't | never) | (is | are) not allowed to) $mood=denied
    | (may | might | can) be empty or $mood=optional
    | (may | might | (is | are) (allowed | permitted) to) $mood=may
    | (can | could | (is | are | shall be | should be | must be) able to) $mood=can
    | (must | shall | has to | have to | needs to | need to | (is | are) (required | expected | supposed)? to)
    $mood=must
    | should | will | would | does | do )?
    <adverb>*
  copula: >-
    (<be> | <be> (treated | regarded | modelled | modeled | defined | declared | seen) as
      | <be> <adverb>* considered (as | to be)?
    | count as | counts as)
    <adverb>* ((not | n't | never) $mood=denied | (not necessarily | not always | optionally) $mood=optional)?

  # Verbs
  preposition: ~QUANTITY (@prepositions | inside | onto | out of | near | next to | around)
  active-verb: >-
    ~@no_names (VERBS | VERB | own) (~QUANTITY (up | out | off | part | place | care | rise | track | use | access))?
    <preposition>?
  passive-verb: >-
    <be> @adverbs? (~@adverbs (PARTICIPLE (up | out | off | after)? | ADJECTIVE) <preposition> | ~QUANTITY @in_words)
  verb: <passive-verb> | <have> ~been PARTICIPLE <preposition>? | <active-verb>

  # Subjects. One that starts with "the", or a pronoun, may well speak of a single case.
  no-program: >-
    ~((the | this | our | my) <modifiers> ~PROPER @programs ~NOUN ~NOUNS ~(has <amount> <value-name>))
    ~(the? OPEN+ (system | software) ~NOUN ~(<have> | <be> | @extending | @inheriting | @realizing | @composing))
  subject-start: >-
    <no-program>
    ( not (every | all | each) $every=optional | no $every=denied $general=explicit | some $every=optional <loose>
      | (<universal> | <a>) $general=explicit | both | one
    | $subjects:QUANTITY | (the | this | that | our | my | such <a>) <loose> )?
  one-subject: >-
    <a> ~QUANTITY $general=explicit $from:<one-name> @class_words?
    | (the | my | our)? ((base | parent | child | concrete)? @class_words | superclass | subclass) @quotes?
    $from:<one-name> @quotes? <explicit>
    | the (term | concept of <a>?) @quotes? $from:<name> @quotes?
    | (<a> | each | every) $general=explicit $from:(will | mine | can) ~~(VERBS | is | has | must | may)
    | (the | each | every | our | my)? (~(legal entity) $from:<name> (class | entity | table)
      | ~~PROPER $from:<name> @class_words)
      <explicit>
    | ~((this | that | such) $from=^from) <subject-start> $from:<one-name>
    | (<a> | each | every) $general=explicit $from:VERB ~~(VERBS | is | has | @modals)
    | (it | he | she | this class | the class ~OPEN) $from=^it <loose>
    | (each | each one | every one) of (these | those | the)
      $short:<many-name> $from=^from
    | (each | each one | every one) (of (them | these | those))? $from=^these <loose>
    | (this | that | such <a>) $short:<one-name> $from=^from <loose>
  many-subject: >-
    neither (<a> | the)? $from:<name> nor (<a> | the)? $from:<name> $every=denied $general=explicit |
    the? @class_plurals $from:<name> (<and> $from:<name>)* <explicit>
    | (all of? | both)? (these | those | such) $short:<many-name> $from=^from
    | ~((<a> | each | every) NOUN NOUNS ~NOUN) <subject-start> $from:<name>
      (<and> (<a> | the | <universal>)? $from:<name>)+ @class_plurals?
    | ~((<a> ~QUANTITY | each | every | one ~or) ~(of | NOUNS)) <subject-start> $from:<many-name>
    | both (of them)? $from=^both <loose>
    | (they | all of them | all | (these | the) two) $from=^they <loose>
    | (these | those) $from=^these <loose>
  owners: >-
    (<universal> | <a> | the)? (@class_words | interface)? $from:<name>
    (~(, the) <and> (<universal> | <a> | the)? $from:<name>)* (@class_words | @class_plurals | interface)?

  # Types
  simple-type: "$type:@type_words ('(' NUMBER (, NUMBER)? ')')? <explicit>"
  class-type: $type:(CAPITAL CAPITAL?)
  element-type: <simple-type> | <class-type>
  type: >-
    ( @collections ('<' <element-type> '>' | [ <element-type> ] | of (<element-type> | $type:<many-name>)) $count=*
    | optional ('<' <element-type> '>' | [ <element-type> ] | <element-type>) $count=0..1
    | <element-type> ([ ] $count=* | '?' $count=0..1 | '|' (null | none) $count=0..1 | <bounds>)? )
  default: "(= | ,? default (:| is)? | ,? defaults to) (@quotes WORD* @quotes | -? WORD)"

  # Values of an enumeration
  value: >-
    @quotes $value:(WORD WORD? WORD?) @quotes
    | $value:((in | on | out of | under | not | for | no)? ~@idle_remarks (OPEN | NUMBER) (OPEN | NUMBER)?
      (up | out | in | off)?)
    | $value:(a ~WORD | @prepositions ~~(or | ,) | other | both | all | ~@prepositions ~@idle_remarks ~not <plain-word>
      | on)
      | $value:(WORD ('+' | -)) ~WORD
  rated: (rated | graded | marked | set | classified | recorded) (as | to) | rated | graded
  or-values: either? <value> (, <value>)* (<or> <value>)+
  values: <or-values> | <value> ((<and> | ;) <value>)+
  one-of: >-
    (one | any) of (the following | these | the)? QUANTITY? (possible? @value_words)? :?
    | (<a>? @enumeration_words (of | with | that can be | which can be)?
      | (with | of) ~~(the? (following | possible)? @value_words))
      (the? (following | possible)? @value_words)? :?
  listed-values: <one-of>? ('(' <values> ')' | { <values> } | [ <values> ]) | <one-of> <values> | :? <or-values>
