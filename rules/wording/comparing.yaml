# What the marking mode of `diff` takes for the same name.
version: 1

# British and American spellings: a pattern in a word, and what replaces it.
spellings:
  (?<=\w{3})our(?=s?$|ite|ed$|ing$|hood|al$): or
  (?<=\w{3})([iy])s(?=e[drs]?$|ing$|ation): \1z
  (?<=[cf]en)ce(?=[ds]?$): se
  (?<=\w[tb])re(?=s?$): er
  (?<=\w{3})ogue(?=s?$): og
  (?<=gram)me(?=s?$): ""
  (?<=\w{2}[eio]l)l(?=ed$|er$|ing$|ment|$): ""
  (?<=judg)e(?=ment): ""
  ^cheque: check
  ^tyre: tire
  ^enquir: inquir
