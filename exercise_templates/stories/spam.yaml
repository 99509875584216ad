tags: [common, priced, costly-alarm]
draw:
  TP: between(70, 160)
  FN: between(18, 120)
  FP: between(5, 26)
  TN: between(40, 130)
words:
  en:
    intro: A mail filter holds back the messages that look like spam.
    items: messages
    client: the office manager
    positive: Spam
    negative: Wanted
    flagged: Held back
    cleared: Delivered
    are_positive: were spam
    are_negative: were wanted
    are_flagged: were held back
    are_cleared: were delivered
    total: the messages received
    actual_positives: the spam messages
    actual_negatives: the wanted messages
    predicted_positives: the messages held back
    predicted_negatives: the messages delivered
    TP: the spam messages held back
    FN: the spam messages that got through
    FP: the wanted messages held back by mistake
    TN: the wanted messages delivered
  es:
    intro: Un filtro retiene los correos que le parecen spam.
    items: correos
    client: la jefa de la oficina
    positive: Spam
    negative: Legítimo
    flagged: Retenido
    cleared: Entregado
    are_positive: eran spam
    are_negative: eran legítimos
    are_flagged: fueron retenidos
    are_cleared: fueron entregados
    total: los correos recibidos
    actual_positives: los correos de spam
    actual_negatives: los correos legítimos
    predicted_positives: los correos retenidos
    predicted_negatives: los correos entregados
    TP: los correos de spam retenidos
    FN: los correos de spam entregados
    FP: los correos legítimos retenidos por error
    TN: los correos legítimos entregados
