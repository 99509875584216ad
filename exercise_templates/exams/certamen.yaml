title: {en: "Exam: evaluating classifiers", es: "Certamen: evaluación de clasificadores"}
exercises:
  - &true-false {template: concept-check, variants: [true-false], points: 2}
  - *true-false
  - &select-all {template: concept-check, variants: [select-all], points: 2}
  - *select-all
  - *select-all
  - *select-all
  - count-figure
  - compute-metrics
  - fpr-vs-precision
  - roc-auc
