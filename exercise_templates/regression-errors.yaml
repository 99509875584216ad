title: {en: How far off it is, es: Por cuánto se equivoca}
about:
  en: The MAE, MSE and RMSE of a few predictions
  es: El MAE, el MSE y el RMSE de unas pocas predicciones
topic: regression
stories: [regression]
counts: true
define:
  predicted: actual + misses
require: [min(misses) < 0, max(misses) > 0]
show:
  - text:
      en: "{{ story.intro }} These are five {{ story.items }}, in {{ story.unit }}."
      es: "{{ story.intro }} La tabla muestra cinco {{ story.items }}, en {{ story.unit }}."
  - table:
      - {label: {en: Case, es: Caso}, values: "[1, 2, 3, 4, 5]"}
      - {label: {en: Actual, es: Real}, values: actual}
      - {label: {en: Predicted, es: Predicho}, values: predicted}
fields:
  - quantity: mae
  - quantity: mse
  - quantity: rmse
  - quantity: outlier
    label:
      en: The largest error becomes ten times larger. Which value grows by the largest factor?
      es: El mayor de los errores se hace diez veces mayor. ¿Qué valor crece en mayor proporción?
    options:
      - {text: {en: The MSE, es: El MSE}, right: true}
      - text: {en: The MAE, es: El MAE}
        feedback: {en: It takes each error as it is., es: Toma cada error tal como es.}
      - text: {en: The RMSE, es: El RMSE}
        feedback: {en: The root undoes much of the growth., es: La raíz deshace buena parte del aumento.}
    hint: {en: "What does squaring do to a number that is ten times larger?", es: "¿Qué le hace el cuadrado a un número diez veces mayor?"}
    explanation: {en: That error's square grows a hundredfold., es: El cuadrado de ese error se multiplica por cien.}
