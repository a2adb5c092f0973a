# The operators that `uml-bridge steps` splits sentences at. docs/steps.md explains each kind.
version: 1

words:
  then_words: [then, next, afterwards, afterward, subsequently, thereafter, thereupon, finally, lastly, later, after that,
    after this, after which, following that, followed by, whereupon, but, so that, where]
  earlier_words: [but first, beforehand, before that, before this, before doing so, before doing this, prior to that,
    prior to this, before all that, before anything else]
  after_words: [after, once, when, whenever, as soon as, upon, having, not before, but not before,
    not until, but not until, only after, but only after]
  before_words: [before, prior to, ahead of]
  meanwhile_words: [meanwhile, meantime, in the meantime, at the same time, in the same time, simultaneously,
    concurrently, in parallel, all the while, while doing so, during this time, during that time, in any order,
    in either order]
  while_words: [while, whilst]
  if_words: [if, in case, in case of, in case that, in the case of, in the case that, in the event of, in the event that,
    provided, provided that, providing, on condition that, assuming, should, where, wherever, when, whenever, only if]
  unless_words: [unless, except if, except when, except where]
  once_words: [once, as soon as, after, only when, not until, the moment]
  until_words: [until, till, up until]
  as_long_as_words: [as long as, so long as, for as long as, while, whilst]
  otherwise_words: [otherwise, else, or else, if not, failing that, failing this, if this is not the case,
    if that is not the case, in all other cases, in any other case, for everything else, for the remainder]
  alternative_words: [or, alternatively, as an alternative]
  optional_words: [optionally, can also, may also, may optionally, can optionally]
  needs: [necessary, needed, required, desired, applicable, appropriate]
  finished_states: [complete, completed, finished, done, ready, over, arrives, arrive, arrived]
  asking_verbs: [check, checks, checked, checking, verify, verifies, verified, determine, determines, determined, decide,
    decides, decided, see, sees, ask, asks, asked, test, tests, tested, know, knows, confirm, confirms, find out, finds out,
    even, as]
  repeat_words: [repeat, repeats, repeated, repeating, retry, try again, tries again, do this again, do it again, do the same,
    start again, starts again, start over, starts over, begins again]
  carry_on_words: [continue, continues, continue like this, continues like this, carry on, carries on, keep going, goes on]
  back_words: [go back to, goes back to, return to, returns to, loop back to, loops back to, start again at,
    start again from, repeat from, repeats from, repeated from]
  forward_words: [go to, goes to, skip to, skips to, jump to, jumps to, proceed to, proceeds to, continue with, continue at,
    continues with, continues at, go on to, move on to, go straight to, skip ahead to]
  step_labels: [step, steps]
  process_names: [process, procedure, workflow, process instance, use case, case, flow]
  ending_verbs: [ends, stops, finishes, terminates, is over, is finished, is ended, is terminated, is complete, is completed]
  stop_words: [stop here, stop there, you are done, you are finished, ends here, nothing more is needed,
    no further action is needed, no further action is taken, no further action is required]
  one_of_words: [one of the following, one of these, any one of the following, either of the following]
  all_of_words: [in any order, in either order, in parallel, at the same time, simultaneously]
  verbs_with_for: [wait, waits, ask, asks, look, looks, pay, pays, apply, applies, sign, signs, repeat, repeated, responsible]

  # Signs of a text that is no procedure.
  story_openers: [as a, as an, as the, as]
  story_wishes: [i want, i need, i can, i would like, i'd like, i wish, i should, i must, we want, we need]
  product_names: [system, software, application, app, product, platform, website, site, tool, service]
  duty_words: [shall, should, must]
  ability_phrases: [shall be able to, should be able to, must be able to]
  stating_words: [has, have, is a, is an, are either, is either, can, may, contains, contain, consists of,
    consist of, belongs to, belong to, there is, there are]
  counting_words: [each, every, several, one or more, exactly one, at most, at least]  # only without an action

  # For naming steps.
  passive_auxiliaries: [is, are, be, was, were, been, being, get, gets, got]
  relative_pronouns: [who, which]
  thing_pronouns: [it, them, they, these, those]
  actor_pronouns: [he, she, it, they, who, which, he or she, he/she, s/he]
  person_pronouns: [he, she, he or she, he/she, s/he]
  # "He" and "she" never stand for an actor whose name ends in one of these.
  impersonal_actors: [system, software, tool, application, app, portal, server, computer, machine, robot, printer, scanner,
    pipeline, department, office, company, bank, team, committee, board, desk, centre, center]
  reader_pronouns: [you]
  particles: [up, down, out, off, in, on, over, back, away, through, together, aside, apart]
  # These say little without what follows their object: "let the glue dry".
  light_verbs: [let, leave, keep, allow, bring, put, set, turn, mark]
  step_ends: [",", ;, ":", ., "!", "?", (, ), —, –, and, or, but, then, until, till, unless, when, while, before, after,
    once, so, because, which, using]
  guard_ends: [",", ;, ":", ., "!", "?", (, ), —, –, then]
  loose_ends: [a, an, the, to, by, of, for, with, and, or, is, are, be, you, that, as, in, on, at]
  dangling_words: [the, and, or, of, for, from, to, with, by, his, its, their, your, our]
  # Two conditions that differ by one of these pairs leave no third case. Verbs are in the infinitive.
  opposites: [accept reject, accept decline, accept refuse, approve reject, approve deny, approve refuse, grant deny,
    grant refuse, pass fail, succeed fail, positive negative, valid invalid, correct incorrect, right wrong, true false,
    complete incomplete, available unavailable, successful unsuccessful, agree disagree, present absent]

operators:
  - id: comma
    match: $cue:(,)
    priority: 10
    emit: {comma: {at: $cue}}
    examples:
      - text: "[Sell|V] the [car|T], [lend|V] the [van|T] or [scrap|V] the [bus|T]."
        gives: choice(Sell car | Lend van | Scrap bus)

  - id: semicolon
    match: $cue:(;)
    priority: 10
    emit: {break: {at: $cue}}
    examples:
      - text: If [it rains|K], [close|V] the [vent|T]; if [frost is forecast|K], [light|V] the [heater|T].
        gives: choice([it rains] Close vent | [frost is forecast] Light heater | [else])

  - id: and
    about: Steps that "and" joins are taken in the order told.
    match: $cue:(and)
    priority: 10
    emit: {and: {at: $cue}}
    examples:
      - text: "[Wash|V] and [dry|V] the [jars|T] or the [bottles|T]."
        gives: Wash jars or bottles; Dry jars or bottles

  - id: or
    match: $cue:@alternative_words
    priority: 10
    emit: {or: {at: $cue}}
    examples:
      - text: "[Open|V] the [form|T] and [print|V] or [mail|V] the [receipt|T]."
        gives: Open form; choice(Print receipt | Mail receipt)
      - text: "[Bake|V] the [fish|T]. Alternatively, [grill|V] [it|T]."
        gives: choice(Bake fish | Grill fish)

  - id: either
    match: $cue:(either)
    priority: 10
    emit: {either: {at: $cue}}
    examples:
      - text: Either [sign|V] and [post|V] the [form|T] or [phone|V] the [office|T].
        gives: choice(Sign form; Post form | Phone office)

  - id: then
    match: $cue:@then_words
    priority: 20
    emit: {then: {at: $cue}}
    examples:
      - text: First [sand|V] the [door|T], then [paint|V] or [oil|V] [it|T].
        gives: Sand door; choice(Paint door | Oil door)

  - id: after
    about: The step in the clause comes first, wherever the clause stands.
    match: $cue:@after_words
    priority: 20
    emit: {after: {at: $cue}}
    examples:
      - text: "[Paint|V] the [door|T] after [sanding|V] the [frame|T]."
        gives: Sand frame; Paint door

  - id: not-until-step
    match: (not|n't|never|cannot) ... $cue:@until_words
    priority: 22
    emit: {after: {at: $cue}}
    examples:
      - text: The [file|T] is not [sent|V] until the [director|W] has [signed|V] the [order|T].
        gives: "Director: Sign order; Send file"

  - id: not-until-state
    match: (not|n't|never|cannot) $step:action ... $cue:@until_words $guard:condition
    priority: 42
    emit: {once: {at: $cue, guard: $guard}}
    examples:
      - text: The [lid|T] is not [opened|V] until [the drum is cold|K].
        gives: "[the drum is cold]; Open lid"

  - id: before
    about: The step in the clause comes last, wherever the clause stands.
    match: $cue:@before_words
    priority: 20
    emit: {before: {at: $cue}}
    examples:
      - text: Before [painting|V] the [door|T], [sand|V] the [frame|T].
        gives: Sand frame; Paint door
      - text: Before lunch, [sand|V] the [frame|T] and [paint|V] the [door|T].
        gives: Sand frame; Paint door

  - id: beforehand
    match: $cue:@earlier_words
    priority: 25
    emit: {earlier: {at: $cue}}
    examples:
      - text: "[Drill|V] the [wall|T], but first [find|V] the [cables|T]."
        gives: Find cables; Drill wall

  - id: closing-first
    match: $cue:(first) .
    priority: 25
    emit: {earlier: {at: $cue}}
    examples:
      - text: "[Drain|V] the [tank|T]. Always [unplug|V] the [heater|T] first."
        gives: Unplug heater; Drain tank

  - id: meanwhile
    match: $cue:@meanwhile_words
    priority: 30
    emit: {meanwhile: {at: $cue}}
    examples:
      - text: "[Boil|V] the [rice|T]. Meanwhile, [chop|V] the [leeks|T]. [Serve|V] the [meal|T]."
        gives: parallel(Boil rice | Chop leeks); Serve meal
      - text: "[Press|V] the [clutch|T] and [turn|V] the [key|T] at the same time."
        gives: parallel(Press clutch | Turn key)

  - id: while
    match: $cue:@while_words
    priority: 20
    emit: {while: {at: $cue}}
    examples:
      - text: While the [cook|W] [plates|V] the [soup|T], the [waiter|W] [lays|V] the [table|T].
        gives: "parallel(Cook: Plate soup | Waiter: Lay table)"
      - text: "[Bake|V] the [base|T]. While it cools, [whip|V] the [cream|T]."
        gives: parallel(Bake base | Whip cream)

  - id: if
    match: $cue:@if_words $guard:condition
    priority: 40
    emit: {if: {at: $cue, guard: $guard}}
    examples:
      - text: If [the seal is broken|K], [return|V] the [crate|T] and [call|V] the [depot|T].
        gives: choice([the seal is broken] Return crate; Call depot | [else])
      - text: "[Wipe|V] the [lens|T] and [change|V] the [filter|T] if [it is cracked|K]."
        gives: Wipe lens; choice([it is cracked] Change filter | [else])
      - text: If [the test passes|K], [ship|V] the [unit|T]. If [it fails|K], [scrap|V] the [unit|T].
        gives: choice([the test passes] Ship unit | [it fails] Scrap unit)

  - id: bare-if
    about: Where the tagger marked no condition, it runs to the next comma.
    match: $cue:(if|in case)
    priority: 15
    emit: {if: {at: $cue}}
    examples:
      - text: If the line is busy, [send|V] a [fax|T].
        gives: choice([the line is busy] Send fax | [else])
      - text: If the [client|W] [signs|V], the [agent|W] [sends|V] the [key|T].
        gives: "choice([the client signs] Agent: Send key | [else])"

  - id: asking-if
    about: The "if" of "check if" is no condition.
    match: "@asking_verbs if"
    priority: 16
    emit: nothing
    examples:
      - text: "[Check|V] if the door is shut."
        gives: Check if the door is shut

  - id: bare-condition
    match: $guard:condition
    priority: 5
    emit: {if: {at: $guard, guard: $guard}}
    examples:
      - text: For [heavy loads|K], [fit|V] a [second strap|T].
        gives: choice([heavy loads] Fit second strap | [else])

  - id: as-needed
    match: $cue:(as|where|when|if) $guard:@needs
    priority: 35
    emit: {if: {at: $cue, guard: $guard}}
    examples:
      - text: "[Trim|V] the [edge|T] where necessary."
        gives: choice([necessary] Trim edge | [else])

  - id: optionally
    match: $cue:@optional_words
    priority: 30
    emit: {if: {at: $cue, guard: wanted}}
    examples:
      - text: Optionally, [wax|V] the [lid|T].
        gives: choice([wanted] Wax lid | [else])

  - id: unless
    match: $cue:@unless_words $guard:condition?
    priority: 45
    emit: {unless: {at: $cue, guard: $guard}}
    examples:
      - text: Unless [it rains|K], [water|V] the [lawn|T].
        gives: choice([else] Water lawn | [it rains])

  - id: otherwise
    match: $cue:@otherwise_words
    priority: 50
    emit: {otherwise: {at: $cue}}
    examples:
      - text: If [it fits|K], [glue|V] the [peg|T]. [Clamp|V] the [joint|T]. Otherwise [cut|V] a [new peg|T].
        gives: choice([it fits] Glue peg; Clamp joint | [else] Cut new peg)

  - id: former-case
    match: $cue:(in the former case|in the first case)
    priority: 50
    emit: {first_case: {at: $cue}}
    examples:
      - text: "[Buy|V] or [hire|V] a [van|T]. In the former case, [arrange|V] [insurance|T]."
        gives: choice(Buy van; Arrange insurance | Hire van)

  - id: latter-case
    match: $cue:(in the latter case|in the second case|in that case|in this case|in which case)
    priority: 50
    emit: {last_case: {at: $cue}}
    examples:
      - text: "[Buy|V] or [hire|V] a [van|T]. In the latter case, [pay|V] a [deposit|T]."
        gives: choice(Buy van | Hire van; Pay deposit)

  - id: once
    about: A state that is waited for, and so a guard with no alternative.
    match: $cue:@once_words $guard:condition
    priority: 45
    emit: {once: {at: $cue, guard: $guard}}
    examples:
      - text: Once [the glue is dry|K], [remove|V] the [clamps|T].
        gives: "[the glue is dry]; Remove clamps"

  - id: when-instruction
    about: Before an instruction, "when" waits. In the third person it mostly means "if".
    match: $cue:(when) $guard:condition , $step:action
    priority: 45
    emit: {once: {at: $cue, guard: $guard}}
    examples:
      - text: When [the water boils|K], [add|V] the [pasta|T].
        gives: "[the water boils]; Add pasta"

  - id: when-finished
    match: $cue:(when) ... @finished_states ,
    priority: 45
    emit: {once: {at: $cue}}
    examples:
      - text: When [the work is complete|K], the [foreman|W] [counts|V] the [tools|T].
        gives: "[the work is complete]; Foreman: Count tools"

  - id: until
    match: $cue:@until_words $guard:condition
    priority: 40
    emit: {until: {at: $cue, guard: $guard}}
    examples:
      - text: "[Add|V] the [milk|T] and [whisk|V] the [batter|T] until [it is smooth|K]."
        gives: Add milk; loop(Whisk batter | again [else] | leave [it is smooth])

  - id: bare-until
    match: $cue:@until_words
    priority: 15
    emit: {until: {at: $cue}}
    examples:
      - text: The [agent|W] [revises|V] the [offer|T] until the [client|W] [accepts|V] [it|T].
        gives: "loop(Agent: Revise offer | again [else] | leave [the client accepts it])"
      - text: "[Fry|V] the [onion|T] until golden and [add|V] the [rice|T]."
        gives: loop(Fry onion | again [else] | leave [golden]); Add rice

  - id: as-long-as
    match: $cue:@as_long_as_words $guard:condition
    priority: 40
    emit: {as_long_as: {at: $cue, guard: $guard}}
    examples:
      - text: As long as [parcels remain|K], [load|V] the [van|T].
        gives: loop(again [parcels remain] Load van | leave [else])

  - id: for-each
    match: $cue:(for) (each|every)
    priority: 30
    emit: {as_long_as: {at: $cue}}
    examples:
      - text: For each guest, [print|V] a [badge|T].
        gives: loop(again [each guest] Print badge | leave [else])

  - id: verb-with-for
    match: "@verbs_with_for for"
    priority: 31
    emit: nothing
    examples:
      - text: "[Pay|V] for every [item|T]."
        gives: Pay for item

  - id: repeat
    about: Repeats the steps of this sentence so far, or else those of the sentence before.
    match: $cue:@repeat_words
    priority: 50
    emit: {repeat: {at: $cue}}
    examples:
      - text: "[Add|V] [stock|T] and [stir|V] the [rice|T]. [Repeat|V] until [it is tender|K]."
        gives: loop(Add stock; Stir rice | again [else] | leave [it is tender])
      - text: "[Run|V] the [build|T]. If [it fails|K], [fix|V] the [error|T] and [try|V] again."
        gives: loop(Run build | again [it fails] Fix error | leave [else])

  - id: carry-on
    match: $cue:@carry_on_words @until_words
    priority: 50
    emit: {repeat: {at: $cue}}
    examples:
      - text: "[Knit|V] a [row|T]. [Carry on|V] until [the wool runs out|K]."
        gives: loop(Knit row | again [else] | leave [the wool runs out])

  - id: stop-when
    match: $cue:(stop) $when:(when|once|as soon as) $guard:condition
    priority: 50
    emit: {repeat: {at: $cue}, until: {at: $when, guard: $guard}}
    examples:
      - text: "[Pump|V] the [tyre|T]. [Stop|V] when [it is hard|K]."
        gives: loop(Pump tyre | again [else] | leave [it is hard])

  - id: repeat-steps
    match: $cue:(repeat|repeats) @step_labels $from:word (to|through|and|-|–)? $to:word?
    priority: 55
    emit: {repeat: {at: $cue, from: $from, to: $to}}
    examples:
      - text: |
          1. [Prime|V] the [wall|T].
          2. [Apply|V] a [coat|T].
          3. [Sand|V] the [surface|T].
          4. [Repeat|V] steps 2 and 3 until [the colour is even|K].
        gives: Prime wall; loop(Apply coat; Sand surface | again [else] | leave [the colour is even])

  - id: back-to-step
    match: $cue:@back_words @step_labels $from:word
    priority: 55
    emit: {repeat: {at: $cue, from: $from}}
    examples:
      - text: |
          1. [Enter|V] the [code|T].
          2. [Press|V] the [button|T].
          3. If [the light is red|K], go back to step 1.
        gives: loop(Enter code; Press button | again [the light is red] | leave [else])

  - id: back-to-name
    match: "@process_names $cue:@back_words $from:word"
    priority: 54
    emit: {repeat: {at: $cue, from: $from}}
    examples:
      - text: "[Hold|V] [interviews|T]. [Make|V] an [offer|T]. If [it is refused|K], the process returns to the interviews."
        gives: loop(Hold interviews; Make offer | again [it is refused] | leave [else])

  - id: on-to-step
    match: $cue:@forward_words @step_labels $to:word
    priority: 55
    emit: {skip: {at: $cue, to: $to}}
    examples:
      - text: |
          1. If [you have an account|K], skip to step 3.
          2. [Create|V] an [account|T].
          3. [Place|V] the [order|T].
        gives: choice([you have an account] | [else] Create account); Place order

  - id: process-ends
    match: "@process_names (then|also)? $cue:@ending_verbs"
    priority: 50
    emit: {stop: {at: $cue}}
    examples:
      - text: If [the claim is late|K], the process ends. [Pay|V] the [claim|T].
        gives: choice([the claim is late] stop | [else]); Pay claim

  - id: stop-here
    match: $cue:@stop_words
    priority: 50
    emit: {stop: {at: $cue}}
    examples:
      - text: If [the tap is dry|K], [stop|V] here. [Change|V] the [washer|T].
        gives: choice([the tap is dry] stop | [else]); Change washer

  - id: one-of-the-following
    match: $cue:@one_of_words
    priority: 50
    emit: {one_of: {at: $cue}}
    examples:
      - text: |
          Do one of the following:
          - [Scan|V] the [code|T].
          - [Type|V] the [key|T].
        gives: choice(Scan code | Type key)

  - id: in-any-order
    match: "$cue:@all_of_words :"
    priority: 50
    emit: {all_of: {at: $cue}}
    examples:
      - text: |
          Do these in any order:
          - [Feed|V] the [hens|T].
          - [Water|V] the [beans|T].
        gives: parallel(Feed hens | Water beans)
