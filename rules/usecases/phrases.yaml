# The pieces of which the statements of `usecases` are made. They emit nothing.
version: 2
for: usecases

patterns:
  # Marks wording that leaves no doubt: its subject is an actor, and what it relates are use cases.
  explicit: $wording=explicit
  # Marks a story or a requirement, as against prose that tells what can be done.
  demanded: $wording=demanded
  joint: "','? (and '/' or | and | or | ~JOINED '&' | as well as) | ',' | '/'"
  me: (me | us | myself | ourselves | themselves | himself | herself)
  modal: (can | could | may | might | must | shall | should | will | would)
  auxiliary: (<modal> | @be | @have | am | do | does | did | cannot | @contractions | get | gets | got)
  adverb: >
    @goal_adverbs ~(JOINED '-') | ~(NOUN | NOUNS | VERB | VERBS | PARTICIPLE | GERUND | ADJECTIVE | @not_nouns) OPEN
  denial: (not | n't | never | no longer)
  quoted: "@quote_marks (~@quote_marks ANY)+ @quote_marks"
  bracketed: "'(' (~')' ANY)* ')'"

  # Noun phrases. The longest reading comes first.
  determiner: (different | various | all | any | multiple | several | other) @kinds of | @determiners
  word: ~@not_nouns ~<adverb> (OPEN | NUMBER)
  noun: ~@not_nouns ~@trailing (NOUN | NOUNS)
  initials: WORD JOINED '&' JOINED WORD
  head: >
    <initials> | <noun> | ~@not_nouns ~@trailing (VERB | VERBS) ~(<determiner> | <word> | to)
    | ~~GERUND <word> ~(<determiner> | <word>) | OPEN JOINED '-' JOINED WORD
  adjective: ADJECTIVE | ABILITY
  possessor: (NOUN | NOUNS) (@genitive | JOINED @apostrophes ~JOINED)
  quality: >
    <adverb>? ~@not_nouns (ADJECTIVE | PARTICIPLE | GERUND | NUMBER | @trailing)
    ((and | or | '/' | ',') ~~(ADJECTIVE | PARTICIPLE))?
  phrasal-noun: (pick | drop | check | sign | log | follow | set | back) (up | off | in | out) ~<determiner>
  modifier: >
    <possessor> <quality>* | @quote_marks | <initials> | <phrasal-noun>
    | ~@not_nouns ~<adverb> NOUN | ~PARTICIPLE ~@trailing ~NOUNS <word> | NUMBER
    | NOUNS ~~(~GERUND <noun> ~(VERB ~NOUN | PARTICIPLE | <auxiliary>))
  nouns: >
    (<determiner>+ (it ~~<noun>)?)? <quality>* (<modifier> (JOINED '/')?)* <head> (JOINED @quote_marks)?
    | (a | the | my | our) ~~@not_nouns NOUN ~<word>
  of-phrase: ~@padding_phrases of <nouns> (of <nouns>)?
  thing: <nouns> <of-phrase>?
  more-nouns: <joint> ~<next-action> ~(so | then) <thing> ~(<modal> | is | are)
  things: <thing> (~',' <more-nouns>)?
  system: <determiner>* (<word>* @system_words ~<noun> | it)
  device: <determiner>* <word>* (@means | @devices) ~<noun>
  notice: <determiner>* <word>* @notices ~<noun>

  # Verbs.
  verb: >
    @verb_names | @phrasal | ~<adverb> ~(~VERB PARTICIPLE) ~(~VERBS NOUNS) OPEN (@goal_particles ~(of | to date))?
    | (like | own | do | set | put | read | cut | split | reset | input | run | bid | broadcast | forecast)
    @goal_particles?
  next-verb: ~~(VERB | @verb_names | @actions | @intransitive | ~(NOUNS | ADJECTIVE) OPEN ~~<determiner>) <verb>
  next-action: >
    (then | <adverb>)* (to (VERB | be | have) | be able to | be PARTICIPLE | have (<determiner> | it | them)
    | @verb_names ~of | @intransitive | ~NOUN ~ADJECTIVE VERB | VERB @goal_particles? (<determiner> | it | them)
    | ~~(@actions <word>) ~(WORD @vague_nouns) VERB | @actions (for | to | with | by | which | what | how | if))
  verbs: >
    $verb:(@phrasal ~<joint>)
    | $verb:(<verb> (to | for | from | in | on)) (and | or | '/') $verb:(<verb> (to | for | from | of)?)
    | ~@intransitive $verb:<verb> (<joint> <adverb>* ~@intransitive $verb:<next-verb>)+
    | $verb:<verb>
  verb-form: <auxiliary> | @genitive ~<noun> | VERB | VERBS | PARTICIPLE | GERUND
  # "To" before a verb, where that is plainly no noun.
  infinitive: >
    to ~<determiner> (be | have | do | <adverb> VERB | ~NOUN ~ADJECTIVE VERB | @actions <word>
    | VERB (<determiner> | it | them | <me> | @goal_particles | <question-word>))

  # Where a goal ends, and where its words may be cut.
  list-comma: >
    ',' ~<next-action> ~<example> ~~((<thing> | <word>) (',' (<thing> | <word>))* ','? (and | or | etc))
    | ',' ~~((and | or) <nouns> ~<verb-form>)
  reason: >
    so ~(far | many | much) | because | (since | as) (i | we | it | they | this) | but | such that | in order for
    | in? (that | this) way | and? (thus | therefore | hence)
  example: such as | both | like | including | for example | for instance | e '.' g | i '.' e | eg | ie | especially
  stop: "'.' ~(JOINED WORD) | ';' | ':' ~JOINED | '!' | '?' | ~JOINED @dashes"
  break: ~ANY | <stop> | <reason> | ~<list-comma> ','
  goal-end: ~~(<break> | <action-joint> | and (i | we) | @quote_marks ~ANY)
  inseparable: >
    <bracketed> | the (most | least) | (would | i | we | they | <denial> | look | looks | feel | feels) like
    | (@be | take | takes) (@limits | and <question-word>)
    | (in | on | at | by) ~VERB <noun> (with | to) ~<closed>
  token: ~<goal-end> (<inseparable> | ~<inseparable> ANY)
  manner: >
    <determiner>* (<word>* @manner_words | @system_kinds* @system_words) ~<noun> ~(of | that | which | i | we)
    | one? @bare_manner_words ~<noun> ~(of | to)
  # Somebody's application is a request, and no software.
  own-application: (on | to | about | for | with) the application | @prepositions (my | their | an) application
  idle-condition: >
    (when | whenever | if | as | where | wherever) (it is | (i | we) <adverb>*)? @idle_conditions (to | it | them)?
  idle-relative: (that | which)? (i | we) (@have | @contractions)? <adverb>* @idle_relatives
  padding: >
    ~(<when> <whoever>) <adverb> ~(and <adverb> | of) | <adverb> and <adverb>
    | ~@goal_particles @trailing ~(to | of | <noun>) | <bracketed>
    | @padding_phrases | (for | to | with | by | about | on | in | from) (<me> | it | them) ~(to ~<infinitive>)
    | ~(<infinitive> | <own-application>) (@binding | @circumstantial) <manner> | as <word> as possible
    | (within | in) (less than | under)? NUMBER (second | seconds | clicks | steps)
    | (<idle-condition> | <idle-relative>) ~~((<adverb> | @trailing)* <goal-end>) | <idle-relative> ~~into
  closed: >
    ~~((~(@trailing | most | again) <adverb> | <bracketed> | @padding_phrases)*
    (<goal-end> | <when> | @limits | <example> | in order to | and <question>))
  # A verb or an adjective needs the preposition after it. A noun does not.
  last-noun: >
    (((<determiner>+ | which | what) <word>* | of | (in | on | at | for) ~~(<noun> (@circumstantial | PARTICIPLE)))
    ~(PARTICIPLE | GERUND) <noun> | ~(<verb-form> | ADJECTIVE) <noun> | <pronoun> | <me> | them)
    ~(@prepositions <thing> @be) ~~(~of @binding | @circumstantial | that | which | who | i | we
    | PARTICIPLE (by | per) | <period> | ~@goal_particles @trailing <closed>)
  period: (this | next | last | each | every) NUMBER? @periods ~(<noun> | @genitive)
  extent: >
    (by | for) (more | less | NUMBER) | during | within | @circumstantial <determiner>* <word>? @periods ~<noun>
  last-verb: ~(@light_participles | <auxiliary>) <verb-form> ~~<extent>
  # As few words as will do. They grow until the words after them can be read as phrases.
  up-to-cut: <closed> | <last-noun> | <last-verb> | (<asks> <up-to-verb> | ~<asks> <token>) <up-to-cut>
  up-to-verb: >
    <thing>? (<asks> <up-to-verb> | ~~<verb-form> <inseparable> | ~(<asks> | <inseparable>) <verb-form>)
    | (<determiner>+ | ~<determiner>) <token> <up-to-verb>
  asks: (@knowing | @before_questions) <me>? (if | when)
  clause: <up-to-verb> <up-to-cut>
  question-word: (how | which | what | who | whom | whose | where | when | why | whether | if)
  question: >
    (@prepositions ~~(which | what | whom | whose | how) | (by | from | until | since) ~~(when | where))?
    <question-word> (<clause> | <up-to-cut>)
  when: (when | whenever | if | once | while | as soon as | every time | each time | in case | the moment)
  # What stands between a verb and its question.
  for-each: "','? (per | for (each | every)) <nouns> ','? ~~<question>"
  setting: <padding>* (<for-each> | ','? @circumstantial ~<question-word> <thing> ','? ~~<question>)?
  asking: >
    @knowing $verb=check <setting> | $verb:<verb> (it ~~<when> | to <nouns> ~~(that <thing> <auxiliary>))? <padding>*
    <for-each>?
  seeing: "@knowing $verb=view <setting> | ~@knowing $verb:<verb> <padding>* <for-each>?"

  # What a verb acts on.
  pronoun: everything | anything | something | someone | somebody | others | anyone | everyone | everybody | those
  whoever: i | we | it | they | there | someone | somebody | anyone
  particle: >
    @goal_particles ~(of | to (date | NUMBER) | <determiner> ~@periods)
    | (in | on) ((or | and | '/') (off | out))? ~(<when> ~(i | we)) <closed>
  object: >
    (<nouns> of <pronoun> | <thing> | <pronoun> | <determiner>* <quality>+ (one | ones)) <particle>?
  phrase-object: >
    ~~(GERUND (<determiner> | <pronoun> | it | them | @prepositions | @goal_particles)) <clause>
    | <things> ~(of | <particle>) | <question> | <pronoun> | <token> <up-to-cut>
  state: >
    ~@light_participles ~@determiners ~<auxiliary> ~@trailing ~@not_nouns
    (PARTICIPLE | GERUND | <adjective>) | available
  rest: (~<reason> <phrase>)* <goal-end>

  # Roles.
  role-name: >
    ((logged | signed) (in | out | on) | @departments (and | '&' | '/') | it ~~<noun> | <quality>)*
    (<possessor> | ~(want | need | wants | wish) <modifier> ~(JOINED '/'))*
    (~(want | need | wants | wish) <head> | someone | anyone | everyone | somebody | <word>)
    (of <nouns> | @unit_markers ~~<determiner> <nouns>)?
  role: >
    (a JOINED '(' n ')' | a '/' an | <determiner> | NUMBER ~~<word>)* ':'? @quote_marks? $actor:<role-name>
    @quote_marks?
  roles: <role> (<joint> <role>)*
  performers: <determiner>* $performer:<role-name> (<joint> <determiner>* $performer:<role-name>)*

  # Between "I want" and the action.
  ability: >
    (be | am | is | are) <adverb>* @able (to | of)? | (be able | able) to
    | (have | has | get | be given | be offered)? <means>
    | be the (only | sole)? (one | ones | <nouns>) ((who | that) (<modal> | @be @able to)? | @able to | with <means>)
  means: >
    ((<determiner>+ <word>* | (~VERB <word>)*) @means | (a | an) <word>* @devices ~(to be))
    (to | of ~~GERUND | for (<me> to | ~~GERUND))
  item-mark: "'('? (NUMBER | a | b | c | d | e | f | g | h | i | ii | iii | iv) ')'"
  lead-in: >
    (to ',' (~',' ANY)+ ',' | to ':'? | <item-mark> | '(' (re | un | de) ')' | <ability>
    | <adverb> (<joint> ~~<adverb>)? | be ~~(<adverb>* ~@verb_names VERB (<determiner> | <noun>)))*
  action-joint: (to | from)? <joint> ~~<next-action> | (';' | ',')? (and | or)? ~~<item-mark>
  actions: <lead-in> <action> (<action-joint> <lead-in> (<further-action> | <action>))*
  desire: (i | we)? (@hedges | <adverb>)* @wanting ':'? <demanded>
  duty: >
    <adverb>* ((shall | must | should | (needs | need | has | have | ought | is required | are required) to) <demanded>
    | <modal>)
