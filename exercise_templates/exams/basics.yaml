title: {en: Classifier metrics, es: Métricas de clasificación}
exercises:
  - fill-matrix
  - compute-metrics
  - fpr-vs-precision
  - reverse-formula
