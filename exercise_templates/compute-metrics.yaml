title: {en: Work out the metrics, es: Calcula las métricas}
about:
  en: Accuracy, precision, recall and F1 from a matrix
  es: Exactitud, precisión, recall y F1 a partir de una matriz
reveals: [layout]
stories: [binary]
counts: true
# Any closer, and F1 is hard to tell from their plain mean. Saying so spares the drawer its slower checks.
require: [abs(precision - recall) >= 0.25]
show:
  - text:
      en: >-
        {{ story.intro }} The matrix shows how it did on {{ total }} {{ story.items }}. The positive class is
        “{{ story.positive }}”.
      es: >-
        {{ story.intro }} La matriz muestra cómo le fue con {{ total }} {{ story.items }}. La clase positiva es
        «{{ story.positive }}».
  - matrix: {}
fields:
  - {quantity: accuracy, points: 1.5}
  - {quantity: precision, points: 1.5}
  - {quantity: recall, points: 1.5}
  - {quantity: f1, points: 1.5}
