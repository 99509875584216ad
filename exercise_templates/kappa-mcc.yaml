title: {en: Beyond chance, es: Más allá del azar}
about:
  en: Cohen's kappa and the Matthews correlation coefficient from a matrix
  es: El kappa de Cohen y el coeficiente de correlación de Matthews a partir de una matriz
stories: [binary]
counts: true
require: [kappa > 0.15, mcc - kappa > 0.01, chance_agreement > 0.52]
show:
  - text:
      en: "{{ story.intro }} The positive class is “{{ story.positive }}”."
      es: "{{ story.intro }} La clase positiva es «{{ story.positive }}»."
  - matrix: {margins: true}
fields:
  - {quantity: observed_agreement, kind: rate, decimals: 3, points: 0.5}
  - {quantity: chance_agreement, kind: rate, decimals: 3}
  - {quantity: kappa, decimals: 3, label: {en: Cohen's kappa, es: Kappa de Cohen}}
  - {quantity: mcc, decimals: 3, points: 1.5}
