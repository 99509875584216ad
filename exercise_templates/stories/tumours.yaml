tags: [common, costly-miss]
draw:
  TP: between(30, 90)
  FN: between(3, 18)
  FP: between(12, 85)
  TN: between(55, 170)
words:
  en:
    intro: A hospital's model reads biopsies and flags the tumours that it suspects are malignant.
    items: tumours
    client: the hospital's director
    positive: Malignant
    negative: Benign
    flagged: Flagged
    cleared: Cleared
    are_positive: were malignant
    are_negative: were benign
    are_flagged: were flagged
    are_cleared: were cleared
    total: the tumours examined
    actual_positives: the malignant tumours
    actual_negatives: the benign tumours
    predicted_positives: the tumours flagged
    predicted_negatives: the tumours cleared
    TP: the malignant tumours that were flagged
    FN: the malignant tumours that were missed
    FP: the benign tumours flagged by mistake
    TN: the benign tumours that were cleared
  es:
    intro: En un hospital, un modelo analiza biopsias y marca los tumores que le parecen malignos.
    items: tumores
    client: la directora del hospital
    positive: Maligno
    negative: Benigno
    flagged: Marcado
    cleared: No marcado
    are_positive: eran malignos
    are_negative: eran benignos
    are_flagged: fueron marcados
    are_cleared: quedaron sin marcar
    total: los tumores examinados
    actual_positives: los tumores malignos
    actual_negatives: los tumores benignos
    predicted_positives: los tumores marcados
    predicted_negatives: los tumores no marcados
    TP: los tumores malignos marcados
    FN: los tumores malignos que se pasaron por alto
    FP: los tumores benignos marcados por error
    TN: los tumores benignos no marcados
