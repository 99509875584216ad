title: {en: Regression errors, es: Errores de regresión}
exercises:
  - regression-errors
  - regression-r-squared
