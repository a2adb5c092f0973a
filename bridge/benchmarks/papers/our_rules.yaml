# Our rules in the thesis's scheme, which relates mentions and not concepts, and labels each half of an association.
# They join the shipped rules for attributes, operations and inheritance.
version: 1

# These state a whole association, or only propose a fact for the whole text to decide on.
disable: [composition, part-of, aggregation, role-after-as, vice-versa, subject-verb-object, linked-association,
  associated-classes]

# The scheme keeps 0..* for texts that allow none in so many words.
tables:
  quantities: {many: 1..*, several: 1..*, multiple: 1..*, some: 1..*, various: 1..*}

rules:
  - id: class-before-verb
    match: $from:class (that|which|who)? @be? $verb:association
    links: [$verb subject $from > 0.02]
    priority: 20
    emit:
      association: {from: $from, to: $verb, name: $verb}

  - id: linked-subject
    match: $verb:association
    links: [$verb subject $from > 0.8]
    priority: 10
    emit:
      association: {from: $from, to: $verb, name: $verb}

  - id: class-after-verb
    match: $verb:association @prepositions? $to:class
    links: [$verb object $to > 0.02]
    priority: 20
    emit:
      association: {from: $verb, to: $to, name: $verb}

  - id: linked-object
    match: $verb:association
    links: [$verb object $to > 0.8]
    priority: 10
    emit:
      association: {from: $verb, to: $to, name: $verb}

  - id: linked-attribute
    match: $name:attribute
    links: [$name owner $owner > 0.2]
    priority: 10
    emit:
      attribute: {owner: $owner, name: $name}

  - id: linked-operation
    match: $name:operation
    links: [$name owner $owner > 0.2]
    priority: 10
    emit:
      operation: {owner: $owner, name: $name}

  - id: linked-parent
    match: $child:class
    links: [$child parent $parent > 0.5]
    priority: 10
    emit:
      generalization: {child: $child, parent: $parent}

  - id: class-of-classes
    match: $whole:class of $part:class
    links: [$whole associate $part > 0.3]
    priority: 10
    emit:
      association: {from: $whole, to: $part, kind: composite}
