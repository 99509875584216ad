title: {en: More scores for classifiers, es: Más métricas para clasificadores}
exercises:
  - kappa-mcc
  - log-loss
  - ranked-precision
