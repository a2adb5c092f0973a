# The English of `usecases`. A user's rule file with `for: usecases` adds to any of these by name.
version: 2
for: usecases

words:
  # Who can act. In a story or after "shall allow" any role can; in "X can ..." it must be listed or end like one.
  people: [accountant, admin, administrator, adult, agent, alumnus, analyst, anyone, applicant, architect, artist,
    assistant, athlete, attendant, boss, captain, candidate, chair, chef, chief, child, citizen, clerk, client, coach,
    colleague, consultant, cook, crew, delegate, doctor, executive, expert, fan, friend, guard, guest, guide, head,
    host, judge, lead, mechanic, member, nurse, official, parent, participant, patient, patron, person, personnel,
    pilot, principal, professional, public, pupil, recipient, relative, representative, resident, respondent, secretary,
    someone, staff, steward, student, superuser, sysadmin, team, tenant, user, vet, witness, everyone, landlord,
    merchant, correspondent, contestant, president, superintendent, company, organisation, organization, supplier]
  person_endings: [er, or, ist, ee, ian, man, eer]
  not_people: [order, folder, number, server, computer, printer, container, register, filter, letter, paper, offer,
    answer, transfer, chapter, semester, quarter, parameter, counter, meter, timer, reminder, header, footer, banner,
    browser, router, scanner, controller, cluster, layer, tier, center, water, voucher, locker, ledger, roster, trailer,
    identifier, character, marker, trigger, buffer, border, corner, matter, newsletter, poster, sensor, error, door,
    floor, motor, color, factor, sector, monitor, processor, generator, elevator, indicator, connector, cursor,
    detector, list, checklist, playlist, wishlist, waitlist, fee, tree, degree, coffee, guarantee]
  # An "anonymous user" is no kind of user: it must not inherit what users may do.
  outsiders: [anonymous, unregistered, unauthenticated, unauthorized, unauthorised, potential, prospective, future,
    former, guest, non, ex, new, logged out, banned, blocked, assistant, deputy, vice, trainee]
  # "A member of the board" is a board member, but "a customer of the shop" is a customer.
  unit_markers: [of, from, in, at, on, for]
  whole_roles: [user, customer, client, visitor, guest, parent, guardian, student, patient, fan, supporter, shopper,
    friend, relative, mother, father]
  # A description's actor with one of these is a remark, and no name.
  not_in_roles: [who, which, that, is, are, has, have, every, all, or, when, if]
  no_parents: [person, people, someone, anyone]
  departments: [sales, marketing, research, health, safety, food, finance, accounts, learning, training, quality, risk,
    strength, shipping, planning, development, operations, events, ui, ux, it, hr, qa]
  system_words: [system, app, application, website, web site, site, platform, software, portal, webapp, web app,
    database]
  system_kinds: [mobile, web, online, new, whole, entire, same, current, proposed]

  # Left out of a name.
  unnamed: [a, an, the, my, our, your, his, her, its, their, his/her, all, each, every, any, some, this, these, those,
    only, various, specific, certain, particular, individual, respective, given, existing, both, entire, whole, desired,
    corresponding, appropriate, necessary, relevant, proper, quick, simple, easy, clear, nice, good, great, handy,
    convenient, comprehensive, complete, accurate, useful, helpful]
  unnamed_adverbs: [currently, already, actually, really, exactly, easily, quickly, also, just, else, still, previously]
  personal: [i, me, my, mine, myself, we, us, our, ours, ourselves, they, them, he, she, him]
  subjects: [i, we, they, he, she]
  subordinators: [whenever, that, which, who, whom, whose, where, when, why, how, what, whether, if, because, while,
    unless]
  conditional: [when, whenever, if, because, while, unless]
  # A name ends in none of these, unless it is the verb's particle.
  name_links: [of, for, with, per, in, on, at, to, from, by, into, onto, between, about, under, through, via, within,
    against, over, as, during, across, among, regarding, concerning, without, before, after, until, upon, since, than,
    towards, and, or, and/or]
  unfinished: [but, so, that, which, whether, if, when, where, is, are, am, be, was, were, been, being, has, have, had,
    do, does, did, can, cannot, could, may, might, must, shall, should, would, not, the, a, an, based, according,
    related]
  indefinites: [everything, everybody, everyone, anyone, anything, someone, somebody, something, those]
  paired: [from to, between and, between or, "with ,", "for ,"]
  end_particles: [in, on, over, through]
  # A long name does without "amount of". It turns "price of fuel" round, but not "part of trip".
  measures: [amount of, amounts of, quantity of, quantities of, total of, sum of, list of, set of, range of, variety of,
    display of, overview of, kind of, kinds of, types of, piece of, pieces of, series of, option for, option of]
  partitives: [part, number, copy, end, start, rest, out, instead, case, means, front, top, risk, point, period, lot,
    proof, example, way, charge, one, member, half, percentage, ahead, couple,
    group, subset, side, middle, bottom, majority, choice, level]
  # Before one of these, such a word is no determiner or praise.
  phrase_starts: [to, for, in, on, at, with, by, from, who, which, what, that, when, if, how]
  before_periods: [this, every, each, all]
  after_unnamed: [of, and, or]
  # "Head of sales" is "sales head".
  head_first: [of]
  # Names that differ only in these ask for the same thing.
  unkeyed: [different, multiple, several, own, new, another, current, personal, available, detailed, full, other, for,
    in, on, about, with]

  wanting: [want, wants, wanted, wanna, need, needs, like, love, wish, expect, require, prefer, desire, hope, intend,
    demand, request, aim]
  hedges: [would, "'d", also, really, just, then, do, only, still, will, may, might, often, sometimes, now, further]
  enabling: [allow, allows, enable, enables, permit, permits, let, lets, help, helps, empower, authorize, authorise,
    allowing, enabling, letting, helping]
  able: [able, allowed, permitted, enabled, capable, authorized, authorised, entitled, free]
  # "A way to pay" asks for paying.
  means: [ability, option, options, possibility, opportunity, chance, capability, capacity, right, rights, permission,
    way, ways, means, choice, freedom, flexibility, power, authority, functionality, facility, function]
  devices: [method, mechanism, feature, button, link, page, screen, form, tool, interface, place, space, section, tab,
    menu, avenue, platform, system, app, application, portal, channel, area, module, process, forum, field]
  viewing: [see, view, know, check, find out, look at, look up, display, show, get, have, access, consult, review,
    browse, browse through, look through, scroll through, go through, obtain, retrieve, be shown, have access to]
  knowing: [see, view, know, check, find out, be shown, be told, learn, understand, look up, determine, identify,
    get to know, discover, find, be aware of, get an overview of, have an overview of, have insight into,
    get insight into, have insight in, get insight in, get an idea of, have an idea of, look at]
  giving: [send, give, offer, show, assign, grant, email, award, provide, lend, pay, leave, write, issue, ask]
  telling: [show, tell, ask, teach, inform, notify, remind, warn, alert, signal]
  before_questions: [checks, shows, tells, ask, asks, indicate, indicates, verify, verifies, happens]
  contacting: [call, phone, text, email, e-mail, mail, message, contact, scan]
  # Unlike "quickly", these can be what a story asks for.
  modes: [offline, anonymously, remotely, in bulk]
  supplying: [send, sends, email, emails, give, gives, provide, provides, offer, offers]
  showing: [show, display, list, contain, include, have, indicate]
  performing: [load, loads, work, works, run, runs, perform, respond, responds, scale]
  # Verbs of a state, which is no goal.
  stative: [be, have, contain, consist, belong, comprise, include, exist, own, remain, occur, happen, differ, vary,
    depend, cost, last, take place]
  intransitive: [log in, log out, log on, log off, login, logout, sign in, sign out, sign up, signup, register,
    check in, check out, checkout, go, come, return, authenticate, go back, reply, respond, subscribe, unsubscribe]
  phrasal: [log in, log on, sign in, sign on, check in, fill in, opt in, clock in, hand in, turn in, turn on, switch on,
    zoom in, plug in, key in, type in, put in, take over, hand over, carry over, try on, pass on, swipe in, punch in,
    drag and drop, copy and paste, log in and out, check in and out, clock in and out, zoom in and out, turn on and off,
    turn on or off, opt in or out, opt in and out]
  goal_particles: [up, out, off, down, back, away]
  # After "and", these start another action although they are nouns too.
  actions: [add, edit, view, update, change, delete, remove, create, get, make, set, send, save, share, print, export,
    import, download, upload, search, filter, sort, select, check, track, pay, cancel, book, assign, mark, keep, find,
    leave, give, take, rate, review, scan, register, reset, compare, read, write, show, display, open, close, access,
    use, contact, invite, join, reject, decline, block, post, publish, submit, record, store, plan, schedule, order,
    report, request, buy, put, move, copy, link, start, stop, return, archive, monitor, log, sign, reserve, renew]
  light_participles: [made, done, did, had, got, gotten, taken, took, put, been, given, gave, going, being, having,
    used, located, based, related, associated, involved, needed, wanted, created, interested, supposed, about, able,
    responsible]
  goal_adverbs: [also, always, only, just, then, again, first, still, even, easily, automatically, optionally, quickly,
    directly, manually, simply, better, fast, faster, online, offline, later, now, once, already, currently, more, most,
    very, too, anonymously, remotely, securely, instantly, periodically, further, either, both, at least, at any time,
    in advance, beforehand, exactly, upfront, right away, at a glance, in real time, in real-time, free of charge,
    myself, ourselves]
  # These end a noun phrase, unless a noun follows.
  trailing: [afterwards, online, offline, today, tomorrow, tonight, yesterday, daily, weekly, monthly, yearly, everyday,
    anytime, anywhere, everywhere, first, last, next, later, earlier, early, late, fast, faster, quicker, easier,
    better, best, back, down, right, well, home, nearby, near, close, together, beforehand, ahead, upfront, live,
    instead, straight, overnight, left, available, possible, due, asap, real-time, realtime, alone, prior, side, step,
    even, still, less, enough]
  not_nouns: [regarding, concerning, showing, displaying, listing, indicating, describing, detailing, stating, telling,
    explaining, depending, according, based, related, around, near, along, behind, beside, towards, toward, throughout,
    whenever, wherever, off, anything, anybody, somebody, everybody, am, versus, vs, plus, except, above, below, till,
    outside, ourselves, cannot, ie, eg, etc, allowing, enabling, letting, belonging, matching, beyond, thus, therefore,
    hence]
  determiners: [a, an, the, my, our, your, his, her, its, their, his/her, his or her, own, all, each, every, any, some,
    this, these, those, another, other, both, various, multiple, several, numerous, more, many, most, only, just, same,
    all of, some of, one of, any of, each of, one or more, one or more of, a few, a lot of, lots of, at least one,
    up to, a number of, a set of, a variety of, a range of, a couple of]
  kinds: [type, types, kind, kinds, sort, sorts]
  listings: [list, lists, listing, table, display, view, overview]
  # A name that ends in one of these says too little without the phrase that follows.
  vague_nouns: [directions, instructions, information, info, data, detail, details, list, overview, summary, status,
    statistics, stats, history, report, reports, notification, notifications, alert, alerts, reminder, reminders,
    warning, warnings, message, email, emails, update, updates, feedback, suggestion, suggestions, recommendation,
    recommendations, result, results, insight, insights, access, option, options, setting, settings, preference,
    preferences, number, amount, time, date, request, requests, change, changes, confirmation, tips, advice, help,
    support, limit, limits, note, notes, record, records, progress, interest, availability, money, credit, points,
    estimate, indication, permission, permissions, position, rank, ranking, score, scores, place, spot, days, hours,
    dates, times, criteria, rules, target, targets, trend, trends, pattern, patterns, difference, differences, moment,
    period, way, day, people, things, items, everything, everybody, everyone, anyone, someone, something, those, ones,
    notice, text, sms]
  # A name does not end in one of these, if the text goes on to say which.
  leading_nouns: [time, times, moment, period, way, day, days, case, event, people, things, everything, everybody,
    everyone, anyone, someone, something, those, ones, place, places, sequence]
  notices: [alarm, notification, notifications, alert, alerts, reminder, reminders, warning, warnings, message,
    messages, email, emails, e-mail, update, updates, feedback, confirmation, sms, text, notice, signal]
  # A phrase that starts with one of the first belongs in the name; one with the second tells namesakes apart.
  binding: [to, from, into, onto, with, by, per, as, about, between, against, regarding, concerning, among, out of,
    based on, according to, related to, depending on, than, towards, of, off]
  circumstantial: [for, in, on, at, via, through, within, during, over, across, under, near, around, using, inside,
    throughout, outside, above, below, along, behind, next to, close to, instead of, except]
  limits: [before, after, until, till, without, unless, even if, even when, as long as]
  # These start a phrase about the noun before them, although the dictionary does not tell.
  participle_starts: [containing, including, using, named, called, following, representing, consisting]
  # "If needed" and "that I have" add nothing to a goal.
  idle_conditions: [needed, necessary, required, possible, desired, applicable, appropriate, want, need, like, wish,
    choose]
  idle_relatives: [have, want, own, created, made, added, entered, wish, placed, need, got, put, took]
  # What has done this is now so: "cards that have expired" are "expired cards".
  resulting: [expired, failed, changed, finished, ended, closed, started, returned, arrived, completed, lapsed, stopped,
    broken, passed, registered, enrolled, subscribed, graduated, retired, left, paid, come, shown, responded, replied]
  lasting: [waiting, missing, pending, remaining, outstanding, ongoing, upcoming, due, full, ready, late, empty, used]
  empty_verbs: [doing, looking, make, makes, take, takes, do, does, get, gets, give, gives, go, goes, went, come, comes,
    came, put, puts]
  # A question that starts with one of these may stay, if it is very short and has no noun.
  brief_questions: [whether, if, who, what, which]
  fact_openers: [whether, if, when, whenever, that, once, before, after, as, in, every, each]
  # What one earns is one's earnings.
  yielding: [earn, earns, earned, owe, owes, owed, think, thinks, thought, say, says, said, wrote, written, answered,
    need, needs, expect, expects, require, requires, prefer, prefers, bought, proposed, suggested, suggests, means,
    mean, contains, contain, costs, cost, changed, decided, ordered, paid, saved, sold, spent]
  # These verbs are their own nouns.
  verbal_nouns: [change, start, end, stop, return, repair, test, update, review, visit, transfer, request, release,
    reply, vote, drop, increase, decrease, rise, progress, cost, check, order, refund, upload, download, report, delay,
    sale, access, launch, exit, crash, leak, work, move, comment, export, import, audit, scan, purchase]
  padding_phrases: [in time, on my behalf, for me, all at once, of my preference, in one view, in one overview,
    in one screen, on one screen, on one page, side by side, at the moment, of my choice, of my choosing, right now,
    at all times, at the same time, at a time, by default, in total, so far, as well, or not, etc, and so on, yet,
    on my own, one by one, if any, together]
  # A phrase that ends in one of these says when or how, not what.
  manner_words: [time, times, moment, click, clicks, tap, glance, way, manner, real-time, go, fly, future, basis,
    fashion, hassle, effort]
  bare_manner_words: [advance, once, place, ease, order, demand, detail, general, person, total, full, mind]
  times: [time, times, moment, point, date, dates, day, days, hour, hours]
  periods: [minute, minutes, hour, hours, day, days, week, weeks, month, months, year, years, night, morning, evening,
    season]
  # These verbs say too little without the phrase that follows their object.
  open_verbs: [put, keep, place, filter, filter out, exclude, hide, sort, search, search for, look up, find, group,
    spend, save, store, rank, vote, base, hold, register, enrol, enroll, nominate, assign, link, attach, move, transfer,
    allocate, connect, forward, compare, divide, split, convert, mark, give, invite, ask, remind, allow, permit, enable,
    require, force, encourage, tell, prompt, prevent, stop, restrict, limit, notify, inform, alert, warn, call, phone,
    text, email, message, contact, match, replace, provide]
  # Somebody else does these, so the actor only gets them done.
  services: [delivered, shipped, repaired, fixed, cleaned, packed, wrapped, picked up, collected, prepared, refunded,
    reimbursed, brought, replaced]
  qualities: [fast, quick, easy, simple, secure, safe, reliable, responsive, intuitive, user-friendly, user friendly,
    usable, stable, scalable, robust, performant, attractive, beautiful, modern, consistent, compatible, compliant,
    pleasant, efficient, accessible, appealing, clean, friendly, smooth, seamless, great, good, nice, mobile-friendly,
    maintainable, private, confidential, encrypted, protected]
  quality_nouns: [ui, ux, interface, experience, design, layout, look, performance, usability, security, speed, uptime,
    reliability, navigation]
  shown: [shown, displayed, visible, listed, presented, available, viewable, accessible, appear, show up, pop up]
  # Words of the template, against which a slip of the pen is checked.
  template_words: [want, able, would, like, need, shall, allow, system, should]
  genitive: ["'s"]
  contractions: ["'ve", "'m", "'re"]
  apostrophes: ["'"]
  quote_marks: ['"', “, ”, ‘, "'", «, »]

tables:
  default_names: {system: System, aspect: status}
  # What a name says in place of these words.
  shorter: {for each: per, for each of: for,
    a different: another, a single: one, was not able to: could not, were not able to: could not, for every: per,
    each other: each other, am not able to: cannot, is not able to: cannot, are not able to: cannot, am able to: can,
    is able to: can, are able to: can, whether or not: whether, would like to: want to, with regard to: about,
    with regards to: about, as soon as: when, every time: when, each time: when, whenever: when,
    that have not been: not, that has not been: not, which have not been: not, a few: a few, which of: which,
    more than one: additional, is going to be: will be, is allowed to: may, are allowed to: may,
    who else: who, by means of: by, in comparison with: against, together with: with,
    have to be: must be, has to be: must be, need to be: must be, needs to be: must be,
    is not allowed to: may not, are not allowed to: may not, that shows: showing, which shows: showing,
    that shows me: showing, which shows me: showing, that contains: with, which contains: with, how many of: how many}
  # What a name says in place of the text's verb.
  verb_names: {see: view, know: view, look at: view, have a look at: view, take a look at: view, find out: view,
    find out about: view, know about: view, learn about: view, be shown: view, be told: view, be presented with: view,
    be aware of: view, be made aware of: view, show me: view, keep track of: track, keep a track of: track,
    keep an eye on: monitor, keep a record of: record, keep records of: record, keep up with: follow, access to: access,
    have access to: access, get access to: access, gain access to: access, have full access to: access,
    have easy access to: access, have quick access to: access, get rid of: remove, make use of: use,
    take care of: handle, take part in: join, get in touch with: contact, get in contact with: contact,
    reach out to: contact, make changes to: edit, have control over: control, have control of: control,
    browse through: browse, look through: browse, scroll through: browse, go through: review, go over: review,
    search through: search, click on: select, click: select, tap on: select, tap: select, get an overview of: view,
    have an overview of: view, have insight into: view, get insight into: view, gain insight into: view,
    have insight in: view, get insight in: view, gain insight in: view, gain insights into: view,
    get insights into: view, have insights into: view, crud: manage, lay: lay, check-in: check in, back-up: back up,
    be given: receive, be sent: receive, be offered: receive, be provided with: receive, be provided: receive,
    be recommended: receive, be awarded: receive, be granted: receive, make sure: ensure, be sure: ensure,
    have a say in: influence, have the choice between: choose between, have a choice between: choose between,
    be in control of: control, be in charge of: manage, be responsible for: manage, get an idea of: view,
    have an idea of: view, keep a log of: log, keep a list of: list, get a sense of: view, login: log in,
    logout: log out, log into: log in to, sign into: sign in to, signup: sign up, setup: set up, checkout: check out,
    lookup: look up, backup: back up, look for: search for, search for: search for, creation of: create,
    deletion of: delete, removal of: remove, addition of: add, modification of: modify, registration of: register,
    cancellation of: cancel, submission of: submit, selection of: select, management of: manage,
    generation of: generate, be part of: join, be a part of: join, be a member of: join, become a member of: join,
    become part of: join, put together: compose, say: indicate, make it clear: clarify, make known: indicate,
    decide: choose, decide on: choose, synced: sync,
    searchable: search, editable: edit, sortable: sort, filterable: filter, downloadable: download, printable: print,
    exportable: export, configurable: configure, customizable: customize, customisable: customise, shareable: share,
    adjustable: adjust}
  # Verbs that ask for the same thing.
  same_verbs: {display: view, show: view, check: view, consult: view, read: view, access: view, modify: edit,
    change: edit, update: edit, alter: edit, amend: edit, adjust: edit, remove: delete, erase: delete, add: create,
    make: create, set up: create, choose: select, pick: select, get: receive, obtain: receive, search for: search,
    find: search, look up: search, sign in: log in, log on: log in, sign on: log in, sign out: log out,
    log off: log out, sign up: register, purchase: buy, enroll: enrol, reserve: book, input: enter, fill out: fill in,
    monitor: track}
  # Short forms of a role or a thing.
  same_nouns: {admin: administrator, sysadmin: system administrator, info: information, detail: information,
    dev: developer, rep: representative, mgr: manager, app: application, someone: user, anyone: user, everyone: user,
    somebody: user, organiser: organizer, counsellor: counselor, adviser: advisor, traveller: traveler,
    organisation: organization, favourite: favorite, stat: statistic, photograph: photo, staff member: staff,
    member of staff: staff, end user: user, tech: technician, prof: professor, exec: executive, mod: moderator}
  # What one gets who is notified, warned or reminded.
  notice_names: {notified: notification, informed: notification, told: notification, alerted: alert, warned: warning,
    reminded: reminder, updated: updates, up to date: updates, up-to-date: updates, emailed: email,
    notify: notification, inform: notification, tell: notification, alert: alert, warn: warning, remind: reminder}
  # "Indicate that I am absent" is "indicate absence".
  state_nouns: {absent: absence, not available: unavailability, unavailable: unavailability, available: availability,
    present: presence, attend: attendance, attending: attendance, attended: attendance, not attend: absence,
    cannot attend: absence, cannot come: absence, cannot make it: absence, not attending: absence, not present: absence,
    sick: sickness, ill: illness, injured: injury, interested: interest, participate: participation,
    participating: participation, late: delay, delayed: delay, eligible: eligibility, allergic: allergies,
    kept: retention, in stock: availability, satisfied: satisfaction, valid: validity, free: availability,
    looks: appearance, vacant: availability, occupied: occupancy, full: occupancy, busy: occupancy, ready: readiness,
    complete: completeness, correct: correctness, accurate: accuracy, popular: popularity, profitable: profitability,
    safe: safety, suitable: suitability, compliant: compliance, willing: willingness, worth: value, old: age,
    far: distance, big: size, large: size, heavy: weight, fast: speed, expensive: price, effective: effectiveness,
    successful: success, due: deadline, open: opening, active: activity, reliable: reliability, happy: satisfaction,
    healthy: health}
  # "When the bus arrives" is "bus arrival time".
  event_nouns: {arrive: arrival, come: arrival, come in: arrival, leave: departure, depart: departure, expire: expiry,
    cancel: cancellation, fail: failure, break down: breakdown, break: breakdown, perform: performance,
    compare: comparison, notify: notification, qualify: eligibility, comply: compliance, meet: compliance,
    translate: translation, process: processing, handle: handling, sign off: sign-off, solve: resolution,
    resolve: resolution, book: booking, rank: ranking, rate: rating, score: score, borrow: loan, wait: waiting,
    use: usage, pay: payment, deliver: delivery, pick up: pickup, collect: collection, approve: approval,
    reject: rejection, turn down: rejection, refuse: refusal, accept: acceptance, confirm: confirmation, earn: earnings,
    owe: debt, weigh: weight, answer: answers, respond: response, attend: attendance, participate: participation,
    register: registration, sign up: registration, enrol: enrolment, enroll: enrollment, submit: submission,
    complete: completion, finish: completion, begin: start, take place: start, inspect: inspection, renew: renewal,
    publish: publication, apply: application, donate: donation, propose: proposal, suggest: suggestion, sell: sales,
    buy: purchases, consume: consumption, produce: production, develop: development, grow: growth, improve: improvement,
    think: opinions, say: comments, write: comments, complain: complaints, log in: login, check in: check-in,
    check out: checkout, run out: shortage, receive: receipt, assign: assignment, create: creation, delete: deletion,
    remove: removal, modify: modification, sign: signature, prefer: preferences, need: needs, expect: expectations,
    require: requirements, contain: contents, happen: events, mean: meaning, calculate: calculation, save: savings,
    lose: loss, behave: behaviour, decide: decision, choose: choice, contribute: contribution, miss: absence,
    spend: spending}
  # "Not paid" is "unpaid". "*" is the usual prefix.
  denied_states: {"*": un, valid: invalid, active: inactive, complete: incomplete, completed: incomplete,
    correct: incorrect, eligible: ineligible, arrived: missing, come: missing, shown up: absent, present: absent,
    paid: unpaid, spent: unspent, read: unread, sold: unsold, sent: unsent, seen: unseen, done: unfinished, met: unmet,
    working: faulty, found: missing, received: missing, responded: unresponsive, replied: unresponsive,
    compliant: non-compliant, arrival: absence, attendance: absence, presence: absence, availability: unavailability,
    payment: non-payment}
  # The verb for a thing that is merely wanted, by its last word. "*" stands for any other.
  thing_verbs: {"*": use, dashboard: view, overview: view, summary: view, report: view, history: view, page: view,
    map: view, calendar: view, chart: view, graph: view, statistic: view, stat: view, information: view, info: view,
    detail: view, data: view, list: view, view: view, schedule: view, timetable: view, log: view, table: view,
    ranking: view, leaderboard: view, description: view, picture: view, photo: view, image: view, insight: view,
    breakdown: view, timeline: view, feed: view, result: view, status: view, record: view, documentation: view,
    instruction: view, faq: view, guide: view, catalog: view, catalogue: view, agenda: view, analytics: view,
    price: view, notification: receive, alert: receive, reminder: receive, warning: receive, email: receive,
    message: receive, confirmation: receive, receipt: receive, invoice: receive, update: receive, newsletter: receive,
    reward: receive, suggestion: get, recommendation: get, discount: get, refund: get, help: get, support: get,
    feedback: get, advice: get, tip: get, estimate: get, direction: get, offer: receive, trail: view, version: get,
    route: get, answer: get, explanation: get, indication: get, certificate: get, proof: get, copy: get, preview: view,
    visualization: view, visualisation: view, account: create, profile: manage, backup: make}
  # Why a sentence gives no use case.
  reasons: {quality: "asks for a quality, not for something that an actor does", denial: says what must not happen,
    benefit: gives the reason for a story, no actor: names no actor with a goal,
    no goal: names a role but no goal that could be read, no role: has a subject that is not known as a role,
    no use case: relates things that are no use cases, loose: is loose prose beside the described use cases,
    criterion: is an acceptance criterion, circle: would close a circle,
    unread: "is no story, and says of nobody what they can do"}
