# The phrases after a verb and its object. A name takes them in the author's words and order, each whole or not at all,
# for as long as it has at most `room` words, or eight after a bare noun. One without `room` is a circumstance, and
# only tells namesakes apart.
version: 2
for: usecases

patterns:
  brief-state: (<auxiliary> (<denial> | <adverb>)*)+ <state> ~~(to be | in | on | at | <extent>)

statements:
  - id: phrase-mode
    as: phrase
    match: available? $words:@modes ~<noun>
    emit: &narrow
      phrase: {verb: $verb, words: $words, room: 6}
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
      phrase: {verb: $verb, words: $words, gist: $gist, room: 7}
    examples:
      - {text: "As a critic, I want to rate films, plays or books.", gives: "Critic: Rate films, plays or books"}
      - text: As a vet, I want to enter the weight, the coat colour, the chip number and the last vaccination.
        gives: "Vet: Enter weight and other details"

  - id: phrase-condition
    as: phrase
    match: $words:(<when> <clause>) <token>*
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
    match: $words:(((NUMBER | <determiner>)+ @periods)? (@limits | up to ~~NUMBER) <token>+ <goal-end>)
    emit: &usual
      phrase: {verb: $verb, words: $words, room: 7}
    examples:
      - text: As a tutor, I want to hide the marks until the term ends.
        gives: "Tutor: Hide marks until term ends"
      - text: As a tutor, I want to swap a lesson without having to call the head of the school.
        gives: "Tutor: Swap lesson"

  - id: phrase-infinitive
    as: phrase
    match: >
      ~~<infinitive> $words:(to <clause>)
      | (that | which)? (i | we) <adverb>* (have | need) ~~(to VERB) $words:(to <clause>)
    emit: *usual
    examples:
      - {text: "As a patient, I want to text the ward to stop a meal.", gives: "Patient: Text ward to stop meal"}
      - {text: "As a tutor, I want to list the essays I still have to mark.", gives: "Tutor: List essays to mark"}

  - id: phrase-relative
    as: phrase
    match: >
      (that | which | who) (will? @be | @have been) <adverb>* ~~<attribute> $words:(ANY <up-to-cut>)
      | (that | which)? ~~(i | we) $words:<clause>
      | $words:((@prepositions? (which | whom | whose) | that | who | where | why) <clause>)
      | ~~((they | he | she | <determiner>+ <nouns> | <pronoun>) <adverb>* <verb-form>) $words:<clause>
    emit:
      phrase: {verb: $verb, words: $words, room: 8}
    examples:
      - {text: "As a host, I want to find recipes that serve ten.", gives: "Host: Find recipes that serve ten"}
      - {text: "As a packer, I want to see the crates that I care for.", gives: "Packer: View crates I care for"}
      - text: As a clerk, I want to delete the bills that were issued by mistake.
        gives: "Clerk: Delete bills issued by mistake"
      - text: As a clerk, I want to print the forms that each of the new guests is asked to fill in.
        gives: "Clerk: Print forms"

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

  - id: phrase-further-question
    as: phrase
    match: $words:((and | or) <question>)
    emit: *usual
    examples:
      - {text: "As a host, I want to know who left and why.", gives: "Host: Check who left and why"}

  - id: purpose
    as: purpose
    about: Why somebody looks at a thing, or logs in, is no part of the goal.
    match: ~~(<infinitive> ~<closed>) $words:(to <clause>) <token>*
    emit: *circumstance
    examples:
      - {text: "As a skipper, I want to see the tides to plan my trip.", gives: "Skipper: View tides"}

  - id: occasion
    as: occasion
    about: One notification differs from the next by its occasion. If that is too long, its topic stands for it.
    match: >
      (<padding> | (via | by | through | on | per) <things>)* ~~<when>
      ($words:($topic:(<when> <thing> <brief-state>) <up-to-cut>)
      | $link=about $words:(<when> (<whoever> <verb-form>+ @prepositions? $topic:<thing> <up-to-cut>
      | $topic:<thing> ~~(<verb-form> | <adverb> | @prepositions) <clause>)))
    emit:
      phrase: {verb: $verb, words: $words, gist: $link $topic, room: 9}
    examples:
      - text: As a baker, I want to get an alert by text if a batch is overdue.
        gives: "Baker: Get alert if batch is overdue"
      - text: As a baker, I want to get a text message when the dough is ready to be put in the oven.
        gives: "Baker: Get text message when dough is ready"
      - text: As a baker, I want to be warned when the flour price has gone up by more than usual.
        gives: "Baker: Receive warning about flour price"
