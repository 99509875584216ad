draw:
  TP: between(25, 60)
  FN: between(8, 22)
  FP: between(15, 45)
  TN: between(60, 140)
words:
  en:
    intro: A bank's model refuses the loans that look likely to default.
    items: loans
    positive: Default
    negative: Repaid
    flagged: Refused
    cleared: Granted
    FP: the good loans refused
    actual_negatives: the loans that were repaid
