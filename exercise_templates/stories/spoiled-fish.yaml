tags: [common, priced, costly-miss]
draw:
  TP: between(30, 140)
  FN: between(12, 100)
  FP: between(6, 26)
  TN: between(60, 170)
words:
  en:
    intro: At a fish plant, a camera rejects the fillets that look spoiled.
    items: fillets
    client: the plant's owner
    positive: Spoiled
    negative: Fresh
    flagged: Rejected
    cleared: Accepted
    are_positive: were spoiled
    are_negative: were fresh
    are_flagged: were rejected
    are_cleared: were accepted
    total: the fillets inspected
    actual_positives: the spoiled fillets
    actual_negatives: the fresh fillets
    predicted_positives: the fillets rejected
    predicted_negatives: the fillets accepted
    TP: the spoiled fillets that were rejected
    FN: the spoiled fillets that got through
    FP: the fresh fillets thrown away
    TN: the fresh fillets that were accepted
  es:
    intro: En una pesquera, una cámara rechaza los filetes que parecen estar en mal estado.
    items: filetes
    client: la dueña de la pesquera
    positive: En mal estado
    negative: Fresco
    flagged: Rechazado
    cleared: Aceptado
    are_positive: estaban en mal estado
    are_negative: estaban frescos
    are_flagged: fueron rechazados
    are_cleared: fueron aceptados
    total: los filetes inspeccionados
    actual_positives: los filetes en mal estado
    actual_negatives: los filetes frescos
    predicted_positives: los filetes rechazados
    predicted_negatives: los filetes aceptados
    TP: los filetes en mal estado rechazados
    FN: los filetes en mal estado aceptados
    FP: los filetes frescos botados por error
    TN: los filetes frescos aceptados
