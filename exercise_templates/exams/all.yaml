title: {en: Every exercise, es: Todos los ejercicios}
exercises:
  - fill-matrix
  - compute-metrics
  - fpr-vs-precision
  - reverse-formula
  - write-formula
  - count-figure
  - threshold-table
  - prevalence-shift
  - f1-vs-mean
  - majority-baseline
  - multiclass-averages
  - roc-auc
  - error-cost
  - explain-to-client
  - spot-the-error
  - concept-check
