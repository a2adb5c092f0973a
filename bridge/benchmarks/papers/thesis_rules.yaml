# The heuristics of section 4.2 of den Boef's thesis. They know of nothing but word order, so in place of a network's
# scores `heuristics.py` links each mention to its neighbours in the sentence:
#   subject, owner, parent: the nearest class on the left
#   object:                 the nearest class on the right
#   associate:              from a class in a listing of three or more, the nearest class left of the listing
# An association is emitted as the thesis's two halves. A half without a count is 1..* if its class ends in "s".
version: 1

words:
  thesis_many_verbs: [score, scores, sends, controls, list]
  thesis_coreferences: [he, him, his, she, her, it, its, they, them, their]

rules:
  - id: second-verb
    about: After "and", "or" or a comma, the nearest class is the first verb's object.
    match: (and|or|,) $verb:association
    links: [$verb subject $object, $object parent $from]
    priority: 30
    emit:
      association: {from: $from, to: $verb, name: $verb}

  - id: can-be
    match: can be $verb:association
    links: [$verb subject $from]
    priority: 20
    emit:
      association: {from: $from, to: $verb, name: $verb, from_count: "0..*"}

  - id: class-before-verb
    match: $verb:association
    links: [$verb subject $from]
    priority: 10
    emit:
      association: {from: $from, to: $verb, name: $verb}

  - id: verb-of-many
    match: $verb:@thesis_many_verbs
    links: [$verb object $to]
    priority: 20
    emit:
      association: {from: $verb, to: $to, name: $verb, to_count: "0..*"}

  - id: class-after-verb
    match: $verb:association
    links: [$verb object $to]
    priority: 10
    emit:
      association: {from: $verb, to: $to, name: $verb}

  - id: attribute-past-in
    about: A class that follows "in" is a place, and no owner.
    match: in $place:class ... $name:attribute
    links: [$name owner $place, $place parent $owner]
    priority: 20
    emit:
      attribute: {owner: $owner, name: $name}

  - id: attribute
    match: $name:attribute
    links: [$name owner $owner]
    priority: 10
    emit:
      attribute: {owner: $owner, name: $name}

  - id: operation-past-in
    match: in $place:class ... $name:operation
    links: [$name owner $place, $place parent $owner]
    priority: 20
    emit:
      operation: {owner: $owner, name: $name}

  - id: operation
    match: $name:operation
    links: [$name owner $owner]
    priority: 10
    emit:
      operation: {owner: $owner, name: $name}

  - id: class-of-class
    match: $whole:class of $part:class
    priority: 10
    emit:
      association: {from: $whole, to: $part, kind: composite}

  - id: listing-after-of
    match: of $item:class
    links: [$item associate $whole]
    priority: 3
    emit:
      association: {from: $whole, to: $item, kind: shared}

  - id: no-subtypes-after-of
    match: of $item:class
    priority: 2
    emit: nothing

  - id: listing
    match: $child:class
    links: [$child associate $parent]
    priority: 1
    emit:
      generalization: {child: $child, parent: $parent}

  - id: coreference
    about: The nearest class is most often the end of an association, so the one before it is meant.
    match: $pronoun:@thesis_coreferences
    links: [$pronoun parent $nearest, $nearest parent $class]
    priority: 10
    emit:
      association: {from: $pronoun, to: $class, name: COREF}
