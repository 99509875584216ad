tags: [rare, costly-miss]
decimals: 3  # with few positives, two decimals cannot tell the denominators apart
draw:
  TP: between(22, 50)
  FN: between(4, 15)
  FP: between(25, 70)
  TN: between(220, 420)
words:
  en:
    intro: A school's model raises an alert for the students who seem likely to drop out.
    items: students
    client: the head teacher
    positive: Dropped out
    negative: Stayed
    flagged: Alert
    cleared: No alert
    are_positive: dropped out
    are_negative: stayed on
    are_flagged: had an alert
    are_cleared: had no alert
    total: the students enrolled
    actual_positives: the students who dropped out
    actual_negatives: the students who stayed on
    predicted_positives: the students with an alert
    predicted_negatives: the students with no alert
    TP: the dropouts who had an alert
    FN: the dropouts who had no alert
    FP: the students with an alert who stayed on
    TN: the students with no alert who stayed on
  es:
    intro: En un liceo, un modelo emite una alerta por cada estudiante que parece estar en riesgo de desertar.
    items: estudiantes
    client: la directora del liceo
    positive: Desertó
    negative: Continuó
    flagged: Alerta
    cleared: Sin alerta
    are_positive: desertaron
    are_negative: continuaron
    are_flagged: tenían alerta
    are_cleared: no tenían alerta
    total: los estudiantes matriculados
    actual_positives: los estudiantes que desertaron
    actual_negatives: los estudiantes que continuaron
    predicted_positives: los estudiantes con alerta
    predicted_negatives: los estudiantes sin alerta
    TP: los estudiantes con alerta que desertaron
    FN: los estudiantes sin alerta que desertaron
    FP: los estudiantes con alerta que continuaron
    TN: los estudiantes sin alerta que continuaron
