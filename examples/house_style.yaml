# A newsroom's own wording. It is added to the English lexicon, and saved with the model.
language: en

style:
  pct: "{}%"
  decimals: 2
  spell_up_to: 9    # "three-week high"
  case: title
  max_length: 60

# Verbs that the checker should read, and that a model may therefore learn.
words:
  rising: [perks up]
  falling: [buckles]

# What the fallback writes.
sentences:
  up: "<name> perks up <amount:pct>"
  down: "<name> buckles <amount:pct>"
