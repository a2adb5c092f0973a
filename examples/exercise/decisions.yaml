version: 1
multiplicity:
  Hotel per Room: 1
  Guest per Room: 0..*
