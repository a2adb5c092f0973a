# What programming languages and tools call the five types, beside `type_words` in ../words.yaml.
version: 1

aliases:
  String: [str, char, varchar, estring]
  Integer: [long, short, biginteger, unlimitednatural, natural, eint, elong, eshort]
  Real: [double, bigdecimal, edouble, efloat]
  Boolean: [bool, eboolean]
  Date: [time, localdate, localtime, localdatetime, zoneddatetime, instant, edate]
