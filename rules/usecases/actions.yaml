# From what an actor wants to do to the verb and object of a use case's name. The first statement that fits is taken.
# A statement rewords only what it has read to the goal's end. Otherwise the author's words stay.
version: 2
for: usecases

patterns:
  navigation: (click | click on | press | tap | tap on | go to | navigate to | visit) <thing>
  insight: <determiner>* <quality>* (insight | insights) (in | into)
  own-condition: (when | if) (i | we | they) ~(<auxiliary> | need | want) | <idle-condition>
  listing: <determiner>* <quality>* @listings (of | with)
  which-things: (which | what) (ones $object=^object | (of | ~<determiner>) ~@times $object:<thing>)
  named-object: $object:<object> <rest>
  quality-wished: >
    (@be | look | looks | feel | feels) <adverb>* (@qualities | available)
    | @performing ~(<determiner> | out)
  whereby: >
    (that | which)? <modal>? @enabling for? <me>
    | (where | whereby | @prepositions which | that) (i | we) (<modal> (use ~~to)? | ~~<ability>)
  whereby-others: (where | whereby | @prepositions which) <performers> <modal>

statements:
  - id: action-by-means
    as: action
    about: The goal counts, not the button or the phone.
    match: >
      ((use | open) <thing> | <navigation>) (to | in order to) ~~(VERB ~(NOUN ~(<determiner> | <word>))) <action>
      | use <thing> for ~~(GERUND <nouns>) <action>
      | <navigation> and then? ~~<next-action> <lead-in> <action>
    examples:
      - {text: "As a porter, I want to use my phone to scan parcels.", gives: "Porter: Scan parcels"}

  - id: action-log-in
    as: action
    match: (log | sign) (into | onto | in to | on to) (<system> | <determiner>* account ~<noun>) $verb=log_in <token>*
    emit: &named
      use_case: {actor: $actor, performer: $performer, verb: $verb, state: $state, object: $object $particle}
    examples:
      - {text: "As a porter, I want to sign into my account.", gives: "Porter: Log in"}

  - id: action-be-notified
    as: action
    match: >
      (be | get | stay | keep | remain | become) (kept | <me> | <adverb>)* ~~(PARTICIPLE | up)
      ~(told (which | what | who | how | where)) $object:@notice_names $verb=receive <occasion>? <rest>
    emit: &noun-for
      use_case: {actor: $actor, performer: $performer, verb: $verb, noun_for: $object}
    examples:
      - text: As a skipper, I want to be warned when the tide turns.
        gives: "Skipper: Receive warning about tide"
      - text: As a tenant, I want to be kept informed about repairs.
        gives: "Tenant: Receive notification about repairs"

  - id: action-notice
    as: action
    match: <verbs> $object:<notice> <occasion> <rest>
    emit: *named
    examples:
      - {text: "As a baker, I want to get a text if an oven fails.", gives: "Baker: Get text about oven failure"}

  - id: action-passive
    as: action
    match: >
      ~@verb_names (be | get ~~(PARTICIPLE ~<word>)) <adverb>* ~@able $verb=get
      $object:((PARTICIPLE | put | set) @goal_particles? <thing>?) (~~<when> <occasion>)? <rest>
    emit: *named
    examples:
      - {text: "As a diver, I want to be assigned to a boat.", gives: "Diver: Get assigned to boat"}

  - id: action-own-state
    as: action
    match: >
      (let <things> know $verb=report | (tell | inform | notify) <things> $verb=report | $verb:<verb>)
      (that | if | whether (or not)? | when | @prepositions? (which | what) (@periods | dates | times))? (i | we)
      (@be | am | @contractions | will | can | @have | going to)* $object:@state_nouns ~<infinitive>
      (<closed> | ~~@prepositions) <token>*
    emit: *noun-for
    examples:
      - {text: "As a juror, I want to let the clerk know that I will be late.", gives: "Juror: Report delay"}
      - {text: "As a juror, I want to enter on which days I am available.", gives: "Juror: Enter availability"}

  - id: action-which
    as: action
    about: To ask which things are so is to view those that are.
    match: >
      <seeing> (<which-things> | how many $state=number_of of? $object:<nouns> | how much (of
      | ~<determiner>) $object:<nouns>)
      ((there? (are | is) there? | (i | we) have) <closed> | <predicate> | ~~(<infinitive> ~<closed>) ~(to be)
      | ~~<person> <relative>
      | $gist=for <subject-gist> | it <finite> <remainder>) <rest>
      | <seeing> @prepositions <which-things> (~~(<nouns> <auxiliary>+ <denial>) <owned-state>
      | $gist=of <subject-gist> | <relative>) <rest>
      | <seeing> how many $state=number_of of? $object:<nouns> <remainder>
    emit: *named
    examples:
      - {text: "As a tutor, I want to see which essays I have marked.", gives: "Tutor: View marked essays"}
      - text: As a ranger, I want to know how many permits were issued.
        gives: "Ranger: View number of issued permits"

  - id: action-question
    as: action
    match: >
      (~~@knowing | ~(<verb> <own-condition>)) (~~@knowing <seeing> <nominal>
      | (<asking> | @viewing <listing> $verb=check) ~<idle-condition> <asked>)
      | ~~(@knowing | make sure | be sure | ensure | verify | confirm) <asking> ~~(no? <thing> <auxiliary>) <fact>
    emit: *named
    examples:
      - {text: "As a guest, I want to know if the sauna is free.", gives: "Guest: Check sauna availability"}

  - id: action-let-know
    as: action
    match: >
      (let $object:<things> know | keep $object:<things> (informed | posted)) $verb=inform
      (<padding>* (<news> | ~~<person> <remainder>))? <rest>
    emit: *named
    examples:
      - text: As a guide, I want to let the group know about delays.
        gives: "Guide: Inform group about delays"

  - id: action-keep-current
    as: action
    match: keep $object:<things> (up to date | up '-' to '-' date | updated | current) $verb=update <rest>
    emit: *named
    examples:
      - {text: "As a clerk, I want to keep the price list up to date.", gives: "Clerk: Update price list"}

  - id: action-list-of
    as: action
    about: To view a list of things is to view them.
    match: "@viewing $verb=view <listing> <named-object>"
    emit: *named
    examples:
      - {text: "As a vet, I want to get a list of all sick calves.", gives: "Vet: View sick calves"}

  - id: action-get-done
    as: action
    match: (have | get) $verb=get $object:(<things> @services) <rest>
    emit: *named
    examples:
      - {text: "As a tenant, I want to have the boiler repaired.", gives: "Tenant: Get boiler repaired"}

  - id: action-have
    as: action
    match: ~@verb_names (have | (get | be given | be provided with | be offered) ~~<device>) <wanted>
    examples:
      - {text: "As a pilot, I want to have a weather map.", gives: "Pilot: View weather map"}

  - id: action-fields-of
    as: action
    match: >
      <verbs> <nouns> (',' <nouns>)+ <joint> ~<next-action> <nouns> (of | for) $state=details_of $object:<nouns> <rest>
    emit:
      use_case: {actor: $actor, performer: $performer, verb: $verb, object: $state $object}
    examples:
      - text: As a curator, I want to edit the title, year and size of a painting.
        gives: "Curator: Edit details of painting"

  - id: action-entitle
    as: action
    match: (give | grant | offer | provide) $object:<things> with? <determiner>* @means ~~to $verb=allow <rest>
    emit: *named
    examples:
      - {text: "As an owner, I want to give cooks the right to buy fish.", gives: "Owner: Allow cooks to buy fish"}

  - id: action-give
    as: action
    match: >
      ~(@verb_names ~~<determiner>) $verb:@giving $link=to $topic:<nouns> ~~<determiner> $object:(<object> | <things>)
      (to ~~<determiner> <token>*)? <rest>
    emit:
      use_case: {actor: $actor, performer: $performer, verb: $verb, object: $object $link $topic}
    examples:
      - {text: "As an agent, I want to send the owner a quote.", gives: "Agent: Send quote to owner"}

  - id: action-urge
    as: action
    match: >
      ($verb:(let | help) $object:(<determiner>* <word> <noun>? ~~VERB <clause>)
      | $verb:@telling $object:<things> <padding>* <news>) <rest>
    emit: *named
    examples:
      - {text: "As a tutor, I want to let pupils take over a lesson.", gives: "Tutor: Let pupils take over lesson"}

  - id: action-make-possible
    as: action
    match: (make | makes) it (possible | easy | easier) (for (<me> | <performers>))? ~~to <actions>
    examples:
      - text: As a tutor, I want to make it possible for pupils to hand in essays.
        gives: "Pupil: Hand in essays"

  - id: action-for-errand
    as: action
    about: A call says nothing without what it is for.
    match: $verb:@contacting $object:<things> <padding>* in order $particle:(to <clause>) <rest>
    emit: *named
    examples:
      - text: As a guest, I want to phone the desk in order to book a taxi.
        gives: "Guest: Phone desk to book taxi"

  - id: action-for-others
    as: action
    about: Nor does a page or a channel.
    match: <verbs> $object:(<determiner>* (@devices | @means)) <padding>* <use>
    emit: *named
    examples:
      - text: As a warden, I want to create a page so that campers can report litter.
        gives: "Warden: Create page to report litter"

  - id: action-for-purpose
    as: action
    match: (~~@viewing ~have <verbs> $object:<things> | $verb:@intransitive) <padding>* <purpose>
    emit: *named
    examples:
      - {text: "As a member, I want to log in to see my bills.", gives: "Member: Log in"}

  - id: action-on-thing
    as: action
    match: >
      (~~@verb_names | ~@stative) <verbs> <me>? (only | just | @padding_phrases
      | ~~(<adverb> <determiner>) <adverb>)? <named-object>
    emit: *named
    examples:
      - text: As a librarian, I want to add, edit or remove a book.
        gives: ["Librarian: Add book", "Librarian: Edit book", "Librarian: Remove book"]
      - {text: "As a rider, I want to keep track of the trips that I have booked.", gives: "Rider: Track booked trips"}
      - {text: "As a packer, I want to ask permission to leave.", gives: "Packer: Ask permission to leave"}
      - {text: "As a packer, I want to shut down the belt.", gives: "Packer: Shut down belt"}
      - {text: "As a packer, I want to open the till.", gives: "Packer: Open till"}
      - {text: "As a packer, I want to print the Q&A sheet.", gives: "Packer: Print Q&A sheet"}
      - text: As a packer, I want to sign up for and cancel shifts.
        gives: ["Packer: Sign up for shifts", "Packer: Cancel shifts"]

  - id: action-alone
    as: action
    match: >
      (~~@verb_names | ~@stative)
      (~@intransitive $verb:(<verb> (and | or) ~@intransitive <next-verb>) ~~@prepositions
      | $verb:<verb> '/' $verb:<verb> | <verbs>)
      ($object:<me> ~~(as | to) | <me>? $object:(<particle> | @trailing <closed>)?) ~(<determiner> ~@periods) <rest>
    emit: *named
    examples:
      - {text: "As a member, I want to log in.", gives: "Member: Log in"}
      - {text: "As a runner, I want to sign myself up for a race.", gives: "Runner: Sign up for race"}

  - id: action-as-written
    as: action
    about: What no other statement reads stays as it is, up to the first place where it may be cut.
    match: (~~@verb_names | ~@stative) <verbs> $object:(<token> <up-to-cut>) <rest>
    emit: *named
    examples:
      - {text: "As a host, I want to make it big in catering.", gives: "Host: Make it big in catering"}

  - id: further-action-on-it
    as: further-action
    about: '"It" is the object of the action before.'
    match: >
      <verbs> (it ~(possible | clear | easy | easier) | them | (my | our | their) own <closed>) $object=^object
      $particle:<particle>? <rest>
      | (have | get) (it | them) $verb=get $object=^object $particle:(PARTICIPLE <particle>?) <rest>
    emit: *named
    examples:
      - text: As a writer, I want to save a draft and share it with my editor.
        gives: ["Writer: Save draft", "Writer: Share draft with editor"]

  - id: further-action-with-it
    as: further-action
    match: <verbs> $earlier=^object $object:<things> $link:(@binding | @circumstantial) (it | them) <rest>
    emit:
      use_case: {actor: $actor, performer: $performer, verb: $verb, object: $object $link $earlier}
    examples:
      - {text: "As a tutor, I want to form a class and add pupils to it.", gives: "Tutor: Add pupils to class"}

  - id: own-action
    as: own-action
    about: Of a thing, these verbs tell a state. Only who says "I want to" means a goal.
    match: >
      $verb:include $object:<object> <rest>
      | be @able (in | into | on | onto | inside) $verb=access $object:<object> <rest>
      | ~@verb_names $verb:be ~(@able | PARTICIPLE | @notice_names | @qualities)
      $object:(<adjective>? @prepositions ~<manner> <phrase-object>) <rest>
    emit: *named
    examples:
      - {text: "As a critic, I want to include a photo.", gives: "Critic: Include photo"}
      - {text: "As a critic, I want to be allowed in the press room.", gives: "Critic: Access press room"}
      - {text: "As a critic, I want to be visible to editors.", gives: "Critic: Be visible to editors"}

  # What a story wants, other than to act.

  - id: wanted-means
    as: wanted
    about: A page where I can do something is for doing that, and a tool that does something is for having it done.
    match: >
      (<thing> (@circumstantial <nouns>)? ','? <whereby> | <device> <whereby-others>
      | ~<system> <device> <padding>* to) <actions>
      | (a | an) (@devices | @means) ','? so that? (i | we) <modal> <actions>
      | <device> <padding>* (that | which) (<modal> | ~~VERBS | ~~<adverb>) <adverb>* ~@be <service>
      | <device> <padding>* (where | @prepositions which) <wanted-clause>
    examples:
      - {text: "As a nurse, I want a screen where I can record doses.", gives: "Nurse: Record doses"}
      - {text: "As a nurse, I want a page on which patients can order meals.", gives: "Patient: Order meals"}
      - {text: "As a nurse, I want a tool that converts doses.", gives: "Nurse: Convert doses"}
      - {text: "As a nurse, I want one place where all charts are stored.", gives: "Nurse: Store charts"}

  - id: wanted-object
    as: wanted
    about: A form that I can sign is for signing.
    match: >
      $object:<thing> (that | which)? (i | we | <performers>) <modal> <adverb>* ~use
      $verb:(<verb> ~@prepositions | <verb> @prepositions) <closed> <rest>
    emit: *named
    examples:
      - {text: "As a nurse, I want a checklist which my trainees can fill in.", gives: "Trainee: Fill in checklist"}

  - id: wanted-quality
    as: wanted
    match: >
      that? (<system> | <determiner>* <word>* @quality_nouns) (to | that | which | <modal>)? <adverb>* <quality-wished>
      | that? <thing> ((that | which) (~to ANY)+ ~~to)? (to | that | which)? (@be | load | loads | stay | remain)
      (kept | stored)? <adverb>* ~@shown @qualities
      | <thing> (as @qualities as possible | (kept | stored)? (encrypted | securely | safely) ~<noun> | kept @qualities)
      | (less | fewer) <nouns>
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
    match: >
      that? (<system> (to | that | which | <modal> | ~~(VERB | VERBS | <adverb>))
      | the @system_words ~~(@actions <word> | VERB <determiner>)) (<adverb> | be able to)* <service>
    examples:
      - {text: "As a payer, I want the app to calculate the tax.", gives: "Payer: Calculate tax"}

  - id: wanted-of-others
    as: wanted
    about: The one who is to act is the actor, if that is a role.
    match: >
      (that | for)? <performers>
      ((to | <modal>)? <adverb>* ~~<ability> | can | to ~(be | have | @shown | show | display | contain | include))
      ~(<lead-in> be ~@able) <actions>
      | <wanted-clause> | that <performers> ~~(VERB | VERBS) <actions>
      | ~~(<determiner> <word> ~PARTICIPLE VERB (a | an | the) <nouns> ~<verb-form>) <performers> <actions>
    examples:
      - {text: "As a landlord, I want tenants to be able to report damage.", gives: "Tenant: Report damage"}
      - {text: "As a landlord, I want to have the tenant sign the lease.", gives: "Tenant: Sign lease"}

  - id: wanted-shown
    as: wanted-clause
    match: >
      that? $verb=view ($object:<things> (@circumstantial <nouns>)? (to | <modal>)? @be? <adverb>* @shown ~<noun>
      | <thing> (to | <modal>) <adverb>* @showing <me>? (<asked> | $object:<object>)) <rest>
    emit: *named
    examples:
      - {text: "As a diner, I want allergens to be shown.", gives: "Diner: View allergens"}

  - id: wanted-done
    as: wanted-clause
    match: >
      that? $object:<things> (<phrase>+ ~~((to | <modal>) be) | @circumstantial <nouns>)?
      ((to | <modal>)? (be able to)? (@be | get | gets))? <adverb>*
      (sent to <me> $verb=receive | $verb=get $particle:@services
      | ~(@not_nouns | ~(made | taken) @light_participles)
      $verb:(PARTICIPLE (@goal_particles | in ~~(by | <closed>))? | ~~<adjective> @verb_names)) <rest>
    emit: *named
    examples:
      - {text: "As an auditor, I want the entries to be sorted by date.", gives: "Auditor: Sort entries by date"}
      - text: As an auditor, I want bills older than two years to be archived.
        gives: "Auditor: Archive bills older than two years"
      - {text: "As an auditor, I want the archive to be searchable.", gives: "Auditor: Search archive"}

  - id: wanted-thing
    as: wanted
    about: The table `thing_verbs` has the verb that stands for "have".
    match: >
      (<listing> | <insight>) $verb=view <asked>
      | (access to $verb=access
      | <determiner>* <quality>* (@listings | page | screen) (of | with | showing | listing) $verb=view
      | <insight> $verb=view | $verb=have)
      ($object:<notice> <occasion>? | $object:<object> ~(to be)) <rest>
    emit: *named
    examples:
      - {text: "As a manager, I want a sales dashboard.", gives: "Manager: View sales dashboard"}
      - text: As a patient, I need reminders of my appointments.
        gives: "Patient: Receive reminders of appointments"

  # What the system is to do for the actor.

  - id: service-enable
    as: service
    match: "@enabling <me> <actions> | (give | offer | provide) <me>? with? ~~<means> <actions>"
    examples:
      - {text: "As a fan, I want the app to let me swap tickets.", gives: "Fan: Swap tickets"}

  - id: service-notify
    as: service
    match: ~~(VERB | VERBS) $object:@notice_names <me> $verb=receive <occasion>? <rest>
    emit: *noun-for
    examples:
      - text: As a gardener, I want the app to remind me to water the beds.
        gives: "Gardener: Receive reminder to water beds"

  - id: service-supply
    as: service
    match: >
      ((show | shows | display | displays | tell | tells | list | lists) <me>? $verb=view
      | (suggest | suggests | recommend | recommends) <me>? $verb=get $state=suggested
      | (remember | remembers) $verb=save | @supplying <me> with? $verb=receive)
      ($object:<notice> <occasion> | (<determiner>* @listings of)? ($object:<object> | <asked>)) <rest>
    emit: *named
    examples:
      - text: As a commuter, I want the system to show me the next departures.
        gives: "Commuter: View next departures"

  - id: service-other
    as: service
    match: (have | has | offer | provide | support | include) <wanted> | <action>
    examples:
      - {text: "As a cashier, I want the system to offer a price lookup.", gives: "Cashier: Use price lookup"}
