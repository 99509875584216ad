title: {en: Fill in the matrix, es: Completa la matriz}
about:
  en: Cells and margins from a story
  es: Casillas y márgenes a partir de un relato
reveals: [layout]
stories: [binary]
counts: true
given: [total, actual_positives, predicted_positives, TP]
show:
  - text:
      en: >-
        {{ story.intro }} Of {{ the('total') }}, {{ actual_positives }} {{ story.are_positive }} and
        {{ predicted_positives }} {{ story.are_flagged }}. Of {{ the('predicted_positives') }}, {{ TP }}
        {{ story.are_positive }}. Fill in the cells and the totals. The positive class is “{{ story.positive }}”.
      es: >-
        {{ story.intro }} De {{ the('total') }}, {{ actual_positives }} {{ story.are_positive }} y
        {{ predicted_positives }} {{ story.are_flagged }}. De {{ the('predicted_positives') }}, {{ TP }}
        {{ story.are_positive }}. Completa las casillas y los totales. La clase positiva es «{{ story.positive }}».
  - matrix: {margins: true}
fields:
  - {quantity: TP, points: 0.5}
  - {quantity: FN, points: 0.5, steps: [actual_positives - TP]}
  - {quantity: FP, points: 0.5, steps: [predicted_positives - TP]}
  - quantity: TN
    points: 0.5
    steps: [total - TP - FN - FP, total - actual_positives - FP, total - predicted_positives - FN]
  - {quantity: actual_positives, points: 0.5}
  - {quantity: actual_negatives, points: 0.5, steps: [FP + TN, total - actual_positives]}
  - {quantity: predicted_positives, points: 0.5}
  - {quantity: predicted_negatives, points: 0.5, steps: [FN + TN, total - predicted_positives]}
