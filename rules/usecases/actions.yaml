# From what an actor wants to do to the parts of a use case's name. The first statement that fits is taken.
version: 2
for: usecases

statements:
  - id: action-by-means
    as: action
    about: The goal counts, not the button or the phone.
    match: >
      (use | click | click on | press | tap | tap on | open | go to | visit) <thing> (to | in order to) ~~(VERB ~(NOUN ~(<determiner> | <word>))) <action>
    examples:
      - {text: "As a porter, I want to use my phone to scan parcels.", gives: "Porter: Scan parcels"}

  - id: action-log-in
    as: action
    match: (log | sign) (into | onto | in to | on to) (<system> | <determiner>* account ~<noun>)
    emit:
      use_case: {actor: $actor, performer: $performer, verb: log in}
    examples:
      - {text: "As a porter, I want to sign into my account.", gives: "Porter: Log in"}

  - id: action-be-notified
    as: action
    match: >
      (be | get | stay | keep | remain | become) (kept | made | <me> | <adverb>)* ~~(PARTICIPLE | up | aware) ~(told (which | what | who | how | where)) $object:@notice_names <occasion>?
    emit: &notice
      use_case: {actor: $actor, performer: $performer, verb: receive, noun_for: $object, complement: $link $state $topic $predicate,
        gist: $topic}
    examples:
      - text: As a skipper, I want to be warned when the tide turns.
        gives: "Skipper: Receive warning when tide turns"
      - text: As a tenant, I want to be kept informed about repairs.
        gives: "Tenant: Receive notification about repairs"

  - id: action-notice
    as: action
    about: One notification differs from the next by its occasion.
    match: <verbs> $object:(<determiner>* <word>* @notices) ~<noun> <occasion>
    emit:
      use_case: {actor: $actor, performer: $performer, verb: $verb, object: $object, complement: $link $state $topic $predicate,
        gist: $topic}
    examples:
      - text: As a baker, I want to get an alert if a batch in the oven is overdue.
        gives: "Baker: Get alert if batch is overdue"

  - id: action-passive
    as: action
    match: ~@verb_names (be | get ~~(PARTICIPLE ~<word>)) <adverb>* $object:((PARTICIPLE | put | set) @goal_particles? (<nouns> | (on | in | for) <phrase-object>)?) <sequel>
    emit:
      use_case: {actor: $actor, performer: $performer, verb: get, object: $object, complement: $complement, detail: $detail}
    examples:
      - {text: "As a diver, I want to be assigned to a boat.", gives: "Diver: Get assigned to boat"}

  - id: action-how-many
    as: action
    match: >
      <asking> (how many $measure=number_of $object:<nouns> ((@be | (i | we) have)? still? left $state=remaining | <qualifier>)?
      | how much $measure=cost_of $object:<nouns> <auxiliary>* (cost | costs)
      | how much ~<determiner> $measure=amount_of $object:<nouns> ~(i | we | <noun>)
      | how (long | much | many | far) $object:(<determiner>* <word>* (time | duration | distance | price | cost))
      | (where and when | when and where) $measure=time_and_place_of $object:<nouns> ~~(is | are | take | takes | will)
      | how long $measure=duration_of $object:<nouns> | how far away? $measure=distance_to $object:<nouns>
      | where $measure=location_of ((i | we) can (find | get) | to find)? $object:<thing> (is | are | can be found)? <stop>
      | (when | what time) $measure=time_of $object:<thing> ((is | are | will be) <stop> | (takes | take | will take) place))
    emit:
      use_case: {actor: $actor, performer: $performer, verb: $verb, object: $measure $state $object, complement: $complement}
    examples:
      - {text: "As a ranger, I want to know how many permits were issued.", gives: "Ranger: View number of issued permits"}
      - {text: "As a hiker, I want to see where the huts are.", gives: "Hiker: View location of huts"}
      - {text: "As a hiker, I want to know at all times where my guide is.", gives: "Hiker: View location of guide"}

  - id: action-how-much
    as: action
    match: >
      <asking> how much (money? $measure=amount | $measure=amount_of $topic:<noun>) (i | we) (@have | @contractions | am | are | will)? <adverb>*
      $object:(VERB | PARTICIPLE | GERUND) $complement:((on | per | for) <nouns>)?
    emit:
      use_case: {actor: $actor, performer: $performer, verb: $verb, object: $measure $topic, outcome: $object, complement: $complement}
    examples:
      - {text: "As a driver, I want to see how much I spend on fuel.", gives: "Driver: View amount spent on fuel"}

  - id: action-own-state
    as: action
    match: >
      (let <things> know $verb=report | (tell | inform | notify) <things> $verb=report | $verb:<verb>)
      (that | if | whether (or not)? | when | @prepositions? (which | what) (@periods | dates | times))? (i | we)
      (@be | am | @contractions | will | can | @have | going to)* $object:@state_nouns ~(to ~<determiner> VERB)
    emit:
      use_case: {actor: $actor, performer: $performer, verb: $verb, noun_for: $object}
    examples:
      - {text: "As a juror, I want to report that I am sick.", gives: "Juror: Report sickness"}
      - {text: "As a juror, I want to let the clerk know that I will be late.", gives: "Juror: Report delay"}
      - {text: "As a juror, I want to enter on which days I am available.", gives: "Juror: Enter availability"}

  - id: action-which
    as: action
    match: >
      <asking> ((which | what) ones $object=^object | (which | what) (of | @kinds of | ~<determiner>) $object:<nouns> | what $object=items)
      <qualifier> | <asking> what ~~<determiner> $object:<things> (is | are) <stop>
    emit: &named
      use_case: {actor: $actor, performer: $performer, verb: $verb, state: $state, object: $object $particle, more: $more,
        complement: $complement, detail: $detail}
    examples:
      - {text: "As a tutor, I want to see which essays I have marked.", gives: "Tutor: View marked essays"}
      - {text: "As a buyer, I want to know which paints are on offer.", gives: "Buyer: View paints on offer"}
      - {text: "As a buyer, I want to know what the delivery terms are.", gives: "Buyer: View delivery terms"}

  - id: action-whether
    as: action
    match: >
      @knowing $verb=check (','? (for | per) $topic:<nouns> ','? $link:(if | whether) (it | they | he | she) $predicate:<predicate>
      | $link:(if | whether) (or not)? $topic:<thing> <circumstance>? $predicate:<predicate>
      | (if | whether) (or not)? (i | we | there) <auxiliary>* <adverb>* (VERB | PARTICIPLE)? @prepositions? $topic:<thing>)
    emit:
      use_case: {actor: $actor, performer: $performer, verb: $verb, object: $link $topic $predicate}
    examples:
      - {text: "As a guest, I want to know if the sauna is free.", gives: "Guest: Check if sauna is free"}
      - {text: "As a guest, I want to see whether I have paid the deposit.", gives: "Guest: Check deposit"}
      - {text: "As a host, I want to see for each room whether it is clean.", gives: "Host: Check whether room is clean"}
      - {text: "As a host, I want to see whether or not a guest has left.", gives: "Host: Check whether guest has left"}

  - id: action-question
    as: action
    match: >
      <asking> @prepositions? (which | what) ~(<modifier>+ VERBS <determiner>) $object:<nouns> ~~(i | we | to ~be | <determiner>)
      ((i | we) (have | need) $complement:(to VERB))?
      | (@knowing $verb=check <adverb>* | <asking>) (
      $object:((@prepositions? (which | what | whom) | who | how | why | where | when ~(i | we)) (to | much of | many of)? <clause>)
      $more:(<binding-phrase> | <circumstance>)?
      | (which | what | how | when | where | why) $object:<thing>
      | (if | whether) (i | we) (can | will | want to | would like to | am able to) $state=whether_to $object:(VERB @goal_particles? <nouns>?)
      | $object:((that | whether (or not)? | if) <clause>) | that? ~~(<thing> (@be | @have | <modal>)) $object:(<thing> <predicate>))
    emit: *named
    examples:
      - {text: "As a host, I want to see who attends the dinner.", gives: "Host: Check who attends dinner"}
      - {text: "As a cook, I want to choose which dishes we serve.", gives: "Cook: Choose dishes"}

  - id: action-let-know
    as: action
    match: (let $object:<things> know | keep $object:<things> (informed | posted)) $verb=inform $complement:((about | of) <things>)?
    emit: *named
    examples:
      - {text: "As a guide, I want to let the group know about delays.", gives: "Guide: Inform group about delays"}

  - id: action-keep-current
    as: action
    match: keep $object:<things> (up to date | up '-' to '-' date | updated | current) $verb=update
    emit: *named
    examples:
      - {text: "As a clerk, I want to keep the price list up to date.", gives: "Clerk: Update price list"}

  - id: action-have
    as: action
    match: ~@verb_names ~(have <things> @services) have <wanted>
    examples:
      - {text: "As a pilot, I want to have a weather map.", gives: "Pilot: View weather map"}

  - id: action-list-of
    as: action
    about: To view a list of things is to view them.
    match: "@viewing $verb=view <determiner>* <quality>* @listings (of | with) <object> (<qualifier> | $complement:<restriction> | <sequel>)"
    emit: *named
    examples:
      - {text: "As a vet, I want to get a list of all sick calves.", gives: "Vet: View sick calves"}

  - id: action-fields-of
    as: action
    match: <verbs> <nouns> (',' <nouns>)+ <more-nouns> (of | for) $state=details_of $object:<nouns>
    emit:
      use_case: {actor: $actor, performer: $performer, verb: $verb, object: $state $object}
    examples:
      - text: As a curator, I want to edit the title, year and size of a painting.
        gives: "Curator: Edit details of painting"

  - id: action-give
    as: action
    match: ~(@verb_names ~~<determiner>) $verb:@giving $link=to $topic:<nouns> ~~(<determiner> | different | specific) <object>
    emit:
      use_case: {actor: $actor, performer: $performer, verb: $verb, object: $object, more: $more, complement: $link $topic}
    examples:
      - {text: "As an agent, I want to send the owner a quote.", gives: "Agent: Send quote to owner"}

  - id: action-urge
    as: action
    match: >
      $verb:@urging $object:<things> $complement:(~~<purpose> to VERB @goal_particles? <nouns>?)
      | $verb:(let | help) $object:(<determiner>* <word> | <determiner>* <word> <noun>) $complement:(VERB @goal_particles? <nouns>?)
      | $verb:(show | tell | ask | teach) $object:<things> $complement:(<question-word> <clause>)
      | $verb:@telling $object:<things> $complement:(of <things> | <when> <thing> <predicate>)
    emit: *named
    examples:
      - {text: "As a treasurer, I want to remind members to pay their dues.", gives: "Treasurer: Remind members to pay dues"}
      - {text: "As a tutor, I want to let pupils choose a topic.", gives: "Tutor: Let pupils choose topic"}

  - id: action-make-possible
    as: action
    match: make it (possible | easy | easier) for <performers> <actions>
    examples:
      - {text: "As a tutor, I want to make it possible for pupils to hand in essays.", gives: "Pupil: Hand in essays"}

  - id: action-report-to
    as: action
    about: The topic says more than the listener.
    match: $verb:(report | complain) to <thing> $complement:((on | about) <nouns>)
    emit:
      use_case: {actor: $actor, performer: $performer, verb: $verb, object: $complement}
    examples:
      - {text: "As a guard, I want to report to my chief on incidents.", gives: "Guard: Report on incidents"}

  - id: action-get-done
    as: action
    match: (have | get) $verb=get $object:(<things> @services)
    emit: *named
    examples:
      - {text: "As a tenant, I want to have the boiler repaired.", gives: "Tenant: Get boiler repaired"}

  - id: action-on-it
    as: action
    match: <verbs> (it ~(possible | clear | easy | easier) | them | (my | our | their) own <stop>) $object=^object ($particle:@goal_particles)? <sequel>
    emit: *named
    examples:
      - text: As a writer, I want to save a draft and share it with my editor.
        gives: ["Writer: Save draft", "Writer: Share draft with editor"]

  - id: action-on-vague-thing
    as: action
    match: >
      (<verbs> $object:(<determiner>* <quality>* <modifier>* @vague_nouns) | ~~@open_verbs <verbs> $object:<things>) <padding>*
      $complement:<circumstance>
    emit: *named
    examples:
      - {text: "As a farmer, I want to print reports for each field.", gives: "Farmer: Print reports for field"}

  - id: action-on-some
    as: action
    about: What is viewed or filtered is picked out by the words after it.
    match: >
      ~~(@viewing | @open_verbs | find) <verbs> $object:(<determiner>* <noun>) ~(<qualifier>) $complement:<restriction>
      | ~~@directed_verbs <verbs> $object:<things> $complement:(to ~<manner> ~(VERB (<determiner> | it | them) | be) <determiner>* <word>+)
    emit: *named
    examples:
      - {text: "As a host, I want to find recipes that serve ten.", gives: "Host: Find recipes that serve ten"}

  - id: action-on-thing
    as: action
    match: (~~@verb_names | ~@stative) <verbs> <me>? (only | just | ~~(<adverb> <determiner>) <adverb>)? <object> (<qualifier> | <sequel>)
    emit: *named
    examples:
      - text: As a librarian, I want to add, edit or remove a book in the catalogue.
        gives: ["Librarian: Add book", "Librarian: Edit book", "Librarian: Remove book"]
      - {text: "As a rider, I want to keep track of the trips that I have booked.", gives: "Rider: Track booked trips"}
      - {text: "As a packer, I want to quickly lift a crate onto the belt.", gives: "Packer: Lift crate onto belt"}
      - {text: "As a packer, I want to keep a tally of the crates that I sealed.", gives: "Packer: Keep tally of sealed crates"}
      - {text: "As a packer, I want to request leave when I am ill.", gives: "Packer: Request leave"}
      - {text: "As a packer, I want to see the crates I am packing.", gives: "Packer: View crates"}
      - {text: "As a packer, I want to open the till.", gives: "Packer: Open till"}
      - {text: "As a packer, I want to print the Q&A sheet.", gives: "Packer: Print Q&A sheet"}
      - text: As a packer, I want to sign up for and cancel shifts.
        gives: ["Packer: Sign up for shifts", "Packer: Cancel shifts"]

  - id: action-alone
    as: action
    match: >
      (~~@verb_names | ~@stative) (~@intransitive $verb:(<verb> (and | or) ~@intransitive <next-verb>) ~~@prepositions | <verbs>) <me>? <padding>*
      $object:(<binding-phrase> | <circumstance> | to VERB <nouns>? | GERUND <nouns>? | PARTICIPLE (in | @goal_particles)?
      | <determiner>* <quality>+ (one | ones) | (everything | anything | something | someone | others | anyone | everyone))?
    emit:
      use_case: {actor: $actor, performer: $performer, verb: $verb, object: $object}
    examples:
      - {text: "As a member, I want to log in.", gives: "Member: Log in"}
      - {text: "As a runner, I want to sign up for a race.", gives: "Runner: Sign up for race"}

  - id: action-include
    as: inclusion
    about: Of a thing, "include" tells a state. Only who says "I want to" does it.
    match: $verb:include <object> <sequel>
    emit: *named
    examples:
      - {text: "As a critic, I want to include a photo in my review.", gives: "Critic: Include photo"}

  # What a story wants, other than to act.

  - id: wanted-means
    as: wanted
    about: A page where I can do something is for doing that.
    match: >
      <thing> <circumstance>? ','? ((that | which)? <modal>? @enabling (for)? <me> | (where | (in | with | on | through | from) which) (i | we) <modal>) <actions>
    examples:
      - {text: "As a nurse, I want a screen where I can record doses.", gives: "Nurse: Record doses"}

  - id: wanted-quality
    as: wanted
    match: >
      that? (<system> | <determiner>* <word>* @quality_nouns) (to | that | which | <modal>)? <adverb>*
      ((@be | look | looks | feel | feels) <adverb>* (@qualities | available) | (load | loads | work | works | run | runs | perform | respond | responds | scale) ~(<determiner> | out))
      | that? <thing> ((that | which) (~to ANY)+ ~~to)? (to | that | which)? (@be | load | loads | stay | remain) (kept | stored)? <adverb>* ~@shown @qualities
      | <thing> (as @qualities as possible | (kept | stored)? (encrypted | securely | safely) ~<noun> | kept @qualities)
      | <determiner>* (<adverb>? @qualities <joint>?)+ <word>* (@quality_nouns | @system_words) ~<noun>
    emit:
      actor: {name: $actor}
      skip: {reason: quality}
    examples:
      - {text: "As a reader, I want the site to be fast.", gives: nothing}
      - {text: "As a reader, I want a clean and modern interface.", gives: nothing}
      - {text: "As a reader, I want the notes that I write to be kept private.", gives: nothing}
      - {text: "As a reader, I want the pages as simple as possible.", gives: nothing}

  - id: wanted-of-system
    as: wanted
    match: that? (<system> (to | that | which | <modal> | ~~(VERB | VERBS | <adverb>)) | the @system_words ~~(@actions <word>)) (<adverb> | be able to)* <service>
    examples:
      - {text: "As a payer, I want the app to calculate the tax.", gives: "Payer: Calculate tax"}

  - id: wanted-of-others
    as: wanted
    about: The one who is to act is the actor, if that is a role.
    match: (that | for)? <performers> ((to | <modal>)? ~~<ability> | can | to ~(be | have | @shown | show | display | contain | include)) ~(<lead-in> be ~@able) <actions>
    examples:
      - {text: "As a landlord, I want tenants to be able to report damage.", gives: "Tenant: Report damage"}

  - id: wanted-shown
    as: wanted
    match: >
      that? ($object:<things> <circumstance>? (to | <modal>)? @be? <adverb>* @shown ~<noun>
      | <thing> (to | <modal>) <adverb>* (show | display | list | contain | include | have | indicate) <me>? $object:<things>) $verb=view
    emit: *named
    examples:
      - {text: "As a diner, I want allergens to be shown on the menu.", gives: "Diner: View allergens"}

  - id: wanted-done
    as: wanted
    match: >
      that? $object:<things> (<circumstance> | (that | which) (~to ANY)+ ~~(to be))? ((to | <modal>)? (be able to)? (@be | get | gets))? <adverb>*
      (sent to <me> $verb=receive | $verb=get $particle:@services | ~(@not_nouns | ~(made | taken) @light_participles) $verb:(PARTICIPLE @goal_particles? | ~~ADJECTIVE @verb_names)) <sequel>
    emit: *named
    examples:
      - {text: "As an auditor, I want the entries to be sorted by date.", gives: "Auditor: Sort entries by date"}
      - {text: "As an auditor, I want the archive to be searchable.", gives: "Auditor: Search archive"}

  - id: wanted-thing
    as: wanted
    about: The table `thing_verbs` has the verb.
    match: >
      (access to $verb=access | <determiner>* <quality>* (@listings (of | with) | (insight | insights) (in | into)) $verb=view)?
      ($object:(<determiner>* <word>* @notices) ~<noun> <occasion>
      | $object:<things> ~(to be) (<padding>* $topic:(<binding-phrase> | <circumstance>))?)
    emit:
      thing: {actor: $actor, performer: $performer, verb: $verb, object: $object, complement: $link $state $topic $predicate,
        gist: $topic}
    examples:
      - {text: "As a manager, I want a sales dashboard.", gives: "Manager: View sales dashboard"}
      - {text: "As a patient, I need reminders of my appointments.", gives: "Patient: Receive reminders of appointments"}

  # What the system is to do for the actor.

  - id: service-enable
    as: service
    match: "@enabling <me> <actions> | (give | offer | provide) <me>? with? ~~<means> <actions>"
    examples:
      - {text: "As a fan, I want the app to let me swap tickets.", gives: "Fan: Swap tickets"}

  - id: service-notify
    as: service
    match: ~~(VERB | VERBS) $object:@notice_names <me> <occasion>?
    emit: *notice
    examples:
      - {text: "As a gardener, I want the app to remind me to water the beds.", gives: "Gardener: Receive reminder to water beds"}

  - id: service-supply
    as: service
    match: >
      ((show | shows | display | displays | tell | tells | list | lists) <me>? $verb=view
      | (suggest | suggests | recommend | recommends) <me>? $verb=get $kind=suggested | (remember | remembers) $verb=save
      | (send | sends | email | emails | give | gives | provide | provides | offer | offers) <me> with? $verb=receive)
      ($object:(<determiner>* <word>* @notices) ~<noun> <occasion> | (<determiner>* @listings of)? $object:(<things> | (which | what | who | how | where | when) <clause>))
    emit:
      use_case: {actor: $actor, verb: $verb, object: $kind $object, complement: $link $state $topic $predicate,
        gist: $topic}
    examples:
      - {text: "As a commuter, I want the system to show me the next departures.", gives: "Commuter: View next departures"}

  - id: service-other
    as: service
    match: (have | has | offer | provide | support | include) <wanted> | <action>
    examples:
      - {text: "As a cashier, I want the system to offer a price lookup.", gives: "Cashier: Use price lookup"}
