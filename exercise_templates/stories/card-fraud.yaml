tags: [rare, priced, costly-miss]
decimals: 4  # with few positives, two decimals cannot tell the denominators apart
draw:
  TP: between(25, 70)
  FN: between(8, 28)
  FP: between(40, 110)
  TN: between(700, 1300)
words:
  en:
    intro: A bank's model blocks the card purchases that look fraudulent.
    items: purchases
    client: the bank's risk manager
    positive: Fraud
    negative: Genuine
    flagged: Blocked
    cleared: Approved
    are_positive: were fraudulent
    are_negative: were genuine
    are_flagged: were blocked
    are_cleared: were approved
    total: the purchases screened
    actual_positives: the fraudulent purchases
    actual_negatives: the genuine purchases
    predicted_positives: the purchases blocked
    predicted_negatives: the purchases approved
    TP: the frauds that were blocked
    FN: the frauds that got through
    FP: the genuine purchases blocked by mistake
    TN: the genuine purchases that were approved
  es:
    intro: En un banco, un modelo bloquea las compras con tarjeta que le parecen fraudulentas.
    items: compras
    client: la gerenta de riesgo del banco
    positive: Fraude
    negative: Legítima
    flagged: Bloqueada
    cleared: Aprobada
    are_positive: eran fraudulentas
    are_negative: eran legítimas
    are_flagged: fueron bloqueadas
    are_cleared: fueron aprobadas
    total: las compras analizadas
    actual_positives: las compras fraudulentas
    actual_negatives: las compras legítimas
    predicted_positives: las compras bloqueadas
    predicted_negatives: las compras aprobadas
    TP: las compras fraudulentas bloqueadas
    FN: las compras fraudulentas aprobadas
    FP: las compras legítimas bloqueadas por error
    TN: las compras legítimas aprobadas
