title: Quiz
lang: es
paper: oficio
scale: {kind: chile, exigencia: 50}
exercises:
  - mae
  - {template: negatives, points: 4, stories: [loans]}
  - {template: compute-metrics, values: {TP: 6, FP: 2, FN: 1, TN: 7}}
