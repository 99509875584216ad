form-predictions:
  en: Actual and predicted values
  es: Valores reales y predichos
given-actual:
  en: Each case's actual value.
  es: El valor real de cada caso.
given-predicted:
  en: Each case's predicted value.
  es: El valor predicho para cada caso.
