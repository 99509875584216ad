actual.symbol:
  en: actual
  es: real
predicted.symbol:
  en: predicted
  es: predicho
residuals.symbol:
  en: error
  es: error
actual_mean.symbol:
  en: mean of actual
  es: promedio real
deviations.symbol:
  en: deviation
  es: desviación
mae.symbol:
  en: MAE
  es: MAE
mae.name:
  en: the MAE
  es: el MAE
mae.aliases:
  en: mean absolute error
  es: error absoluto medio
mae.question:
  en: By how much does the model miss on average, whichever way?
  es: ¿Por cuánto se equivoca el modelo en promedio, sin importar hacia qué lado?
mse.symbol:
  en: MSE
  es: MSE
mse.name:
  en: the MSE
  es: el MSE
mse.aliases:
  en: mean squared error
  es: ecm, error cuadrático medio
mse.question:
  en: What is the average of the squared errors?
  es: ¿Cuál es el promedio de los errores al cuadrado?
rmse.symbol:
  en: RMSE
  es: RMSE
rmse.name:
  en: the RMSE
  es: el RMSE
rmse.aliases:
  en: root mean squared error, root mean square error
  es: recm, raíz del error cuadrático medio
rmse.question:
  en: What is the MSE, brought back to the unit of the data?
  es: ¿Cuánto es el MSE, devuelto a la unidad de los datos?
sse.symbol:
  en: SSE
  es: SSE
sse.question:
  en: How much squared error does the model leave?
  es: ¿Cuánto error cuadrático deja el modelo?
sst.symbol:
  en: SST
  es: SST
sst.question:
  en: How much squared error would always predicting the mean leave?
  es: ¿Cuánto error cuadrático dejaría predecir siempre el promedio?
r2.symbol:
  en: R²
  es: R²
r2.name:
  en: R²
  es: el R²
r2.aliases:
  en: r squared, coefficient of determination
  es: r cuadrado, coeficiente de determinación
r2.question:
  en: What share of the mean's squared error does the model remove?
  es: ¿Qué proporción del error cuadrático del promedio elimina el modelo?
