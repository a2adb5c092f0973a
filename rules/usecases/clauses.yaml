# A name holds no clause. These statements say the gist of one in a phrase: "that I have not paid" is "unpaid", and
# "when the bus arrives" is "bus arrival time". The clause's own `words` only tell namesakes apart.
version: 2
for: usecases

patterns:
  person: i | we | they | he | she | someone | somebody | anyone | people
  finite: <auxiliary> | VERBS | ~~PARTICIPLE ANY | VERB
  filler: <adverb> | yet | ever | last | almost | often | recently
  aiding: <filler> | going to | about to | @able to | <denial> $denied=not
  helpers: (~((@be | @have) <filler>* ~(PARTICIPLE | GERUND | @state_nouns | <aiding>) <noun>) <auxiliary> | <aiding>)*
  active: (~@be <auxiliary> | <aiding>)*
  being: >
    (~should <modal> | @have | <filler> | <denial> $denied=not)*
    (@be | am | @contractions | get | gets | got | becomes | become | goes | went) (@be | <filler>
    | <denial> $denied=not)*
  obliged: <filler>* (((@be | am) (supposed | required) | need | needs | @have) to | must | should)
  verb-particle: "@goal_particles ~of | in ~~(<closed> | @prepositions)"
  main-verb: >
    ~<auxiliary> ~@not_nouns ~(@trailing ~left) (VERB | VERBS | PARTICIPLE | GERUND) <verb-particle>?
  full-verb: ~(~used @light_participles | @empty_verbs ~@goal_particles | @wanting | @able) <main-verb>
  how-it-is: >
    ($how:(~GERUND <state> <verb-particle>? | @lasting) | left $how=remaining) ~(~@trailing ~@periods <noun>)
  # A verb that is a noun too is not read as part of its subject.
  plain-subject: <determiner>* <word>? <word>? <noun> ~~(<auxiliary> | @empty_verbs | need | needs | VERBS <determiner>)
  doer: <plain-subject> | ~<plain-subject> <nouns>
  whose: <person> | it | ~(many | much | nobody | everybody | everyone) $about:<doer> (<of-phrase> | for <nouns>)?
  happening: >
    <whose> (<obliged> be? | would? (want | wants | like) to be? | <helpers>)
    ($event:(@state_nouns | take place | takes place) | $event:<full-verb> (~~<determiner> <nouns>)?)
  remainder: <token>*
  place: ~<manner> @prepositions <things>
  to-first-noun: (~<determiner> <token>)* ~~<determiner>
  own-part: >
    (responsible | accountable | care | caring | signed up | registered | applied) for | assigned to | in charge of
    | (work | working | worked) (on | for) | (enrolled | involved) in

statements:
  # What a relative clause says of its subject.

  - id: predicate-to-do
    as: predicate
    match: >
      $words:(<obliged> be $to_do:<main-verb> (@circumstantial <closed>)?) $gist=to
      | $words:(<obliged> ~be $to_do:(@phrasal | <full-verb>) $about:<things>?) $gist=yet_to
    emit: &gist
      phrase: {verb: $verb, words: $words, room: 6, gist: $gist, denied: $denied, state: $how, doing: $doing,
        to_do: $to_do, topic: $about $more, event: $event, aspect: $aspect}
    examples:
      - {text: "As a groom, I want to see which horses need to be fed.", gives: "Groom: View horses to feed"}

  - id: predicate-having
    as: predicate
    match: >
      $words:(<filler>* ((do | does) <denial> have | @have no) $about:<things>) $gist=without
      | $words:(<filler>* (@have ~PARTICIPLE | contain | contains) ~<denial> ~<filler> $about:<thing>) $gist=with
      | $words:(@have (<filler> | <denial> $denied=not)* ~been ~~PARTICIPLE $how:<state> ~~<determiner> $about:<things>)
      $gist=with
    emit: *gist
    examples:
      - {text: "As a host, I want to pair guests who have no car.", gives: "Host: Pair guests without car"}

  - id: predicate-state
    as: predicate
    match: >
      $words:(<being> (~(ANY (to | than | of)) <how-it-is> ~(<determiner> | ~@trailing <word>)
      | $about:(<place> | out of <noun>) | <how-it-is> ~~(to <me>)
      | ~~(PARTICIPLE | <adjective> | due) $about:(ANY (the? (most | least) | <place> | than <things>
      | to <main-verb> | <word> ~<word>)))
      | (@have | did) (<filler> | <denial> $denied=not)* ~~(@resulting | show up) $how:<main-verb> ~<determiner>
      | ~~(@resulting <closed>) $how:<main-verb>)
    emit: *gist
    examples:
      - text: As a clerk, I want to delete the bills that were issued by mistake.
        gives: "Clerk: Delete bills issued by mistake"
      - {text: "As a clerk, I want to list the bills that are not yet paid.", gives: "Clerk: List unpaid bills"}

  - id: predicate-doing
    as: predicate
    match: >
      $words:((<active> | <being> (going to | about to | ~~GERUND)) ~(<nouns> <auxiliary>
      | <person>) $doing:<full-verb> <me>?
      $about:(<things> | <place> | to <main-verb> <things>?))
      | $words:(<active> $doing:<full-verb> (the? $about:(best | most | least | nearby | late | early | low)))
      | $words:(<filler>* (need | needs | require | requires) $about:<things>) $doing=need
    emit: *gist
    examples:
      - {text: "As a host, I want to see which parts fit a pump.", gives: "Host: View parts fitting pump"}

  - id: owned-state
    as: owned-state
    match: >
      $words:(no $about:<nouns> <auxiliary> <remainder>) $gist=without
      | $words:($about:<nouns> (<being> | @have ~~@resulting) <how-it-is> <closed>) $gist=with
    emit: *gist
    examples:
      - text: As an agent, I want to rebook guests whose flight is cancelled.
        gives: "Agent: Rebook guests with cancelled flight"

  # A relative clause with a subject of its own.

  - id: relative-to-do
    as: relative
    match: $words:((<person> | <thing>) <obliged> ~be ~work $to_do:<main-verb>) $gist=to
    emit: *gist
    examples:
      - {text: "As a tutor, I want to list the essays I still have to mark.", gives: "Tutor: List essays to mark"}

  - id: relative-own
    as: relative
    match: >
      $words:((i | we) (can | may | (am | are) @able to) <main-verb> <closed>) $how=available
      | $words:((i | we) <helpers> <own-part> ~<nouns>) $how=own
    emit:
      phrase: {verb: $verb, words: $words, room: 6, state: $how}
    examples:
      - {text: "As a packer, I want to see the crates that I care for.", gives: "Packer: View own crates"}

  - id: relative-state
    as: relative
    match: >
      $words:(<person> <helpers> ~@idle_relatives $how:<full-verb>
      ~(~<period> <determiner> | ~@trailing <noun> | to | @prepositions (<closed> | @prepositions) | in front | next to)
      | ~~(<nouns> <active> PARTICIPLE) $more:<nouns> <active> $how:<full-verb> $about=by <closed>)
    emit: *gist
    examples:
      - {text: "As a rider, I want to track the trips that I have booked.", gives: "Rider: Track booked trips"}

  - id: relative-other
    as: relative
    about: It never fits, but tells the goals of two actors apart.
    match: ~~((<person> | <thing> | <pronoun> | it) <filler>* <finite>) $words:<clause> <remainder>
    emit:
      phrase: {verb: $verb, words: $words, room: 1}
    examples:
      - text: As a clerk, I want to print the forms that each of the new guests is asked to fill in.
        gives: "Clerk: Print forms"

  - id: relative-subject
    as: subject-gist
    about: What a question asks of somebody's things is told by their owner.
    match: $words:(~<person> $about:<nouns> <of-phrase>? <filler>* <finite> <remainder>)
    emit: *gist
    examples:
      - {text: "As a rider, I want to see from which quay my ferry leaves.", gives: "Rider: View quay of ferry"}

  # Questions.

  - id: nominal-measure
    as: nominal
    match: >
      $words:((where $aspect=location ~(<nouns> <filler>* (want | wants)) ((i | we) ~~(am | are)
      | $about:<thing>) (@circumstantial <nouns> | with <nouns>)?
      <filler>* <auxiliary> ~to
      | the $aspect:(@times | location | place | reason) (@prepositions which | when | where | for? why | that)?
      ~~(<person> | <determiner>) <happening>
      | how (long | much time) (it <helpers> (take | takes) <padding>* (on average)?
      ((before | until | for) <happening> | to $event:<main-verb> $about:<nouns>) $aspect=time
      | $about:<thing> <helpers> (take | takes | last | lasts | is <closed>) $aspect=duration)
      | (((when | @prepositions? (what | which) @times) (and where)? | how long) $aspect=time | where $aspect=location
      | how often $aspect=frequency | why $aspect=reason) <happening>
      | ((when | @prepositions? (what | which) @times | how long) $aspect=time | where $aspect=location)
      ~<person> <whose> <filler>* <finite>
      | how $event:@state_nouns <whose> <finite>
      | how well? <whose> <helpers> (did | do | does | doing | going) ~~(<closed> | @prepositions) $aspect=progress
      | how (much | well)? <happening>) <remainder>)
    emit: *gist
    examples:
      - {text: "As a hiker, I want to know at all times where my guide is.", gives: "Hiker: View guide location"}
      - {text: "As a rider, I want to know when the bus arrives.", gives: "Rider: View bus arrival time"}
      - {text: "As a cook, I want to know how much the roast weighs.", gives: "Cook: View roast weight"}

  - id: nominal-thing
    as: nominal
    match: >
      $words:(((what | who) ~~<determiner> $about:(<things> (~<infinitive> @prepositions <nouns>)?) (is | are)
      ~~(<closed> | @prepositions) | (what | who) (is | are) ~~<determiner> $about:<things>
      | what <whose> <helpers> $event:(@state_nouns | @yielding)
      | what <person> <obliged> $gist=items_to $to_do:<full-verb>
      | who <helpers> $event:@state_nouns <closed>) <remainder>)
    emit: *gist
    examples:
      - {text: "As a buyer, I want to know what the delivery terms are.", gives: "Buyer: View delivery terms"}
      - {text: "As a driver, I want to see what I earned.", gives: "Driver: View earnings"}

  - id: asked-state
    as: asked
    match: $words:(when $about:<thing> (is | are) <filler>* ~@state_nouns <how-it-is> <closed> <remainder>)
    emit: *gist
    examples:
      - {text: "As a host, I want to note when a lamp is broken.", gives: "Host: Note broken lamp"}

  - id: asked-nominal
    as: asked
    match: <nominal> | ~~(whether | if | that) <fact>
    examples:
      - {text: "As a pilot, I want to see if my licence is still valid.", gives: "Pilot: Check licence validity"}

  - id: asked-plainly
    as: asked
    about: A question for the subject has no noun, and stays.
    match: >
      $words:((<question-word> to | (who | what) else? ~~<finite> ~((~<goal-end> ANY)* (i | we | they))) <clause>)
      <remainder>
    emit: *gist
    examples:
      - {text: "As a host, I want to know who left.", gives: "Host: Check who left"}

  - id: asked-otherwise
    as: asked
    about: Of any other question its topic is left.
    match: >
      $words:(((what <person> <helpers> ~~PARTICIPLE $how:<full-verb> | <when> something <being> <how-it-is>)
      $about=items
      | what <person> <helpers> $event:<full-verb> | what (i | we) (can | may) $about=options
      | @prepositions? (<question-word> <to-first-noun> | which | whose | what) $about:<doer> $aspect=details
      | @prepositions? ~<when> <question-word> $aspect=details) <remainder>)
    emit: *gist
    examples:
      - {text: "As a host, I want to see what I washed.", gives: "Host: Check washed items"}

  - id: fact
    as: fact
    match: >
      $words:(that? $about:<nouns> <being> ~@state_nouns <how-it-is> <remainder>)
      | $words:((whether (or not)? | if | that)?
      (there <auxiliary>+ <filler>* (no | enough)? $about:<things> $event=available
      | <whose> <being> $event:@state_nouns
      | (<person> | no? <nouns> | everybody | everyone) <active> (@have | ~<full-verb> <main-verb> | did
      | $event:<full-verb>)
      ~~(<determiner> | enough) enough? $about:<things>
      | <person> <helpers> ~@state_nouns <main-verb> @prepositions $about:<nouns> $aspect=status
      | <whose> <helpers> ~received $event:<full-verb> ~<determiner>
      | (no? ~(nobody | everybody | everyone) $about:<doer> | <to-first-noun> $about:<nouns> | <person>
      | it) $aspect=status) <remainder>)
    emit: *gist
    examples:
      - text: As a clerk, I want to check whether a driver has not returned the van they had borrowed.
        gives: "Clerk: Check van return"
      - {text: "As a maid, I want to see whether a room is tidy.", gives: "Maid: Check whether room is tidy"}

  # What a message is about.

  - id: news-nominal
    as: news
    match: ~<when> ~~<question-word> $gist=about <nominal>
    examples:
      - {text: "As a guide, I want to tell hikers where the hut is.", gives: "Guide: Tell hikers about hut location"}

  - id: news
    as: news
    match: >
      $words:((<when> | that | before | after | <question-word>) $gist=about
      (there <auxiliary>+ $about:<things> | to $doing:<main-verb> $about:<things>?
      | <person> <obliged> $event:<full-verb> $about:<things>?
      | <whose> <being> (done $how=finished | ready $how=ready | due $how=due | $event:@state_nouns)
      | $about:<thing> <being> <how-it-is>
      | (<person> | <nouns>) <active> (~@empty_verbs $event:<main-verb> | <main-verb> | @have) ~~<determiner>
      $about:<nouns>
      | <whose> <helpers> $event:<full-verb> ~<determiner>
      | $about:<doer> | <to-first-noun> $about:<nouns> | <token>) <remainder>)
    emit: *gist
    examples:
      - {text: "As a baker, I want to get a text if an oven fails.", gives: "Baker: Get text about oven failure"}
