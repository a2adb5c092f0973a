# The sentences that `usecases` reads: stories, requirements, and what relates actors or use cases.
version: 2
for: usecases

patterns:
  story-role: (as | being) <roles> <demanded>
  wish: >
    <desire> (it to be (possible | easy | simple) (for <me>)? <actions> | there to be <wanted> | <lead-in> <own-action>
    | ~~(to | <ability> | <adverb> | VERB (<determiner> | @goal_particles)) <actions> | <wanted>
    | ~(NOUNS | VERBS) <actions>)
  refusal: <auxiliary> <denial> | cannot | ca n't | wo n't | never | @wanting (not | to not | to never)
  own-duty: (i | we) (<duty> | @contractions able | ~~<ability>) (<actions> | <lead-in> have <wanted>)
  goal: <wish> | <own-duty> | it (<modal> be | is) possible (for <me>)? <actions> | ~~(<thing> <modal>) <wanted>
  # What stands between the role and the goal. It never reaches the story's reason, which has an "I can" of its own.
  own-wish: (i | we) (@hedges | <adverb>)* @wanting
  before-goal: (~<own-wish> ANY)* ~~<own-wish> | (~(so | because | <own-wish> | (i | we) <duty>) ANY)* ~~(i | we)
  # An id, a title or a condition.
  opening: "(... (':' | ',' | ')' | ']' | '-' | '–' | then))?"
  subject: ~<system> ~(it | there | this) <roles> ((who | that | with | without) (~<modal> ANY)+ | <bracketed>)?
  provider: (<determiner>* $system:(<word>+ @system_words | CAPITAL+ ~<word>) | <thing> | it)
  grant: >
    @enabling (for | only)? <roles>
    ((who | that | with | without) (~to ANY)+ | <bracketed> | ',' (~',' ANY)+ ',' | ',' ~~to)?
    | (support | supports | assist | assists) <roles> (in | with) ~~GERUND
    | (provide | provides | give | gives | grant | grants) <roles> with? ~~(access to)
    | (provide | provides | give | gives | offer | offers | grant | grants) to? <roles> with? ~~<means>
    | (provide | provides | offer | offers | include | have | support) <device>
    (for | (that | which)? @enabling) <roles> ~~to
    | make it possible for <roles>
  passive-verbs: be <adverb>* $verb:PARTICIPLE (<joint> $verb:PARTICIPLE)*
  list: "<lead-in> (do | perform)? (the following <word>?)? ':'? $items=item"
  end: "'.'? ~ANY"
  case-word: ~(<joint> | when | if | at step | '.' | use case | use '-' case) ANY
  case-label: (use case | use cases | use '-' case | usecase) <explicit>
  case-opening: ~~(the? <case-label>? @quote_marks) | <opening>
  from-words: (~(includes | extends | is | always | <modal>) <case-word>)+
  from-case: the? <case-label>? (~~@quote_marks $from:<quoted> <explicit> | $from:<from-words>) <case-label>?
  to-case: the? <case-label>? (~~@quote_marks $to:<quoted> <explicit> | $to:<case-word>+) <case-label>?
  to-cases: <to-case> (<joint> <to-case>)*
  condition: "','? ((when | if | whenever | in case) $condition:(~'.' ANY)+)?"
  child: <determiner>* $child:<role-name>
  children: <child> (<joint> <child>)*
  parent: <determiner>* $parent:<role-name>

statements:
  - id: story-denial
    match: ... <story-role> (~(i | we) ANY)* (i | we) <adverb>* <refusal> ...
    emit:
      actor: {name: $actor}
      skip: {reason: denial}
    examples:
      - {text: "As a patron, I don't want to see adverts.", gives: actor Patron}

  - id: story-list
    match: ... <story-role> ','? (<desire> | (i | we) <duty>) <list> <explicit>
    examples:
      - text: "As a warden, I want to:\n- open the gate\n- count visitors"
        gives: ["Warden: Open gate", "Warden: Count visitors"]

  - id: story
    match: >
      (... <story-role> (',' | ':' | '-')? <goal> | ... <story-role> <before-goal> <goal>
      | (i | we) ','? <story-role> ','? (<wish> | <duty> <actions>)) <explicit> ...
    examples:
      - text: As a beekeeper, I want to be able to weigh a hive, so that I know when to harvest.
        gives: "Beekeeper: Weigh hive"
      - text: In order to save time, as a driver or courier I'd like to scan labels.
        gives: ["Driver: Scan labels", "Courier: Scan labels"]
      - {text: "As a member of the board who travels, I can vote by post.", gives: "Board Member: Vote by post"}
      - {text: "As a lodger, so that I can sleep, I want to report noise.", gives: "Lodger: Report noise"}
      - {text: "As a lodger, I want to quickly and safely pay the rent.", gives: "Lodger: Pay rent"}
      - {text: "As a lodger, I want to, at any hour, order a taxi.", gives: "Lodger: Order taxi"}
      - {text: "As a lodger, I want there to be a price list.", gives: "Lodger: View price list"}

  - id: story-role-last
    match: ~~(i | we) <goal> ... as ~~(a | an) <roles> ~~(',' | so | <end>) <explicit> ...
    examples:
      - {text: "I want to print badges, as an organizer.", gives: "Organizer: Print badges"}

  - id: story-continued
    about: The role stands in the line or sentence before.
    match: >
      $actor=^actor (and | also | additionally | furthermore)? ','? ~~(i | we) <goal> <explicit> $wording=continued ...
    examples:
      - {text: "As a miller\nI want to order grain\nSo that the mill keeps running", gives: "Miller: Order grain"}
      - {text: "As a: miller\nI want: to order grain", gives: "Miller: Order grain"}

  - id: story-benefit
    match: (so that | so (i | we) | in order to) ~(... as (a | an)) ...
    emit:
      skip: {reason: benefit}
    examples:
      - {text: So that I can sleep., gives: nothing}

  - id: story-role-alone
    match: <opening> as ~~(a | an | the) <roles> ((',' | ':')? <end> | ','? (i | we) ...)
    emit:
      actor: {name: $actor}
    examples:
      - {text: As a potter, gives: actor Potter}
      - {text: "As a lodger, I want to be the first, so that I can relax.", gives: nothing}

  - id: criteria
    match: acceptance (criteria | tests) ':' $items=criterion
    examples:
      - {text: "Acceptance criteria:\n- The user can see a button.", gives: nothing}

  - id: criterion
    as: criterion
    about: It tests the story above, and is no goal of its own.
    match: ~(as (a | an | the)) <subject> <duty> ...
    emit:
      skip: {reason: criterion}
    examples:
      - text: "Acceptance criteria:\n- The user can see a button.\n- As a guest I can pay."
        gives: "Guest: Pay"

  - id: item
    as: item
    match: <actions> <explicit> <demanded> ...
    examples:
      - {text: "The system shall allow a steward to:\n- close a stand", gives: "Steward: Close stand"}

  - id: includes
    match: <case-opening> <from-case> (always | also | <modal>)* (includes | include) <to-cases> <end>
    emit:
      include: {from: $from, to: $to}
    examples:
      - {text: The use case Rent bike includes Pay deposit., gives: Rent bike includes Pay deposit}
      - {text: '"Rent: day" includes "Pay".', gives: "Rent: day includes Pay"}
      - text: A guest can book a room. Booking a room includes paying a deposit.
        gives: Book room includes Pay deposit

  - id: included
    match: <case-opening> <from-case> is always? included (in | by) <to-cases> <end>
    emit:
      include: {from: $to, to: $from}
    examples:
      - {text: '"Check stock" is included in "Place order".', gives: Place order includes Check stock}

  - id: extends
    match: >
      <case-opening> <from-case> (optionally | <modal>)* (extends | extend | is an extension of) <to-cases> <condition>
      <end>
    emit:
      extend: {from: $from, to: $to, condition: $condition}
    examples:
      - text: The use case Pay fine extends Return book when the book is late.
        gives: Pay fine extends Return book

  - id: extended
    match: <case-opening> <from-case> (is | <modal> be) optionally? extended (by | with) <to-cases> <condition> <end>
    emit:
      extend: {from: $to, to: $from, condition: $condition}
    examples:
      - {text: '"Buy ticket" can be extended by "Choose seat".', gives: Choose seat extends Buy ticket}

  - id: actor-inherits
    match: >
      <opening> <children> (<duty> | <ability>)+ also? (do | perform | use)
      (everything | anything | whatever | all <word>*) that? <parent> ...
      | <opening> <children> (has | have | inherits | inherit | <modal> have)
      (all | the same) <determiner>* <word>+ (of | as | from) <parent> ...
    emit:
      generalization: {child: $child, parent: $parent}
    examples:
      - text: A clerk can sell stamps. A postmaster can do everything that a clerk can.
        gives: Postmaster --|> Clerk

  - id: actor-kind
    match: >
      <opening> (<children> (is | are) (also | both | all)? <determiner>* @kind_of? <parent>
      ~~(',' | who | that | with | <end>)
      | there are WORD @kind_of <parent> (':' | ',' namely | '-') <children> <end>
      | <parent> (is | are | can be | may be) either <children> <end>) ...
    emit:
      generalization: {child: $child, parent: $parent}
    examples:
      - text: Staff can view the rota. Cooks and waiters are kinds of staff.
        gives: [Cook --|> Staff, Waiter --|> Staff]

  - id: actor-other-name
    match: <opening> <child> (',' | '(')? (is | are)? @also_called <parent> ')'? <end>
    emit:
      synonym: {name: $child, other: $parent}
    examples:
      - text: A patron is also called a reader. A reader can renew a loan.
        gives: "Patron: Renew loan"

  - id: requirement-denial
    match: >
      <opening> (<thing> | it) (<modal> <denial> | cannot | ca n't | (is | are) not @able) ...
      | <opening> no <thing> <modal> ...
    emit:
      skip: {reason: denial}
    examples:
      - {text: The system shall not allow guests to post reviews., gives: nothing}

  - id: allows-passive
    match: >
      <opening> (<provider> <duty>? @enabling $object:<things> to | $object:<things> (can | may | <duty> be able to))
      <passive-verbs> <padding>* by <roles> ...
      | <opening> <provider> <duty> @enabling $object:<things> to <passive-verbs> ...
    emit:
      use_case: {actor: $actor, verb: $verb, object: $object}
    examples:
      - {text: A booking can be cancelled by the guest., gives: "Guest: Cancel booking"}
      - {text: The system shall allow bookings to be archived., gives: Archive bookings}

  - id: allows-without-actor
    match: >
      <opening> (<provider> <duty>? (@enabling | support | supports) for? the?
      ~~(GERUND ~(<word>* to) | @verb_names ~~<nouns> ~(<nouns> to))
      | it <duty> be possible ~for | <provider> <duty> (provide | offer) ~~<means>) <actions> <explicit> ...
    examples:
      - {text: It shall be possible to export the ledger., gives: Export ledger}

  - id: allows
    match: >
      <opening> (<provider> (<duty> (be able to)?)? <adverb>* <grant> | it <duty> be possible for <roles>) <explicit>
      (<list> | ~(to be PARTICIPLE) <actions> ...)
    emit:
      system: {name: $system}
    examples:
      - text: The Harbour System shall allow a registered skipper to reserve a berth.
        gives: ["Registered Skipper: Reserve berth", system Harbour System]
      - text: The system must provide inspectors with the ability to seal containers.
        gives: "Inspector: Seal containers"
      - text: The system shall allow a pilot, or a deputy pilot, to board a ship.
        gives: ["Pilot: Board ship", "Deputy Pilot: Board ship"]
      - {text: The system shall allow up to 20 brokers to place bids., gives: "Broker: Place bids"}
      - {text: The system shall support brokers in tracing cargo., gives: "Broker: Trace cargo"}
      - {text: The system shall give brokers access to the tide tables., gives: "Broker: Access tide tables"}
      - text: "The system shall allow a broker to: (a) open a lot; (b) close a lot."
        gives: ["Broker: Open lot", "Broker: Close lot"]

  - id: system-notifies
    about: Whoever is told or shown something must be a role, as in `can`.
    match: >
      <opening> <system> <duty> <adverb>* ~~VERB $object:@notice_names <roles> $verb=receive
      (<occasion> | ~<goal-end>) <rest> ...
    emit:
      use_case: {actor: $actor, verb: $verb, noun_for: $object}
    examples:
      - text: The system shall warn the skipper when the tide turns.
        gives: "Skipper: Receive warning about tide"

  - id: system-shows
    match: >
      <opening> <system> <duty> <adverb>* (show | display | present) (<determiner>* @listings of)? $object:<things>
      to <roles> ...
    emit:
      use_case: {actor: $actor, verb: view, object: $object}
    examples:
      - {text: The system shall display the berth plan to the skipper., gives: "Skipper: View berth plan"}
      - {text: The system shall display the distance to the quay., gives: nothing}

  - id: can
    about: Its subject must be a role; see `people`.
    match: >
      <opening> only? <subject> (<duty> | ~~<ability> | (wants | want) ~~to)
      (<list> | ~(<adverb>* be <adverb>* ~@able ~@notice_names PARTICIPLE) <actions> ...)
    examples:
      - {text: Dispatchers shall be able to reroute a lorry., gives: "Dispatcher: Reroute lorry"}
      - {text: A lorry can carry ten pallets., gives: nothing}

  - id: system-duty
    match: <opening> <system> <duty> ...
    emit:
      skip: {reason: no_actor}
    examples:
      - {text: The system shall keep logs for a year., gives: nothing}
