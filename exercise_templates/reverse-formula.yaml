title: {en: From the formula back to the cases, es: De la fórmula a los casos}
about:
  en: What a formula measures or ignores; the cells from some metrics and a count
  es: Qué mide o ignora una fórmula; las casillas a partir de métricas y un conteo
stories: [binary]
counts: true
# The story's counts are moved to the nearest ones whose precision and recall print exactly.
draw:
  p: max(0.3, min(0.95, round(20 * precision) / 20 + between(-1, 1) / 20))
  r: max(0.3, min(0.95, round(20 * recall) / 20 + between(-1, 1) / 20))
  unit: lcm(numerator(p), numerator(r))
  TP: unit * round(TP / unit)
  FN: TP / r - TP
  FP: TP / p - TP
require: [TP > 0, unit <= 45]
show:
  - text:
      en: "{{ story.intro }} The positive class is “{{ story.positive }}”."
      es: "{{ story.intro }} La clase positiva es «{{ story.positive }}»."
variants:
  - id: f1-ignores
    group: formula
    fields:
      - quantity: ignored_cell
        hint:
          en: Go through TP, FP, FN and TN, and see which one is not in the formula.
          es: Repasa VP, FP, FN y VN, y fíjate cuál no aparece en la fórmula.
        show: [{label: M, formula: f1}]
        label: {en: "Which cases does this formula ignore?", es: "¿Qué casos ignora esta fórmula?"}
        options:
          - {text: "{{ story.TN }}", right: true}
          - text: "{{ story.TP }}"
            cause: corner-swap
            feedback: {en: "Those are the TP, which are in the formula.", es: "Esos son los VP, que sí están en la fórmula."}
          - text: "{{ story.FP }}"
            feedback: {en: "Those are the FP, which are in the formula.", es: "Esos son los FP, que sí están en la fórmula."}
          - text: "{{ story.FN }}"
            feedback: {en: "Those are the FN, which are in the formula.", es: "Esos son los FN, que sí están en la fórmula."}
        explanation:
          en: M is F1. TN is nowhere in it, so easy negatives cannot raise it as they raise accuracy.
          es: M es el F1. Los VN no aparecen en él, así que los negativos fáciles no lo inflan como inflan la exactitud.
  - id: measures-precision
    group: formula
    fields:
      - quantity: meaning
        hint: &meaning-hint
          en: Start from the denominator. Which cases does it add up? The numerator says which of them are counted.
          es: Parte por el denominador. ¿Qué casos suma? El numerador dice cuáles de ellos se cuentan.
        show: [{label: M, formula: precision}]
        label: &measures {en: "What does M measure?", es: "¿Qué mide M?"}
        options:
          - text: &precision
              en: Of {{ story.predicted_positives }}, the share that {{ story.are_positive }}
              es: Entre {{ story.predicted_positives }}, la proporción de {{ story.items }} que {{ story.are_positive }}
            feedback: &is-precision {en: That is precision., es: Eso es la precisión.}
            right: true
          - text: &recall
              en: Of {{ story.actual_positives }}, the share that {{ story.are_flagged }}
              es: Entre {{ story.actual_positives }}, la proporción de {{ story.items }} que {{ story.are_flagged }}
            feedback: &is-recall {en: That is recall., es: Eso es el recall.}
            cause: precision-recall-swap
          - text: &fpr
              en: Of {{ story.actual_negatives }}, the share that {{ story.are_flagged }}
              es: Entre {{ story.actual_negatives }}, la proporción de {{ story.items }} que {{ story.are_flagged }}
            feedback: &is-fpr {en: That is the FPR., es: Eso es el FPR.}
            cause: other-metric
          - text: &fdr
              en: Of {{ story.predicted_positives }}, the share that {{ story.are_negative }}
              es: Entre {{ story.predicted_positives }}, la proporción de {{ story.items }} que {{ story.are_negative }}
            feedback: &is-fdr {en: That is 1 − precision., es: Eso es 1 − precisión.}
            cause: complement
  - id: measures-recall
    group: formula
    fields:
      - quantity: meaning
        hint: *meaning-hint
        show: [{label: M, formula: recall}]
        label: *measures
        options:
          - {text: *precision, feedback: *is-precision, cause: precision-recall-swap}
          - {text: *recall, feedback: *is-recall, right: true}
          - {text: *fpr, feedback: *is-fpr, cause: other-metric}
          - {text: *fdr, feedback: *is-fdr, cause: other-metric}
  - id: measures-fpr
    group: formula
    fields:
      - quantity: meaning
        hint: *meaning-hint
        show: [{label: M, formula: fpr}]
        label: *measures
        options:
          - {text: *precision, feedback: *is-precision, cause: other-metric}
          - {text: *recall, feedback: *is-recall, cause: other-metric}
          - {text: *fpr, feedback: *is-fpr, right: true}
          - {text: *fdr, feedback: *is-fdr, cause: fpr-vs-precision}
  - id: measures-fdr
    group: formula
    fields:
      - quantity: meaning
        hint: *meaning-hint
        show: [{label: M, formula: fdr}]
        label: *measures
        options:
          - {text: *precision, feedback: *is-precision, cause: complement}
          - {text: *recall, feedback: *is-recall, cause: other-metric}
          - {text: *fpr, feedback: *is-fpr, cause: fpr-vs-precision}
          - {text: *fdr, feedback: *is-fdr, right: true}
  - id: from-positives
    group: recover
    given: [total, actual_positives, recall, precision]
    solve: [TP, FN, FP, TN]
    fields:
      - quantity: TP
        hint:
          en: Recall is the share of the actual positives that are TP. Their number is given.
          es: El recall es la fracción de los positivos reales que son VP. El enunciado dice cuántos son.
        mistakes:
          - cause: precision-recall-swap
            formula: precision * actual_positives
            message: &swapped
              en: You applied one rate to the other's population. Recall goes with the actual positives, precision with the flagged cases.
              es: Aplicaste una tasa a la población de la otra. El recall va con los positivos reales; la precisión, con los casos marcados.
        show:
          - text:
              en: >-
                Of {{ the('total') }}, {{ actual_positives }} {{ story.are_positive }}. Precision is exactly
                {{ precision | percent }} and recall exactly {{ recall | percent }}. Recover the four cells.
              es: >-
                De {{ the('total') }}, {{ actual_positives }} {{ story.are_positive }}. La precisión es exactamente
                {{ precision | percent }} y el recall, {{ recall | percent }}. Recupera las cuatro casillas.
      - quantity: FN
        mistakes: [{cause: precision-recall-swap, formula: (1 - precision) * actual_positives, message: *swapped}]
      - quantity: FP
        mistakes: [{cause: precision-recall-swap, formula: precision * actual_positives * (1 / recall - 1), message: *swapped}]
      - quantity: TN
  - id: from-flagged
    group: recover
    given: [total, predicted_positives, precision, recall]
    solve: [TP, FN, FP, TN]
    fields:
      - quantity: TP
        hint:
          en: Precision is the share of the predicted positives that are TP. Their number is given.
          es: La precisión es la fracción de los predichos positivos que son VP. El enunciado dice cuántos son.
        mistakes:
          - cause: precision-recall-swap
            formula: recall * predicted_positives
            message: *swapped
        show:
          - text:
              en: >-
                Of {{ the('total') }}, {{ predicted_positives }} {{ story.are_flagged }}. Precision is exactly
                {{ precision | percent }} and recall exactly {{ recall | percent }}. Recover the four cells.
              es: >-
                De {{ the('total') }}, {{ predicted_positives }} {{ story.are_flagged }}. La precisión es exactamente
                {{ precision | percent }} y el recall, {{ recall | percent }}. Recupera las cuatro casillas.
      - quantity: FN
        mistakes: [{cause: precision-recall-swap, formula: recall * predicted_positives * (1 / precision - 1), message: *swapped}]
      - quantity: FP
        mistakes: [{cause: precision-recall-swap, formula: (1 - recall) * predicted_positives, message: *swapped}]
      - quantity: TN
  - id: from-negatives
    group: recover
    given: [total, actual_negatives, recall, precision]
    solve: [TP, FN, FP, TN]
    fields:
      - quantity: TP
        hint:
          en: Find the actual positives first. Recall is the share of them that are TP.
          es: Calcula primero los positivos reales. El recall es la fracción de ellos que son VP.
        mistakes:
          - cause: precision-recall-swap
            formula: precision * (total - actual_negatives)
            message: *swapped
        show:
          - text:
              en: >-
                Of {{ the('total') }}, {{ actual_negatives }} {{ story.are_negative }}. Precision is exactly
                {{ precision | percent }} and recall exactly {{ recall | percent }}. Recover the four cells.
              es: >-
                De {{ the('total') }}, {{ actual_negatives }} {{ story.are_negative }}. La precisión es exactamente
                {{ precision | percent }} y el recall, {{ recall | percent }}. Recupera las cuatro casillas.
      - quantity: FN
        mistakes: [{cause: precision-recall-swap, formula: (1 - precision) * (total - actual_negatives), message: *swapped}]
      - quantity: FP
        mistakes: [{cause: precision-recall-swap, formula: precision * (total - actual_negatives) * (1 / recall - 1), message: *swapped}]
      - quantity: TN
