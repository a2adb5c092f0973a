# What a sentence may hold beside its statement. One that the grammar cannot read is tried again without its idle
# words, and then without one or two asides. The tagger reads an aside, unless it captures `$empty`.
version: 2

words:
  idle_phrases: [just, always, also, at all times, in turn, of course, for now, for example, in practice, in general,
    as a rule, by default, by definition, at present, on file, on record, as well, too, then, still, now, already,
    kind of like, you know, by the way, in fact, in principle, at any time, at a time, at the same time, in total,
    to be, further, first, last, together, itself, themselves, please, only, however]
  meant_adverbs: [optionally, possibly, exactly, precisely, maximally, minimally, rarely, hardly, jointly, formerly,
    maybe, perhaps, sometimes, up, out, back]
  chatter: [so, well, ok, okay, hey, hi, fyi, btw, note, nb, yes, right, anyway, oh, and, but, also, todo, i think,
    i guess, i believe, i assume, we assume, we know, remember, suppose, assume, say, let's say, make sure, ensure,
    yeah, imo, imho, hmm, ps, just]
  conditionals: [if, when, whenever, unless, except, while, once, until, after, before, otherwise, only, some, neither]
  # An aside's nouns that speak of the model, and are no part of it.
  talk_words: [composition, aggregation, association, relationship, relation, inheritance, generalization, class,
    entity, object, instance, attribute, property, field, column, method, operation, interface, model, diagram, whole,
    part, parent, child, subtype, subclass, superclass, cascade, delete, constraint, rule, assumption, requirement,
    optional, required, mandatory, empty, value, multiplicity, cardinality, limit, maximum, minimum, key, "null", table,
    schema, enum, string, boolean, integer, text, case, time, inclusive, role]

patterns:
  idle: >-
    , (@idle_phrases | ~@meant_adverbs ADVERB) , | @idle_phrases | ~@meant_adverbs ~CAPITAL ADVERB | @quotes
    | JOINED '(' s ')' | <lead-in>
  lead-in: ~~FIRST ((@chatter ,?)+ | WORD JOINED ')' | ~CAPITAL OPEN ~~PROPER)
  aside: <opener> | <insertion> | <afterthought>
  # A number or a negation would change what the rest means.
  harmless: "~NUMBER ~@negations ~@conditionals ~(: | ; | , | '(' | ')') ANY"
  label: (<harmless> | , | NUMBER) ((<harmless> | , | NUMBER) (<harmless> | NUMBER)? <harmless>?)?
  opener: >-
    ~~FIRST ( ~<universal> ~<a> <label> (: | ~JOINED @dashes) $empty=yes
    | (<harmless> | , | NUMBER)+ (: | ~JOINED @dashes)
    | ~<universal> ~<a> <harmless>+ that $empty=yes
    | (<universal> | <a> | the)? <name> (VERBS | PARTICIPLE) that $empty=yes
    | ~(for | of | about | besides | per | each | every | <a> | whereas)
      (<label> , $empty=yes | <harmless>+ ,) )
  insertion: "'(' (~NUMBER ~')' ANY)+ ')' | <clause-between-commas>"
  clause-between-commas: >-
    , ~~(which | who | if | when | as | <preposition> | PARTICIPLE <preposition>) (~NUMBER ~@universal ~, ANY)+ ,
    ~~(VERBS | VERB | <be> | <have> | @modals | and | <a>)
  afterthought: >-
    ( (, | ; | : | ~JOINED @dashes | and | but | because | since | so | which | that | who | when | if | once)
      (~NUMBER ANY)+
    | ~(of | as) <preposition> <harmless>+ ) ~ANY
