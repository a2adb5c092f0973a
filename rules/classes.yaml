# Classes, inheritance and abstract classes. These rules only propose: the whole text decides what is a class.
version: 1

rules:
  - id: class-mention
    about: A noun that the tagger marks as a class.
    match: $name:class
    links: ["$name referent $same?"]
    priority: 10
    emit:
      class: {name: $name}
    examples:
      - text: The [system|S] lists all [order lines|C].
        gives: class OrderLine
      - text: A [sales agent|C] is paid monthly. The [agent|C SalesAgent] has a [grade|A SalesAgent].
        gives: [class SalesAgent, SalesAgent.grade]

  - id: kind-of
    about: '"A van is a kind of vehicle."'
    match: $child:class @be @kind_of $parent:class
    priority: 50
    confidence: 0.95
    emit:
      generalization: {child: $child, parent: $parent}
    examples:
      - text: "[Vans|C] and [lorries|C] are kinds of [vehicle|C]."
        gives: [Van --|> Vehicle, Lorry --|> Vehicle]
      - text: A [trailer|C] is not a kind of [vehicle|C].
        gives: nothing

  - id: is-a
    about: '"A van is a vehicle."'
    match: $child:class @be $parent:class
    links: [$child parent $parent > 0.05]
    priority: 40
    emit:
      generalization: {child: $child, parent: $parent}
    examples:
      - text: A [van|C < Vehicle] is a [vehicle|C].
        gives: Van --|> Vehicle

  - id: either-or
    about: '"A vehicle is either a van or a lorry": there is no other kind, so the parent is abstract.'
    match: $parent:class @be either $child:class
    links: [$child parent $parent > 0.05]
    priority: 50
    emit:
      generalization: {child: $child, parent: $parent}
      abstract: {name: $parent}
    examples:
      - text: Every [vehicle|C] is [either|G] a [van|C < Vehicle] or a [lorry|C < Vehicle].
        gives: [Van --|> Vehicle, Lorry --|> Vehicle, abstract Vehicle]

  - id: kinds-listed
    about: '"There are two kinds of vehicle: vans and lorries."'
    match: "@kind_of $parent:class (:|, namely|-|–) $child:class"
    links: [$child parent $parent > 0.05]
    priority: 50
    emit:
      generalization: {child: $child, parent: $parent}
    examples:
      - text: "There are [two kinds of|G] [vehicle|C]: [vans|C < Vehicle] and [lorries|C < Vehicle]."
        gives: [Van --|> Vehicle, Lorry --|> Vehicle]

  - id: linked-parent
    about: The tagger links a class to its parent, in whatever words.
    match: $child:class
    links: [$child parent $parent > 0.01]
    priority: 10
    emit:
      generalization: {child: $child, parent: $parent}
    examples:
      - text: Some [accounts|C] earn interest. We call them [savings accounts|C < Account].
        gives: SavingsAccount --|> Account

  - id: abstract-class
    about: '"Vehicle is abstract."'
    match: $name:class @be abstract
    priority: 50
    emit:
      abstract: {name: $name}
    examples:
      - text: "[Vehicle|C] is an abstract concept."
        gives: abstract Vehicle
