tags: [common, priced, costly-miss]
draw:
  TP: between(18, 85)
  FN: between(4, 22)
  FP: between(12, 85)
  TN: between(45, 150)
words:
  en:
    intro: A sensor flags the orchards in the Maule valley where it detects a pest.
    items: orchards
    client: the grower
    positive: Infested
    negative: Healthy
    flagged: Flagged
    cleared: Not flagged
    are_positive: were infested
    are_negative: were healthy
    are_flagged: were flagged
    are_cleared: were not flagged
    total: the orchards checked
    actual_positives: the infested orchards
    actual_negatives: the healthy orchards
    predicted_positives: the orchards flagged
    predicted_negatives: the orchards not flagged
    TP: the infested orchards that were flagged
    FN: the infested orchards that were missed
    FP: the healthy orchards flagged by mistake
    TN: the healthy orchards not flagged
  es:
    intro: Un sensor marca los huertos del Maule en los que detecta una plaga.
    items: huertos
    client: la agricultora
    positive: Con plaga
    negative: Sano
    flagged: Marcado
    cleared: No marcado
    are_positive: tenían plaga
    are_negative: estaban sanos
    are_flagged: fueron marcados
    are_cleared: quedaron sin marcar
    total: los huertos revisados
    actual_positives: los huertos con plaga
    actual_negatives: los huertos sanos
    predicted_positives: los huertos marcados
    predicted_negatives: los huertos no marcados
    TP: los huertos con plaga marcados
    FN: los huertos con plaga que se pasaron por alto
    FP: los huertos sanos marcados por error
    TN: los huertos sanos no marcados
