tags: [common, priced, costly-miss]
draw:
  TP: between(55, 150)
  FN: between(5, 28)
  FP: between(20, 130)
  TN: between(30, 150)
words:
  en:
    intro: At a copper mine, a scanner sends to the mill the loads of rock that look rich in ore.
    items: loads
    client: the mine's manager
    positive: Ore
    negative: Waste
    flagged: To the mill
    cleared: To the dump
    are_positive: were ore
    are_negative: were waste
    are_flagged: went to the mill
    are_cleared: went to the dump
    total: the loads scanned
    actual_positives: the loads of ore
    actual_negatives: the loads of waste
    predicted_positives: the loads sent to the mill
    predicted_negatives: the loads sent to the dump
    TP: the loads of ore that were milled
    FN: the loads of ore that were dumped
    FP: the loads of waste that were milled
    TN: the loads of waste that were dumped
  es:
    intro: En una mina de cobre, un escáner envía al molino las cargas de roca que parecen ricas en mineral.
    items: cargas
    client: la gerenta de la mina
    positive: Mineral
    negative: Estéril
    flagged: Al molino
    cleared: Al botadero
    are_positive: eran de mineral
    are_negative: eran de estéril
    are_flagged: fueron al molino
    are_cleared: fueron al botadero
    total: las cargas escaneadas
    actual_positives: las cargas de mineral
    actual_negatives: las cargas de estéril
    predicted_positives: las cargas enviadas al molino
    predicted_negatives: las cargas enviadas al botadero
    TP: las cargas de mineral que fueron al molino
    FN: las cargas de mineral que fueron al botadero
    FP: las cargas de estéril que fueron al molino
    TN: las cargas de estéril que fueron al botadero
