# What model_card.md says of each kind of model. A published comment model names the series that it was trained on.
market-comment:
  grounded:
    role: &chooses |-
      The model chooses what to say, code computes every number, and a checker proves every claim. If no candidate passes,
      a rule writes the text, and the result's `origin` says so.
    arguments: name="Acme"
    scores: &filtered |-
      The checker that judges the claims is the one
      that filters them, so those scores show that the filter holds, and not that the checker is right.
    limits: |-
      - Prices cannot prove a cause. "As" and "after" state timing alone.
      - It writes one line, in the phrases of its corpus.
  published:
    role: &researches |-
      It is a model as the paper published it, for research. Its own words, which `unchecked=True` gives, are often false.
      By default they are checked, and replaced by a rule's if they fail.
    arguments: symbol="{series[0]}"
    limits: "- It reads only the series that it was trained on: {listed_series}."

stock-qa:
  grounded:
    role: *chooses
    arguments: &asked name="Acme", question="{question}"
    scores: *filtered
    limits: &reads_prices |-
      - It reads daily prices and volumes. It knows nothing of a company, its news or the asker, and predicts nothing.
      - Supports and resistances are conventions of chart reading. No return from following an answer has been measured.
  published:
    role: *researches
    arguments: *asked
    limits: *reads_prices
