kind: regression
draw:
  actual: several(5, 30, 75)
  misses: several(5, -12, 12)
words:
  en:
    intro: From satellite images, a model predicts the tonnes of grapes that a vineyard will yield.
    items: vineyards
    unit: tonnes
  es:
    intro: A partir de imágenes satelitales, un modelo predice las toneladas de uva que dará una viña.
    items: viñas
    unit: toneladas
