title: {en: Two ways to count false positives, es: Dos maneras de contar los falsos positivos}
about:
  en: The FPR and 1 − precision, and what each divides by
  es: El FPR y 1 − precisión, y el denominador de cada uno
asks: [fpr-denominator]
reveals: [layout]
stories: [binary]
counts: true
show:
  - text:
      en: >-
        {{ story.intro }} The positive class is “{{ story.positive }}”. FPR stands for false positive rate.
      es: >-
        {{ story.intro }} La clase positiva es «{{ story.positive }}». FPR es la tasa de falsos positivos.
  - matrix: {}
fields:
  - {quantity: fpr, points: 1.5}
  - {quantity: fdr, points: 1.5}
  - quantity: fpr_population
    hint:
      en: The FPR is FP / (FP + TN). What do the cases in FP and in TN have in common?
      es: El FPR es FP / (FP + VN). ¿Qué tienen en común los casos de FP y los de VN?
    label: {en: The FPR divides by…, es: El FPR divide por…}
    options:
      - {text: "{{ story.actual_negatives }}", right: true}
      - text: "{{ story.predicted_positives }}"
        cause: fpr-vs-precision
        feedback:
          en: Those are the predicted positives, the denominator of 1 − precision.
          es: Esos son los predichos positivos, el denominador de 1 − precisión.
      - &actual-positives
        text: "{{ story.actual_positives }}"
        cause: wrong-denominator
        feedback:
          en: Those are the actual positives, and no false positive is among them.
          es: Esos son los positivos reales, y entre ellos no hay ningún falso positivo.
      - &total
        text: "{{ story.total }}"
        cause: wrong-denominator
        feedback:
          en: That is every case, the denominator of accuracy.
          es: Esos son todos los casos, el denominador de la exactitud.
  - quantity: fdr_population
    hint:
      en: It is FP / (TP + FP). What do the cases in TP and in FP have in common?
      es: Es FP / (VP + FP). ¿Qué tienen en común los casos de VP y los de FP?
    label: {en: 1 − precision divides by…, es: 1 − precisión divide por…}
    options:
      - {text: "{{ story.predicted_positives }}", right: true}
      - text: "{{ story.actual_negatives }}"
        cause: fpr-vs-precision
        feedback:
          en: Those are the actual negatives, the denominator of the FPR.
          es: Esos son los negativos reales, el denominador del FPR.
      - *actual-positives
      - *total
