# The pieces of which the statements of `usecases` are made. They emit nothing.
version: 2
for: usecases

patterns:
  # Marks wording that leaves no doubt: its subject is an actor, and what it relates are use cases.
  explicit: $wording=explicit
  joint: "','? (and '/' or | and | or | ~JOINED '&' | as well as) | ',' | '/'"
  me: (me | us | myself | ourselves)
  modal: (can | could | may | might | must | shall | should | will | would)
  auxiliary: (<modal> | @be | @have | am | do | does | did | @genitive | get | gets | got)
  adverb: "@goal_adverbs ~(JOINED '-') | ~(NOUN | NOUNS | VERB | VERBS | PARTICIPLE | GERUND | ADJECTIVE | @not_nouns) OPEN"
  pause: "~(<word> | <determiner>)"
  stop: ~~(',' | '.' | so | and | because | in order | located | held | scheduled | planned | @circumstantial) | ~ANY

  # Noun phrases. The longest reading comes first.
  determiner: "(different | various | all | any | multiple | several | other) @kinds of | @determiners"
  word: ~@not_nouns ~<adverb> (OPEN | NUMBER)
  noun: ~@not_nouns ~@trailing (NOUN | NOUNS)
  head: WORD JOINED '&' JOINED WORD | <noun> | ~@not_nouns ~@trailing (VERB | VERBS) ~(<determiner> | <word> | to) | ~~GERUND <word> ~(<determiner> | <word>) | OPEN JOINED '-' JOINED WORD
  possessor: (NOUN | NOUNS) (@genitive | JOINED @apostrophes ~JOINED)
  quality: >
    <adverb>? ~@not_nouns (ADJECTIVE | PARTICIPLE | GERUND | NUMBER | @trailing)
    ((and | or | '/' | ',') ~~(ADJECTIVE | PARTICIPLE))?
  modifier: >
    <possessor> <quality>* | @quote_marks | WORD JOINED '&' JOINED WORD | (pick | drop | check | sign | log | follow | set | back) (up | off | in | out) ~<determiner>
    | ~@not_nouns ~<adverb> NOUN | ~PARTICIPLE ~@trailing ~NOUNS <word> | NUMBER
    | NOUNS ~~(~GERUND <noun> ~(VERB ~NOUN | PARTICIPLE | <auxiliary>))
  nouns: >
    (<determiner>+ (it ~~<noun>)?)? <quality>* (<modifier> (JOINED '/')?)* <head> (JOINED @quote_marks)?
    | (a | the | my | our) ~~@not_nouns NOUN ~<word>
  of-phrase: of <nouns> (of <nouns>)?
  thing: <nouns> <of-phrase>?
  more-nouns: <joint> ~<next-action> ~(so | then) <nouns> ~(<modal> | is | are)
  things: <thing> (~',' <more-nouns> <of-phrase>?)?
  system: <determiner>* (<word>* @system_words ~<noun> | it)

  # Verbs.
  verb: >
    @verb_names | @phrasal | ~<adverb> ~PARTICIPLE ~(NOUNS ~VERBS) OPEN (@goal_particles ~(of | to date))?
    | (like | own | do | set | put | read | cut | split | reset | input | run | bid | broadcast | forecast) @goal_particles?
  next-verb: ~~(VERB | @verb_names | @actions | @intransitive | ~(NOUNS | ADJECTIVE) OPEN ~~<determiner>) <verb>
  next-action: >
    (then | <adverb>)* (to | be able to | be PARTICIPLE | @verb_names ~of | @intransitive | ~NOUN ~ADJECTIVE VERB
    | VERB @goal_particles? (<determiner> | it | them) | ~~(@actions <word>) ~(WORD @vague_nouns) VERB
    | @actions (for | to | with | by | which | what | how | if))
  verbs: >
    ($verb:(@phrasal ~<joint>) | $verb:(<verb> (to | for | from | in | on)) (and | or | '/') $verb:(<verb> (to | for | from | of)?)
    | ~@intransitive $verb:<verb> (<joint> <adverb>* ~@intransitive $verb:<next-verb>)+ | $verb:<verb>)

  question-word: (how | which | what | who | where | when | whether | if)
  asking: $verb:(@knowing | <verb>) <adverb>* (','? (per | for | in | on | at | during | after) ~<question-word> <nouns> ','? ~~<question-word>)?

  # What follows an object.
  manner: >
    <determiner>* (<word>* @manner_words | @system_kinds* @system_words) ~<noun> ~of | one? @bare_manner_words ~<noun>
    | <me> | it | them | one <noun> to (another | the other)
  purpose: to ~<determiner> (be | have | <adverb> | ~NOUN ~ADJECTIVE VERB | VERB (<determiner> | it | them | @goal_particles) | @actions <word>)
  phrase-object: >
    ~<manner> (~~(GERUND <determiner>) GERUND <thing> | GERUND (in | on | @goal_particles) <stop> | <nouns> ',' ~<next-action> <nouns> ~(',' ~(and | or)) <more-nouns>
    | <things> | being <word>+ | (how | what | where | when) to VERB <nouns>?)
  binding-phrase: >
    ~<purpose> ~(as (well | soon | long)) (as out of <nouns> | @binding <phrase-object> | (as | to) (<quoted> | (ADJECTIVE | PARTICIPLE) @goal_particles?) | out of <nouns>)
  circumstance: "@circumstantial <phrase-object>"
  padding: <adverb> | @trailing | ~<purpose> (@binding | @circumstantial) <manner> | '(' (~')' ANY)* ')' | all at once
  adjuncts: (<padding> | <binding-phrase> | <circumstance>)*
  state: ~@light_participles ~@determiners ~<auxiliary> (PARTICIPLE | GERUND ~(<determiner> | <word>) | ~GERUND ADJECTIVE ~<noun>)
  restriction: (that | which | who) ~(i | we | they) <clause> | (without ~GERUND | near | around) (<me> | <things>) | close to (<me> | <nouns>)
  # "... that are sold out" and "... that I have booked" go before the noun.
  qualifier: >
    $state:(~@light_participles PARTICIPLE) (to | by | for) <me> | (that | which) will? <adverb>* (expire | expires) $state=expiring
    | (that | which)? (i | we) <adverb>* (have | need) $complement:(to VERB @goal_particles?)
    | (that | @prepositions? which | who | when ~(i | we))? ~((i | we) <auxiliary>+ GERUND) ((i | we | they) (@have | @be | am | @contractions)* | (@be | @have | will)+) <adverb>*
    (running? low (in | on)? stock $state=low-stock | (about to | going to | close to | due to)? (expire | expiring) $state=expiring | $state:(<state> @goal_particles?) ~(of | a | an | the | my | by ~<me> | to VERB | most | least) | ~~(on | in | out | at | near | under) $complement:(<circumstance> | <binding-phrase>))
  predicate: >
    <auxiliary>+ (not | n't | no longer | <adverb>)* ((about | going | due | close) to VERB | (running)? out of <nouns>
    | (on | in | below | above | under) <nouns> | (PARTICIPLE | GERUND) (@goal_particles | low | late | ~~(a | an | the | my | their | his | her) <nouns>)? | <nouns> | <word>)
    | <adverb>? (VERBS | VERB | PARTICIPLE) (out of <nouns> | (on | below | above) <nouns> | @goal_particles | <nouns> | ADJECTIVE)?
  clause-word: >
    (is | are) not? (at | in | on) ~<determiner> <word> | (PARTICIPLE | GERUND | VERB | VERBS) @prepositions <stop>
    | ~(so | because | and | or | but | in order | when | if | yet | @binding | @circumstantial) (OPEN | WORD | @genitive | n't)
    | ~~<purpose> to WORD | PARTICIPLE @prepositions ~(<determiner> | <word>)
  clause: <clause-word> <clause-word>? <clause-word>? <clause-word>? <clause-word>? <clause-word>? ~<clause-word>
  when: (when | whenever | if | once | before | after | as soon as | every time | each time | in case | that)
  # What a notification is about.
  occasion: >
    <padding>* ((via | by | through | on) <nouns> ~~<when> | (<determiner> | NUMBER)+ @periods)? (
    <when> (i | we | someone | somebody | anyone | there | they) (<auxiliary> | @contractions)* <adverb>* (VERB | VERBS | PARTICIPLE | GERUND)?
    (@goal_particles | @prepositions)? $link=about $topic:<thing>
    | $link:<when> $topic:<thing> ((@binding | @circumstantial) <nouns> | that? (i | we) <auxiliary>* <word> @prepositions?)* $predicate:<predicate>
    | $link:(of | about | on | for | regarding | with) ~<manner> $topic:(<things> (to ~<purpose> <nouns>)? | (how | what | where | when) to VERB <nouns>?) <qualifier>?
    | $link:to $topic:(VERB @goal_particles? <nouns>?)
    | <when> $link=about $topic:<nouns>)
  sequel: >
    <padding>* ($complement:<binding-phrase> | $detail:<circumstance>
    | ~~(that | which | who | ~@light_participles PARTICIPLE | GERUND) $detail:(<clause> (<binding-phrase> | <circumstance>)?))?
  object: >
    ($object:<nouns> (',' ~<next-action> <nouns>) (',' ~<next-action> <nouns>)+ ~',' <more-nouns> $more=and_other_details
    | $object:<thing> $more:((',' ~<next-action> <nouns>)? ~(',' ~(and | or)) <more-nouns> <of-phrase>?)?)
    $particle:(@goal_particles ~(of | to) | (in | on) ((or | and | '/') (off | out) | <stop> | ~~(<when> ~to)))?

  # Roles.
  role-name: >
    ((logged | signed) (in | out | on) | @departments (and | '&' | '/') | it ~~<noun> | <quality>)*
    (<possessor> | ~(want | need | wants | wish) <modifier> ~(JOINED '/'))*
    (~(want | need | wants | wish) <head> | someone | anyone | everyone | somebody | <word>) (of <nouns> | @unit_markers ~~<determiner> <nouns>)?
  role: (a JOINED '(' n ')' | a '/' an | <determiner> | NUMBER ~~<word>)* ':'? @quote_marks? $actor:<role-name> @quote_marks?
  roles: <role> (<joint> <role>)*
  performers: <determiner>* $performer:<role-name> (<joint> <determiner>* $performer:<role-name>)*

  # Between "I want" and the action.
  ability: >
    (be | am | is | are) <adverb>* @able (to | of)? | (be able | able) to | (have | has | get | be given | be offered)? <means>
  means: (<determiner>* <word>* @means | (a | an) <word>* @devices ~(to be)) (to | of ~~GERUND | for (<me> to | ~~GERUND))
  item-mark: "'('? (NUMBER | a | b | c | d | e | f | g | h | i | ii | iii | iv) ')'"
  lead-in: >
    (to ',' (~',' ANY)+ ',' | to ':'? | <item-mark> | '(' (re | un | de) ')' | <ability> | <adverb> (<joint> ~~<adverb>)? | be ~~(<adverb>* ~@verb_names VERB (<determiner> | <noun>)))*
  actions: <lead-in> <action> (<adjuncts> ((to | from)? <joint> ~~<next-action> | (';' | ',')? (and | or)? ~~<item-mark>) <lead-in> <action>)*
  desire: (i | we)? (@hedges | <adverb>)* @wanting ':'?
  duty: <adverb>* (<modal> | (needs | need | has | have | ought | is required | are required) to)
  denial: (not | n't | never | no longer)
  quoted: "@quote_marks (~@quote_marks ANY)+ @quote_marks"
