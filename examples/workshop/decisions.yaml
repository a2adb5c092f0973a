version: 1
rename:
  Customer: Rider
reject:
  - Bicycle.colour
multiplicity:
  Station per Bicycle: 0..1
