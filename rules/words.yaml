# The English that the engine and the rules know. A user's rule file adds to any of these by name.
version: 1

words:
  # For users: what is always or never a class, whatever the tagger says.
  always_classes: []
  never_classes: [system, software, database, information, data, detail, thing, class diagram, diagram, use case]
  # Last words that only announce attributes.
  never_attributes: [information, data, detail, attribute, property, unique, optional]
  # Those who run any system. The concept network weighs this when it decides whether they are classes.
  operators: [admin, administrator, superuser, sysadmin, webmaster]
  # Only people have these. Kinds of people with two or more attributes in common get a parent.
  personal_data: [first name, last name, given name, family name, surname, forename, full name, nationality]
  # Last words that often add nothing to a class's name. The concept network weighs this when it joins names.
  carriers: [profile, instance, object, entity]
  # Verbs whose -ing form names no class.
  light_verbs: [be, belong, come, do, get, give, go, make, name, open, put, take]
  # Patterns step over these.
  articles: [a, an, the]
  definite: [the]
  indefinite: [a, an, one, another]
  universal: [each, every, per, any]
  modals: [can, could, may, might, must, shall, should, will, would, do, does, did]
  fillers: [each, every, also, always, usually, additionally, then, still, just, only, unique, own, certain, specific,
    particular, different, other, further, furthermore, presumably]
  negations: [not, never, cannot, n't, "no", neither, nor]

  not_negations: [or not, or may not, or might not, not only, not necessarily, not all, not every, not always, not yet,
    no longer, no matter, no ., not need, need not, not just]
  double_negations: [without, unless, until, except, same, twice, another, themselves, itself, himself, herself, both]
  excess: [more, several, multiple, many]
  # A quantity that starts with one of these is silent about its other bound: "at most ten" does not say "or none".
  open_quantities: [at most, up to, no more than, not more than, a maximum of, fewer than, less than, at least,
    a minimum of, no fewer than, no less than, more than, many, several, multiple]
  conditions: [if, when, while, unless, until, once, after, before, who, that, which, whose, as long as, during,
    already]
  clause_ends: [",", ";", ":", ".", "(", ")", but, because, if, when, while, unless, until, so, whereas, although,
    since, which, who, that, whose, and]
  list_starts: [":", "(", including, namely, such]
  list_joints: [",", and, or, /, "&"]
  optional: [optional, optionally, possibly]
  permissions: [may, might]

  pronouns: [i, me, my, mine, myself, we, us, our, you, your, he, him, his, himself, she, her, hers, herself, it, its,
    itself, they, them, their, theirs, themselves, he she, she he, him her, her him, his her, her his, s he, he or she,
    his or her, him or her, this, that, these, those, one, other, another, each, both, latter, former, which, who,
    whose, whom, each other, one another, someone, all, some, any, own]
  plural_pronouns: [they, them, their, these, those]
  possessives: [its, their, his, her, my, our, your]
  be: [is, are, be, was, were, been, being]
  agent_markers: [by]  # before the agent of a passive
  have: [has, have, having, had]
  prepositions: [of, for, with, per, in, on, at, to, from, by, into, between, about, under, through, via, within,
    against, over, as, during, across, among]
  # With the dictionary, these tell English from other languages.
  function_words: [and, or, but, if, than, there, where, what, how, why, whether, such, more, most, many, much, several,
    out, up, without, two, three]

  # No name starts or ends with these.
  never_first: [the, a, an, of, and, or, each, every, whose, whether, optional, unique]
  never_last: [to, of, for, by, with, at, the, a, an, and, or, is, are, has, have, which, that, "(", ",", /]
  adjective_endings: [able, ible, ive, ous, ed]  # for words that the dictionary lacks
  adverb_endings: [ly]
  after_head: [of, for, per]
  not_plural: [series, species, news, status, premises, means, headquarters, gas, lens, canvas, alias, atlas, its, his,
    hers, theirs, this, has, was, goods, savings, analytics, logistics, physics, mathematics, specimen, abdomen,
    chassis]
  # Nouns, and ends of nouns, whose plural the dictionary would cut wrongly.
  plural_adds_s: [tranche, creche, crèche, cliche, brioche, gouache, pastiche, base, carcase, valise, calorie, smoothie,
    selfie, hoodie, newbie, roadie, beanie, onesie, veggie, foodie, auntie, techie, brasserie, sku, cpu, gpu, api, kpi,
    wiki]
  abbreviations: [e.g., i.e., max., min., approx., incl., excl., resp., cf., vs., ca., nr., dr., mr., mrs., ms., prof.]
  # Halves of a pair that shares one head: "start and end date", "place of arrival and departure".
  particles: [in, out, up, off, on, over]  # "check-in" is such a half too
  paired_modifiers: [start, starting, begin, beginning, end, ending, finish, first, last, middle, given, minimum,
    maximum, min, max, arrival, departure, opening, closing, entry, exit, origin, destination, source, target, planned,
    actual, expected, lower, upper, earliest, latest, billing, shipping, delivery, collection, return, issue, expiry,
    creation, modification, birth, death, purchase, sale, home, work, old, new, net, gross, x, y]

  # An attribute that ends in one of these keeps its plural.
  units: [hours, minutes, seconds, days, weeks, months, years, points, credits, stars, metres, meters, kilometres,
    miles, kilometers, centimetres, centimeters, kilograms, grams, litres, liters, euros, dollars]
  # Values that make an unnamed attribute a status, and attributes too vague to name an enumeration alone.
  states: [open, active, inactive, new, done, paid, unpaid, ready, available, draft, sent, lost, complete, in progress]
  state_endings: [ed, ing]
  vague_attributes: [type, kind, status, state, category, level, mode, class, role]

  # Between two names of one class, and after them.
  also_called: [also called, also known as, also referred to as, hereafter, hereinafter, for short, aka, or simply]
  interchangeable: [are used interchangeably, are synonyms, are synonymous, mean same]

  # Phrases that the rules name.
  stored: [stored, recorded, saved, kept, known, noted, registered, logged, captured, tracked, held, maintained]
  consists_of: [consists of, consist of, is composed of, are composed of, is made up of, are made up of,
    is comprised of, are comprised of, is divided into, are divided into, is subdivided into, are subdivided into]
  part_of: [is part of, are part of, be part of, are parts of, forms part of, form part of]
  groups: [groups, aggregates, is a collection of, are collections of, is a group of, are groups of, is a set of]
  kind_of: [kind of, kinds of, type of, types of, sort of, sorts of, form of, forms of, special, special kind of,
    special kinds of, special type of, special types of, special form of, special case of, subclass of, subclasses of,
    subtype of, subtypes of, specialization of, specialisation of]

tables:
  # For users: another word for a class, and the name that the model should use.
  synonyms: {}

  # For use-case descriptions: "in the second step", and the words that an activity adds to the text's.
  step_ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9,
    tenth: 10}
  description_wording: {system: System, failure: "On failure: ", trigger: "Trigger: ", again: again,
    any_step: "at any time: ", at_step: at step, at_steps: at steps, step: step, if: "If "}

  # Slips and short forms, as the grammar should read them.
  respellings: {cant: cannot, ca n't: cannot, ca n’t: cannot, wo n't: will not, dont: do not, doesnt: does not,
    isnt: is not, arent: are not, wont: will not, mustnt: must not, theres: there is, there 's: there is, it 's: it is,
    that 's: that is, atleast: at least, optionaly: optionally, it exists: there are, atmost: at most, upto: up to,
    more then: more than, less then: less than, fewer then: fewer than, has_many: has many, has_one: has one,
    belongs_to: belongs to, "has_many :": has many, "has_one :": has one, "belongs_to :": belongs to, hasmany: has many,
    hasone: has one, belongsto: belongs to, onetomany: one to many, manytoone: many to one, manytomany: many to many,
    onetoone: one to one, consists in: consists of, consist in: consist of, composed by: composed of,
    attribut: attribute, atribute: attribute, atributes: attributes, informations: information, sub class: subclass,
    sub classes: subclasses, gives back: returns, w /: with}

  singulars: {people: person, children: child, criteria: criterion, phenomena: phenomenon, indices: index,
    vertices: vertex, matrices: matrix, mice: mouse, geese: goose, teeth: tooth, feet: foot, alumni: alumnus,
    curricula: curriculum, analyses: analysis, diagnoses: diagnosis, theses: thesis, bases: base, axes: axis,
    salespeople: salesperson, grandchildren: grandchild}

  # The class that a verb names, where that is not its -ing form.
  verb_nouns: {add: addition, allocate: allocation, apply: application, appoint: appointment, approve: approval,
    assess: assessment, assign: assignment, attend: attendance, bid: bid, borrow: loan, buy: purchase, comment: comment,
    choose: choice, comprise: item, consist: item, consume: consumption, contain: item,
    contribute: contribution, deliver: delivery, donate: donation, employ: employment, enrol: enrolment,
    enroll: enrollment, enter: entry, evaluate: evaluation, hire: hire, include: item, inspect: inspection,
    install: installation, invest: investment, invite: invitation, involve: involvement, join: membership, lease: lease,
    lend: loan, measure: measurement, offer: offer, order: order, own: ownership, participate: participation,
    pay: payment, perform: performance, purchase: purchase, register: registration, rent: rental, repair: repair,
    request: request, require: requirement, reserve: reservation, review: review, sell: sale, stay: stay, stock: stock,
    submit: submission, subscribe: subscription, supply: supply, take part: participation, use: usage, visit: visit,
    vote: vote, work: assignment}

  # What an attribute is called where the text asks a question or uses a verb. "*" stands for the remaining words.
  attribute_names: {how many *: number of *, how many: quantity, how much: amount, how long: duration, how big: size,
    how large: size, how old: age, how often: frequency, how far: distance, how heavy: weight, how tall: height,
    how high: height, how wide: width, how deep: depth, how fast: speed, how urgent: urgency, how severe: severity,
    how important: importance, how difficult: difficulty, when *: "* date", when: date, where: location,
    why: reason, what: description, since: start date, since when: start date, from when: start date, until: end date,
    until when: end date, numbered: number, named: name, called: name, born: date of birth, dated: date, priced: price,
    titled: title, located: location, lasts: duration, weighs: weight, starts: start, ends: end, finishes: end,
    begins: start, expires: expiry, arrives: arrival, departs: departure, leaves: departure}

  # An attribute's type by its name or last word; the tagger's estimate decides the rest.
  types: {date: Date, time: Date, timestamp: Date, deadline: Date, birthday: Date, date of birth: Date, count: Integer,
    number of: Integer, age: Integer, year: Integer, price: Real, fee: Real, cost: Real, salary: Real, weight: Real,
    height: Real, width: Real, voltage: Real, temperature: Real, speed: Real, distance: Real, balance: Real,
    name: String, address: String, description: String, phone number: String, telephone number: String}
  # The same, where the tagger gives no estimate, as for a decision.
  likely_types: {amount: Real, total: Real, sum: Real, discount: Real, deposit: Real, budget: Real, rate: Real,
    length: Real, depth: Real, volume: Real, percentage: Real, quantity: Integer, capacity: Integer, score: Integer}
  type_words: {text: String, string: String, integer: Integer, int: Integer, whole number: Integer, number: Real,
    decimal: Real, decimal number: Real, real: Real, real number: Real, float: Real, boolean: Boolean, flag: Boolean,
    yes or no: Boolean, yes/no: Boolean, true or false: Boolean, date: Date, datetime: Date, timestamp: Date,
    str: String, char: String, varchar: String, uuid: String, strings: String, long: Integer, short: Integer,
    bigint: Integer, smallint: Integer, integers: Integer, ints: Integer, doubles: Real, longs: Integer, double: Real,
    numeric: Real, bigdecimal: Real, money: Real, real numbers: Real, decimals: Real, floats: Real,
    whole numbers: Integer, booleans: Boolean, dates: Date, floating point number: Real, bool: Boolean,
    true/false: Boolean, time: Date, localdate: Date, localdatetime: Date, u8: Integer, u16: Integer, u32: Integer,
    u64: Integer, usize: Integer, i16: Integer, i32: Integer, i64: Integer, uint: Integer, int32: Integer,
    int64: Integer, tinyint: Integer, f32: Real, f64: Real, float32: Real, float64: Real, nvarchar: String,
    guid: String, timestamptz: Date, dateonly: Date, zoneddatetime: Date, offsetdatetime: Date, datetimeoffset: Date}

  # Words that the model needs where the text has none.
  defaults: {possession: has, passive: is, state attribute: status, kind attribute: type, second end: other,
    parent of people: person, type suffix: Value}

  numbers: {zero: 0, none: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
    eleven: 11, twelve: 12, dozen: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
    eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80,
    ninety: 90, hundred: 100, thousand: 1000}

  # "#" is any number; "a", "b" and "c" are the first, second and third.
  quantities:
    "#": a
    "exactly #": a
    "precisely #": a
    "only #": a
    "just #": a
    "# and only #": a
    "# single": a
    a single: "1"
    single: "1"
    a pair of: "2"
    "at most #": 0..a
    "# at most": 0..a
    "up to #": 0..a
    "no more than #": 0..a
    "not more than #": 0..a
    "a maximum of #": 0..a
    "maximum of #": 0..a
    "maximum #": 0..a
    "maximally #": 0..a
    "max #": 0..a
    "max . #": 0..a
    "# or fewer": 0..a
    "# or less": 0..a
    "≤ #": 0..a
    "< = #": 0..a
    "< #": 0..a-1
    "≥ #": a..*
    "> = #": a..*
    "> #": a+1..*
    "fewer than #": 0..a-1
    "less than #": 0..a-1
    "at least #": a..*
    "a minimum of #": a..*
    "minimum of #": a..*
    "minimum #": a..*
    "min . #": a..*
    "no fewer than #": a..*
    "no less than #": a..*
    "# or more": a..*
    "# or many": a..*
    "# or several": a..*
    "# or multiple": a..*
    "# to many": a..*
    "# to several": a..*
    "# to n": a..*
    "# , # or more": a..*
    "# , # or many": a..*
    "# , # or several": a..*
    "# or more than #": a..*
    "more than #": a+1..*
    "between # and #": a..b
    "from # to #": a..b
    "# to #": a..b
    "# up to #": a..b
    "# or #": a..b
    "# - #": a..b
    "# – #": a..b
    "at least # and at most #": a..b
    "at least # but at most #": a..b
    "at least # , at most #": a..b
    "at least # and up to #": a..b
    "at least # and no more than #": a..b
    "at least # but no more than #": a..b
    "at least # and a maximum of #": a..b
    "a minimum of # and a maximum of #": a..b
    "# or no": 0..a
    "no or #": 0..a
    "# +": a..*
    "# at least": a..*
    "# max": 0..a
    "fewer than # or more than #": a..b  # after "cannot have"
    "less than # or more than #": a..b
    "# maximum": 0..a
    "min #": a..*
    "at maximum #": 0..a
    "at minimum #": a..*
    "not less than #": a..*
    "not fewer than #": a..*
    "never more than #": 0..a
    "never fewer than #": a..*
    "never less than #": a..*
    "at least # but not more than #": a..b
    "at least # and not more than #": a..b
    "at least # and possibly many": a..*
    "no fewer than # and no more than #": a..b
    "no less than # and no more than #": a..b
    "a minimum of # and maximum of #": a..b
    "minimum # and maximum #": a..b
    "min # max #": a..b
    "min # , max #": a..b
    "# , # or #": a..c
    "# to unlimited": a..*
    unlimited: "*"
    "n": "*"
    arbitrarily many: "*"
    an arbitrary number of: "*"
    a collection of: "*"
    a few: "*"
    few: "*"
    a couple of: "2"
    a bunch of: "*"
    optional: 0..1
    optionally: 0..1
    any number of: "*"
    an unlimited number of: "*"
    a number of: "*"
    a large number of: "*"
    a list of: "*"
    a set of: "*"
    a series of: "*"
    a lot of: "*"
    lots of: "*"
    many: "*"
    several: "*"
    multiple: "*"
    numerous: "*"
    various: "*"

  # Words in an added sentence that ask for another kind of decision. ^ is the sentence's start.
  decision_cues: {^remove: reject, ^delete: reject, ^drop: reject, ^rename: rename, ^merge: merge, ^move: move,
    the same as: merge, the same thing: merge, also called: merge, not abstract: abstract, is concrete: abstract}
