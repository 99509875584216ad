tags: [common, priced, costly-alarm]
draw:
  TP: between(50, 130)
  FN: between(40, 110)
  FP: between(6, 24)
  TN: between(50, 140)
words:
  en:
    intro: At a winery, a camera stops the whole bottling line when a label looks crooked.
    items: bottles
    client: the head of bottling
    positive: Crooked
    negative: Straight
    flagged: Stop
    cleared: No stop
    are_positive: had a crooked label
    are_negative: had a straight label
    are_flagged: stopped the line
    are_cleared: did not stop the line
    total: the bottles checked
    actual_positives: the bottles with a crooked label
    actual_negatives: the bottles with a straight label
    predicted_positives: the bottles that stopped the line
    predicted_negatives: the bottles that did not stop the line
    TP: the crooked labels caught
    FN: the crooked labels that got through
    FP: the needless stops
    TN: the straight labels that caused no stop
  es:
    intro: En una viña, una cámara detiene toda la línea de embotellado cuando una etiqueta le parece torcida.
    items: botellas
    client: la jefa de embotellado
    positive: Torcida
    negative: Derecha
    flagged: Detiene
    cleared: No detiene
    are_positive: tenían la etiqueta torcida
    are_negative: tenían la etiqueta derecha
    are_flagged: detuvieron la línea
    are_cleared: no detuvieron la línea
    total: las botellas revisadas
    actual_positives: las botellas con la etiqueta torcida
    actual_negatives: las botellas con la etiqueta derecha
    predicted_positives: las botellas que detuvieron la línea
    predicted_negatives: las botellas que no detuvieron la línea
    TP: las etiquetas torcidas detectadas
    FN: las etiquetas torcidas que pasaron inadvertidas
    FP: las detenciones innecesarias
    TN: las etiquetas derechas que no causaron una detención
