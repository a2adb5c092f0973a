# The English in which `describe` writes a model. The rules in ../grammar-*.yaml read these sentences back.
version: 1

sentences:
  package: "{name}:"
  bare: "{name} is a concept of the model."
  abstract: "the concept of {a_name} is abstract."
  interface: "{name} is an interface."
  data type: "{name} is a data type."
  kind of: "{a_name} is a kind of {parent}."
  realizes: "each {name} acts as {a_parent}."
  attributes: "each {name} has {items}."
  more attributes: "each {name} also has {items}."
  state: "each {name} may be {item}."
  clause: "for each {name} it is known whether it {item}."
  values: "the {attribute} of each {name} is one of these: {items}."
  named values: "the {attribute} of each {name} is {a_type}, which is one of these: {items}."
  enumeration: "{a_name} is one of these: {items}."
  empty enumeration: "{name} is a list of values, and none is given."
  traits of one: "the {attributes} of each {name} is {items}."
  traits of many: "the {attributes} of each {name} are {items}."
  done to: "each {name} can be {items}."
  operation: "each {name} offers the operation “{operation}”."
  operation with details: "each {name} offers the operation “{operation}”, which {items}."
  one-way link: "each {name} {forward}."
  link: "each {name} {forward}; in the other direction, {backward}."

phrases:
  and: "{first} and {last}"
  or: "{first} or {last}"
  unnamed: unnamed element
  in package: "{package} {name}"
  typed: "{item} ({type})"
  guessed: presumably {amount}
  # A link, from its source to its target.
  unnamed link: is associated with {target}
  verb link: "{verb} {target}"
  preposition link: is “{verb}” {target}
  named link: "{link} (the link is called “{name}”)"
  class link: "{link}, with {a_name} for each link"
  role: "{link} as its {role}"
  ordered: "{link}, in a fixed order"
  # And back.
  back unnamed: each {name} is associated with {source}
  back passive: each {name} is {verb} by {source}
  back verb: each {name} {verb} {source}
  back role: each {name} is the {role} of {source}
  back one of role: each {name} is among the {role} of {source}
  back one: for each {name} there is {source}
  back many: for each {name} there are {source}
  such: such {name}
  passive: is {verb} by
  part composite: each {name} is part of {source}
  part shared: each {name} is a shared part of {source}
  whole composite: each {name} is made up of {source}
  whole shared: each {name} is a group of {source}
  # Of attributes and operations.
  isID: used to identify it
  isDerived: derived from other facts
  isReadOnly: read-only
  isStatic: common to all of them
  isOrdered: kept in a fixed order
  default: “{value}” by default
  takes: takes {items}
  changes: changes {items}
  returns: returns {items}
  result: result

# How the review report asks for a multiplicity. Nothing reads these back.
questions:
  attribute: How many {many} can one {one} have?
  unnamed link: How many {many} can one {one} be linked to?
  class link: How many {many} can one {one} be linked to through {name}?
  target: How many {many} can one {one} {verb}?
  source: How many {many} can {verb} the same {one}?

# For the sentences that are proposed in place of an added one.
examples: {class: order, attribute: name, new class: "{name} is a class.", flag: "Each {name} is {state} or not.",
  typed: "Each {name} has {attribute} ({type})."}

# By bounds, "a" being the lower and "b" the upper; the first that fits is taken.
amounts:
  "0": "no {things}"
  "1": exactly one {thing}
  0..1: at most one {thing}
  1..2: one or two {things}
  0..*: any number of {things}
  1..*: one or more {things}
  a..*: at least {a} {things}
  0..b: up to {b} {things}
  a: exactly {a} {things}
  a..b: between {a} and {b} {things}
optional: optional {thing}

types: {String: text, Integer: a whole number, Real: a decimal number, Boolean: yes or no, Date: a date}

articles:
  consonant: a
  vowel: an
  # Where a word starts with a vowel's sound. A word in capitals is spelt out.
  vowel_start: (?!U[^a-z])(?i:(?!eu|ewe|one\b|once|u[bcfklrstv][aeiou]|uni(?!m|n|d[e])|url|uuid)[aeiou]|hour|hon(est|o)|heir)|[AEFHILMNORSX](?![a-z])|8|1[18]\b
  # Nouns that take none.
  uncountable: [information, equipment, data, advice, feedback, furniture, luggage, software, hardware, evidence, news,
    money, progress, guidance, metadata, access]

# Verbs whose passive is poor English, and what reads back in its place; "" where nothing does.
converses: {has: belongs to, belongs to: has, is: "", concerns: "", lasts: "", costs: "", gets: "", becomes: "",
  resembles: "", comprises: "", lacks: "", equals: "", exists: "", goes: "", comes: "", happens: "", occurs: "",
  belongs: "", lies: "", stays: "", works: "", lives: "", arrives: "", takes place: "", participates: ""}
# Words that complete a verb: "check in", "write off".
particles: [in, out, "on", "off", up, down, back, over, aside, away]
# A Boolean whose name the dictionary lacks is described as a state ("may be wireless") if it ends in one of these.
state_endings: [able, ible, ed, ous, less, free, proof]
# What tools call an association that nobody named.
generated_names: A_\w*|Association ?\d*
