# Attributes, operations and enumeration literals, with their owners.
version: 1

words:
  type_names: [text, string, integer, int, whole number, number, decimal, decimal number, real, real number, float,
    boolean, flag, yes or no, yes/no, true or false, date, datetime, timestamp]

rules:
  - id: typed-attribute
    about: '"a weight (a decimal number)"'
    match: $name:attribute ( $type:@type_names )
    links: [$name owner $owner > 0.1]
    priority: 60
    emit:
      attribute: {owner: $owner, name: $name, type: $type}
    examples:
      - text: A [parcel|C] has a [size|A Parcel] (a whole number).
        gives: "Parcel.size: Integer"

  - id: has-attributes
    about: '"A parcel has a weight and a label."'
    match: $owner:class (has|have|with|is identified by|are identified by|is described by|are described by) $name:attribute
    links: [$name owner $owner > 0.3]
    priority: 40
    emit:
      attribute: {owner: $owner, name: $name}
    examples:
      - text: "[Parcels|C] and [letters|C] have a [weight|A Parcel, Letter] and a [label|A Parcel, Letter]."
        gives: ["Parcel.weight: Real", Parcel.label, Letter.weight, Letter.label]
      - text: A [shift|C] has a [start|A Shift] and [end time|A Shift], and an [optional|M] [note|A Shift].
        gives: ["Shift.startTime: Date", Shift.endTime, "Shift.note [0..1]"]
      - text: A [guest|C] has no [password|A Guest].
        gives: nothing

  - id: second-verb
    about: 'In "A kit consists of tools and has a name", the name is the kit''s.'
    match: $owner:class $verb:association $other:class and has $name:attribute
    links: [$verb subject $owner > 0.5]
    priority: 45
    emit:
      attribute: {owner: $owner, name: $name}
    examples:
      - text: A [crate|C] [holds|R Crate - Jar] [two|M] [jars|C] and has a [label|A Jar].
        gives: Crate.label

  - id: possessive
    about: '"the driver''s licence number"'
    match: $owner:class ('s|') $name:attribute
    links: [$name owner $owner > 0.3]
    priority: 40
    emit:
      attribute: {owner: $owner, name: $name}
    examples:
      - text: We need the [courier|C]'s [licence number|A Courier].
        gives: Courier.licenceNumber

  - id: attribute-of
    about: '"the colour of a van", "The colour is stored for each van."'
    match: $name:attribute @be? @stored? (of|for) $owner:class
    links: [$name owner $owner > 0.3]
    priority: 40
    emit:
      attribute: {owner: $owner, name: $name}
    examples:
      - text: The [colour|A Van] and the [payload|A Van] are stored for each [van|C].
        gives: [Van.colour, Van.payload]

  - id: for-each-stored
    about: '"For each van, the colour is stored."'
    match: (for|of|about) $owner:class ,? $name:attribute @be @stored
    links: [$name owner $owner > 0.3]
    priority: 40
    emit:
      attribute: {owner: $owner, name: $name}
    examples:
      - text: For each [van|C], the [colour|A Van] is stored.
        gives: Van.colour

  - id: linked-attribute
    about: The tagger links an attribute to its owner, in whatever words and also across sentences.
    match: $name:attribute
    links: [$name owner $owner > 0.05]
    priority: 10
    emit:
      attribute: {owner: $owner, name: $name}
    examples:
      - text: A [courier|C] signs up. [She|C Courier] then types in an [email address|A Courier].
        gives: Courier.emailAddress

  - id: passive-operation
    about: '"A permit can be renewed."'
    match: $owner:class @be $name:operation
    links: [$name owner $owner > 0.3]
    priority: 40
    emit:
      operation: {owner: $owner, name: $name}
    examples:
      - text: A [permit|C] can be [renewed|O Permit] or [withdrawn|O Permit].
        gives: [Permit.renew(), Permit.withdraw()]
      - text: A [permit|C] cannot be [transferred|O Permit].
        gives: nothing

  - id: linked-operation
    about: The tagger links an operation to the class that it is done to.
    match: $name:operation
    links: [$name owner $owner > 0.2]
    priority: 10
    emit:
      operation: {owner: $owner, name: $name}
    examples:
      - text: The [system|S] shall [cancel|O Permit] an unpaid [permit|C].
        gives: Permit.cancel()

  - id: literals-of-attribute
    about: '"Its size is small, medium or large."'
    match: "$attribute:attribute (is|are|be|, which is|:) either? $name:literal"
    links: [$attribute owner $owner > 0.3]
    priority: 40
    emit:
      literal: {owner: $owner, attribute: $attribute, name: $name}
    examples:
      - text: A [parcel|C]'s [size|A Parcel] is [small|L Parcel.size] or [large|L Parcel.size].
        gives: ["Parcel.size: Size", "Size {small, large}"]

  - id: linked-literal
    about: The tagger links a value to its class and, where the text names one, to its attribute.
    match: $name:literal
    links: ["$name holder $attribute? > 0.3", $name owner $owner > 0.001]
    priority: 10
    emit:
      literal: {owner: $owner, attribute: $attribute, name: $name}
    examples:
      - text: A [parcel|C] is [collected|L Parcel.status] or [delivered|L Parcel.status].
        gives: ["Parcel.status: ParcelStatus", "ParcelStatus {collected, delivered}"]
