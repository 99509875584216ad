# The file's name is the template's id. List that id under `exercises` in an exam file in this folder.
# Try it with `certamen templates preview ID` and `certamen templates test ID`.
# A text is one string, or {en: ..., es: ...}.
title: {en: The negatives}
stories: [binary]   # any two-class story supplies the words…
counts: true        # …and believable TP, FN, FP and TN
# draw: {cost: "between(5, 20)"}   # more random numbers
require: [FP > 5]   # numbers are drawn again until this holds and no wrong method passes
show:
  - text:
      en: "{{ story.intro }} The positive class is “{{ story.positive }}”."
  - matrix: {}
fields:
  - quantity: specificity   # a built-in metric needs only its name
  - quantity: threat_score  # your own gets wrong denominators, swaps and a solution from its formula
    kind: rate
    label: {en: "Threat score, TP/(TP + FN + FP)"}
    formula: TP / (TP + FN + FP)
    points: 2
    mistakes:               # any that you expect besides
      - cause: doubled-hits
        formula: 2 * TP / (2 * TP + FN + FP)
        message: {en: "You counted the true positives twice, as F1 does."}
