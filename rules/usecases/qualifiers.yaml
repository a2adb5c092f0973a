# The phrases after a verb and its object. A name takes them in the author's order, each whole or not at all, for as
# long as it has at most `room` words. After a short or vague object, a first phrase with 5 gets 6. One without `room`
# is a circumstance, and only tells namesakes apart.
version: 2
for: usecases

patterns:
  lead-time: (NUMBER | <determiner>)+ @periods

statements:
  - id: phrase-mode
    as: phrase
    match: available? $words:@modes ~<noun>
    emit: &narrow
      phrase: {verb: $verb, words: $words, room: 5}
    examples:
      - {text: "As a lodger, I want to read the house rules offline.", gives: "Lodger: Read house rules offline"}

  - id: phrase-padding
    as: phrase
    match: <padding>
    examples:
      - {text: "As a lodger, I want to order a taxi in the app at any time if needed.", gives: "Lodger: Order taxi"}

  - id: phrase-example
    as: phrase
    match: "','? <example> (~<reason> ANY)*"
    examples:
      - {text: "As a lodger, I want to book extras, such as towels and soap.", gives: "Lodger: Book extras"}

  - id: phrase-series
    as: phrase
    match: $words:(<more-nouns> <more-nouns> <more-nouns>+) $gist=and_other_details | $words:(<more-nouns>+)
    emit:
      phrase: {verb: $verb, words: $words, gist: $gist, room: 6}
    examples:
      - {text: "As a critic, I want to rate films, plays or books.", gives: "Critic: Rate films, plays or books"}
      - text: As a vet, I want to enter the weight, the coat colour, the chip number and the last vaccination.
        gives: "Vet: Enter weight and other details"

  - id: phrase-condition
    as: phrase
    match: >
      ($words:(<when> <clause>) | <lead-time>? ~~(@limits (<whoever> | <thing>) <adverb>* <finite>)
      $words:(@limits <clause>))
      <token>*
    emit: &circumstance
      phrase: {verb: $verb, words: $words}
    examples:
      - {text: "As a packer, I want to request leave when I am ill.", gives: "Packer: Request leave"}

  - id: phrase-reason
    as: phrase
    match: in order $words:(to <clause>) <token>*
    emit: *circumstance
    examples:
      - {text: "As a packer, I want to weigh crates in order to avoid fines.", gives: "Packer: Weigh crates"}

  - id: phrase-limit
    as: phrase
    match: $words:(<lead-time>? (@limits | up to ~~NUMBER) <token>+ <goal-end>)
    emit: &usual
      phrase: {verb: $verb, words: $words, room: 6}
    examples:
      - text: As a tutor, I want to hide the marks until the resit.
        gives: "Tutor: Hide marks until resit"
      - text: As a tutor, I want to swap a lesson without having to call the head of the school.
        gives: "Tutor: Swap lesson"

  - id: phrase-infinitive
    as: phrase
    match: ~~<infinitive> $words:(to <clause>)
    emit: *usual
    examples:
      - {text: "As a patient, I want to text the ward to stop a meal.", gives: "Patient: Text ward to stop meal"}

  - id: phrase-relative
    as: phrase
    match: >
      (that | which | who) <predicate> | (whose | (for | of) (which | whom)) <owned-state>
      | (that | which | whom | who) <relative>
      | ~~((i | we | they | he | she | <determiner>+ <nouns> | <pronoun>) <adverb>* <verb-form>) <relative>
    examples:
      - {text: "As a host, I want to find recipes that use leeks.", gives: "Host: Find recipes using leeks"}

  - id: phrase-other-clause
    as: phrase
    match: >
      $words:((@prepositions? (which | whom | whose) | that | who | where | why) <clause> | (and | or) <question>)
      <token>*
    emit:
      phrase: {verb: $verb, words: $words, room: 1}
    examples:
      - {text: "As a host, I want to tidy the shed where we keep bikes.", gives: "Host: Tidy shed"}

  - id: phrase-about-question
    as: phrase
    match: (of | about | on | regarding) ~~<question-word> <news>
    examples:
      - text: As a host, I want to get a report on how the rooms are used.
        gives: "Host: Get report about room usage"

  - id: phrase-bound
    as: phrase
    match: ~JOINED $words:(@binding <phrase-object>)
    emit: *usual
    examples:
      - {text: "As a packer, I want to lift a crate onto the belt.", gives: "Packer: Lift crate onto belt"}
      - {text: "As a lodger, I want to add a photo to my application.", gives: "Lodger: Add photo to application"}

  - id: phrase-place
    as: phrase
    match: ~JOINED $words:(@circumstantial <phrase-object> | <period>)
    emit: *narrow
    examples:
      - {text: "As a farmer, I want to print reports for each field.", gives: "Farmer: Print reports per field"}
      - text: As a farmer, I want to pause the deliveries during the time that the barn is being rebuilt.
        gives: "Farmer: Pause deliveries"

  - id: phrase-participle
    as: phrase
    match: >
      ~JOINED being? ~~(PARTICIPLE | GERUND | <adjective> ~<noun> | @participle_starts | @trailing @prepositions)
      $words:(ANY <up-to-cut>)
    emit: *usual
    examples:
      - text: As a clerk, I want to list only the rooms vacant on one floor.
        gives: "Clerk: List rooms vacant on one floor"

  - id: purpose
    as: purpose
    about: Why somebody looks at a thing, or logs in, is no part of the goal.
    match: ~~(<infinitive> ~<closed>) $words:(to <clause>) <token>*
    emit: *circumstance
    examples:
      - {text: "As a skipper, I want to see the tides to plan my trip.", gives: "Skipper: View tides"}

  - id: use
    as: use
    match: >
      ','? (so that? | where | through which) (i | we | <thing>) <modal> <adverb>* $gist=to
      $words:($topic:(<verb> <things>?)) <token>*
    emit:
      phrase: {verb: $verb, words: $words, gist: $gist $topic, room: 6}
    examples:
      - {text: "As a host, I want to add a form so guests can order.", gives: "Host: Add form to order"}

  - id: occasion
    as: occasion
    about: One notification differs from the next by its occasion.
    match: >
      (<padding> | (via | by | through | on | per) <things> | <lead-time>)*
      ~~(<when> | that (i | we | <thing>) <auxiliary> | (before | after) <thing> <finite>) <news>
    examples:
      - text: As a baker, I want to get an alert by text if a batch is overdue.
        gives: "Baker: Get alert about overdue batch"
