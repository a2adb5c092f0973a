# Associations. A quantity before a class gives the bounds at its end without any rule asking for it.
version: 1

rules:
  - id: composition
    about: '"An order consists of lines."'
    match: $whole:class $verb:@consists_of $part:class
    priority: 60
    confidence: 0.95
    emit:
      association: {from: $whole, to: $part, name: $verb, kind: composite}
    examples:
      - text: An [order|C] consists of [one or more|M] [lines|C].
        gives: Order *-consistsOf-> [1..*] Line

  - id: part-of
    about: '"A line is part of an order."'
    match: $part:class @part_of $whole:class
    priority: 60
    confidence: 0.9
    emit:
      association: {from: $whole, to: $part, name: has, kind: composite}
    examples:
      - text: Each [line|C] is part of [exactly one|M] [order|C].
        gives: Order [1] *-has-> Line
      - text: A [track|C] can be part of [several|M] [trails|C].
        gives: Trail [0..*] o-has-> Track

  - id: aggregation
    about: '"A folder groups documents."'
    match: $whole:class $verb:@groups $part:class
    priority: 60
    confidence: 0.9
    emit:
      association: {from: $whole, to: $part, name: $verb, kind: shared}
    examples:
      - text: A [folder|C] groups [any number of|M] [documents|C].
        gives: Folder o-groups-> [0..*] Document

  - id: role-after-as
    about: '"A team has one player as its captain."'
    match: $from:class $verb:association $to:class as (its|their|his|her)? $role:role
    links: [$verb subject $from > 0.3]
    priority: 50
    emit:
      association: {from: $from, to: $to, name: $verb, role: $role}
    examples:
      - text: A [team|C] [has|R Team - Player] [one|M] [player|C] as its [captain|E Player].
        gives: Team -has-> [1] captain:Player

  - id: vice-versa
    about: '"A van has exactly one driver and vice versa."'
    match: $from:class $verb:association $count:quantity $to:class ,? and vice versa
    links: [$verb subject $from > 0.3]
    priority: 50
    emit:
      association: {from: $from, to: $to, name: $verb, from_count: $count}
    examples:
      - text: A [van|C] [has|R Van - Courier] [exactly one|M] [courier|C] and vice versa.
        gives: Van [1] -has-> [1] Courier

  - id: subject-verb-object
    about: '"A member may borrow up to five copies."'
    match: $from:class $verb:association $count:quantity? $to:class
    links: [$verb subject $from > 0.3, $verb object $to > 0.3, "$verb reified $class?"]
    priority: 40
    emit:
      association: {from: $from, to: $to, name: $verb, class: $class}
    examples:
      - text: A [member|C] may [borrow|R Member - Copy] [up to five|M] [copies|C].
        gives: Member -borrows-> [0..5] Copy
      - text: A [member|C] cannot [reserve|R Member - Magazine] a [magazine|C].
        gives: nothing
      - text: A [member|C] cannot [borrow|R Member - Copy] [more than three|M] [copies|C].
        gives: Member -borrows-> [0..3] Copy
      - text: >-
          A [cook|C] [prepares|R Cook - Dish] [between 2 and 4|M] [dishes|C].
          Each [dish|C] [is prepared by|R Dish - Cook] [exactly one|M] [cook|C].
        gives: Cook [1] -prepares-> [2..4] Dish
      - text: A [trip|C] [has|R Trip - Town as origin; Trip - Town as goal] an [origin|E Town] and a [goal|E Town], both [towns|C].
        gives: ["Trip -hasOrigin-> origin:Town", "Trip -hasGoal-> goal:Town"]
      - text: A [cook|C] [trains|R Cook - Cook] [0..*|M] other [cooks|C].
        gives: Cook -trains-> [0..*] otherCook:Cook

  - id: linked-association
    about: The tagger links a verb or preposition to its two classes, in whatever order and also across sentences.
    match: $verb:association
    links: [$verb subject $from > 0.1, $verb object $to > 0.1, "$verb reified $class?"]
    priority: 10
    emit:
      association: {from: $from, to: $to, name: $verb, class: $class}
    examples:
      - text: The [van|C] that a [courier|C] [drives|R Courier - Van] is noted.
        gives: Courier -drives-> Van
      - text: >-
          For the [dishes|C] that [guests|C] [rate|R Guest * - * Dish with Rating], the [stars|A Rating] are kept.
        gives: [Guest -Rating-> Dish, Rating.stars]

  - id: denied-verb
    about: '"A guest cannot rate a room" gives nothing, but is noted in case the text also says the opposite.'
    match: $from:class (cannot|not|never|n't) $verb:word $to:class
    priority: 20
    emit:
      denial: {from: $from, to: $to, name: $verb}
    examples:
      - text: A [guest|C] cannot rate a [room|C].
        gives: nothing

  - id: associated-classes
    about: The tagger links two classes directly, whether or not a word states the link.
    match: $from:class
    links: [$from associate $to > 0.01]
    priority: 5
    emit:
      association: {from: $from, to: $to}
    examples:
      - text: A [depot|C] is large. At night it [houses|R Depot 1 - * Van] [vans|C].
        gives: Depot -houses-> Van
