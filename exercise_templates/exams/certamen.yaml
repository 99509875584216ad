title: {en: "Exam: evaluating classifiers", es: "Certamen: evaluación de clasificadores"}
parts:
  - title: {en: I. True or false, es: I. Verdadero o falso}
    exercises:
      - {template: concept-check, variants: [true-false], points: 2, repeat: 2}
  - title: {en: II. Select all that apply, es: II. Selección múltiple}
    exercises:
      - {template: concept-check, variants: [select-all], points: 2, repeat: 4}
  - title: {en: III. Problems, es: III. Desarrollo}
    exercises:
      - count-figure
      - compute-metrics
      - fpr-vs-precision
      - roc-auc
