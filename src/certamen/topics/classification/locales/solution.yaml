actual:
  en: Actual
  es: Real
predicted:
  en: Predicted
  es: Predicho
total:
  en: Total
  es: Total
others:
  en: Others
  es: Otras
class:
  en: Class {position}
  es: Clase {position}
classes:
  en: Class
  es: Clase
read:
  en: Before any number
  es: Antes de calcular
positive-class:
  en: The positive class is “{name}”.
  es: La clase positiva es «{name}».
rows-actual:
  en: By the labels, the rows are the actual class and the columns are the prediction.
  es: Según los rótulos, las filas son la clase real y las columnas son la predicción.
rows-predicted:
  en: By the labels, the rows are the prediction and the columns are the actual class.
  es: Según los rótulos, las filas son la predicción y las columnas son la clase real.
margins:
  en: Cells and margins
  es: Casillas y márgenes
imagine:
  en: Turn the rates into cases, out of {total}.
  es: Convierte las tasas en casos, sobre un total de {total}.
cells:
  en: "{cells}. Add each row and column: those totals are the denominators."
  es: "{cells}. Suma cada fila y cada columna: esos totales son los denominadores."
count:
  en: Count {population}.
  es: Cuenta {population}.
denominator:
  en: "Denominator: {population} ({cells})."
  es: "Denominador: {population} ({cells})."
denominator-sum:
  en: "Denominator: {cells} = {value}."
  es: "Denominador: {cells} = {value}."
numerator:
  en: "Numerator: {population} ({cells})."
  es: "Numerador: {population} ({cells})."
numerator-sum:
  en: "Numerator: {cells} = {value}."
  es: "Numerador: {cells} = {value}."
lit:
  en: The denominator's cells
  es: Casillas del denominador
yours:
  en: You divided by these
  es: Dividiste por estas
asked:
  en: The question divides by these
  es: La pregunta divide por estas
divide-by:
  en: Divide by {population}.
  es: Divide por {population}.
roc-points:
  en: The points (FPR; TPR) are {points}.
  es: Los puntos (FPR; TPR) son {points}.
check:
  en: Check
  es: Comprobación
closes:
  en: "The matrix closes: {actual_positives} + {actual_negatives} = {total} by actual class, and {predicted_positives} + {predicted_negatives} = {total} by prediction."
  es: "La matriz cierra: {actual_positives} + {actual_negatives} = {total} por clase real, y {predicted_positives} + {predicted_negatives} = {total} por predicción."
rows-unprinted:
  en: Lay the matrix out with the actual class in the rows and the prediction in the columns.
  es: Arma la matriz con la clase real en las filas y la predicción en las columnas.
hint-TP:
  en: They really are positive, and were predicted positive.
  es: Son realmente positivos, y se predijeron como positivos.
hint-FN:
  en: They really are positive, but were predicted negative.
  es: Son realmente positivos, pero se predijeron como negativos.
hint-FP:
  en: They really are negative, but were predicted positive.
  es: Son realmente negativos, pero se predijeron como positivos.
hint-TN:
  en: They really are negative, and were predicted negative.
  es: Son realmente negativos, y se predijeron como negativos.
