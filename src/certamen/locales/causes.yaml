# title: a heading. action: completes "This is what you get if you …". lesson: what there is to learn.
# said: the whole message, where no single formula stands behind the cause.
any.action:
  en: work out {formula}
  es: calcular {formula}
wrong-denominator.title:
  en: Wrong denominator
  es: Denominador equivocado
wrong-denominator.lesson:
  en: Say in words which cases the question is about, and write that denominator before the numerator.
  es: Di con palabras de qué casos trata la pregunta, y escribe ese denominador antes que el numerador.
wrong-denominator.said:
  en: The numerator is right, but the denominator is not.
  es: El numerador está bien, pero el denominador no.
complement.title:
  en: The complement
  es: El complemento
complement.action:
  en: give 1 minus the value that was asked
  es: responder con 1 menos el valor pedido
complement.lesson:
  en: Check whether the question counts the hits or the misses.
  es: Revisa si la pregunta cuenta los aciertos o los errores.
inverted.title:
  en: Fraction upside down
  es: Fracción invertida
inverted.action:
  en: turn the fraction upside down
  es: invertir la fracción
inverted.lesson:
  en: The part goes above the line and the whole below it.
  es: La parte va arriba y el todo va abajo.
other-metric.title:
  en: Another metric
  es: Otra métrica
other-metric.action:
  en: work out {metric} instead
  es: calcular {metric} en su lugar
other-metric.lesson:
  en: Put the metric's question into words, and write its formula before any number.
  es: Di con palabras qué pregunta la métrica, y escribe su fórmula antes que los números.
wrong-numerator.title:
  en: Wrong numerator
  es: Numerador equivocado
wrong-numerator.lesson:
  en: The numerator is the part of the denominator that the question counts.
  es: El numerador es la parte del denominador que la pregunta cuenta.
wrong-numerator.said:
  en: The denominator is right, but the numerator counts other cases.
  es: El denominador está bien, pero el numerador cuenta otros casos.
does-not-add-up.title:
  en: Cells that miss the totals
  es: Casillas que no cuadran con los totales
does-not-add-up.lesson:
  en: Add each row and column, and compare them with the totals in the statement.
  es: Suma cada fila y cada columna, y compáralas con los totales del enunciado.
does-not-add-up.said:
  en: Your cells do not add up to the totals in the statement.
  es: Tus casillas no cuadran con los totales del enunciado.
undefined-as-number.title:
  en: A number for 0/0
  es: Un número para 0/0
undefined-as-number.lesson:
  en: "With no cases in the denominator, the metric has no value: it is neither 0 nor 1."
  es: "Sin casos en el denominador, la métrica no tiene valor: no es 0 ni 1."
undefined-as-number.said:
  en: You gave a number. Count the cases in the denominator.
  es: Respondiste con un número. Cuenta los casos del denominador.
positive-class-undeclared.title:
  en: Positive class not declared
  es: Clase positiva sin declarar
positive-class-undeclared.lesson:
  en: Nobody can check a metric without knowing what counts as positive. Say so first.
  es: Nadie puede comprobar una métrica sin saber qué cuenta como positivo. Decláralo primero.
positive-class-undeclared.said:
  en: You did not declare what counts as positive, so your numbers were read in the way that suits them best.
  es: No declaraste qué cuenta como positivo, así que tus números se leyeron de la forma que más los favorece.
too-few-digits.title:
  en: Too few digits
  es: Faltan decimales
too-few-digits.lesson:
  en: Give the decimals that are asked, or write the fraction.
  es: Entrega los decimales pedidos, o escribe la fracción.
percent-scale.title:
  en: Percent sign misplaced
  es: Signo de porcentaje mal puesto
percent-scale.lesson:
  en: 0.75 is 75 %, and 0.75 % is 0.0075.
  es: 0,75 es 75 %, y 0,75 % es 0,0075.
percent-scale.said:
  en: The digits are right, but they are off by a factor of 100. Check the percent sign.
  es: Los dígitos están bien, pero hay un factor 100 de diferencia. Revisa el signo de porcentaje.
missing-parentheses.title:
  en: Missing brackets
  es: Faltan paréntesis
missing-parentheses.lesson:
  en: On one line, a sum above or below the bar needs brackets.
  es: En una sola línea, una suma en el numerador o el denominador lleva paréntesis.
missing-parentheses.said:
  en: The terms are right, but without brackets the division is done first.
  es: Los términos están bien, pero sin paréntesis la división se hace primero.
arithmetic-slip.title:
  en: Arithmetic slip
  es: Error de cálculo
arithmetic-slip.lesson:
  en: Estimate the result before you work it out.
  es: Estima el resultado antes de calcularlo.
arithmetic-slip.said:
  en: The working is right, but the result does not follow from it.
  es: El desarrollo está bien, pero el resultado no se deduce de él.
unknown.title:
  en: Cause not identified
  es: Causa no identificada
unknown.said:
  en: This is not right, and it matches no usual mistake.
  es: No es correcto, y no coincide con ningún error típico.
out-of-range.title:
  en: Out of range
  es: Fuera de rango
out-of-range.lesson:
  en: A rate is a part of a whole, so check that yours lies between 0 and 1.
  es: Una tasa es una parte de un todo, así que comprueba que la tuya quede entre 0 y 1.
out-of-range.said:
  en: "This is out of range: a rate lies between 0 and 1."
  es: "Está fuera de rango: una tasa queda entre 0 y 1."
early-rounding.title:
  en: Rounded too early
  es: Redondeo anticipado
early-rounding.action:
  en: take the right steps but round on the way
  es: seguir los pasos correctos, pero redondeando en el camino
early-rounding.lesson:
  en: Keep fractions or extra decimals on the way, and round only at the end.
  es: Conserva las fracciones o decimales de sobra en el camino, y redondea solo al final.
early-rounding.said:
  en: The steps are right, but rounding on the way has changed the result.
  es: Los pasos están bien, pero redondear en el camino cambió el resultado.
declaration-not-followed.title:
  en: One convention declared, another used
  es: Una convención declarada y otra usada
declaration-not-followed.action:
  en: count by another class or side than the one that you declared
  es: contar con una clase o un lado distinto del que declaraste
declaration-not-followed.lesson:
  en: Any convention will do, but every number must follow the one that you declare.
  es: Cualquier convención sirve, pero todos los números deben seguir la que declaras.
dropped-root.title:
  en: Root left out
  es: Falta la raíz
dropped-root.action:
  en: leave out the square root
  es: omitir la raíz cuadrada
dropped-root.lesson:
  en: The root brings a sum of squares back to the unit of the data.
  es: La raíz devuelve una suma de cuadrados a la unidad de los datos.
dropped-square.title:
  en: Square left out
  es: Falta el cuadrado
dropped-square.action:
  en: leave out the squares
  es: omitir los cuadrados
dropped-square.lesson:
  en: Square each value first, and only then add.
  es: Primero eleva cada valor al cuadrado, y solo después suma.
dropped-absolute-value.title:
  en: Absolute value left out
  es: Falta el valor absoluto
dropped-absolute-value.action:
  en: keep the signs instead of taking absolute values
  es: conservar los signos en vez de tomar el valor absoluto
dropped-absolute-value.lesson:
  en: With their signs, values on either side of zero cancel out.
  es: Con su signo, los valores a uno y otro lado del cero se cancelan.
sum-for-mean.title:
  en: A sum for a mean
  es: Una suma en vez de un promedio
sum-for-mean.action:
  en: use a sum that should have been divided by how many there are
  es: usar una suma que debía dividirse por la cantidad de valores
sum-for-mean.lesson:
  en: A mean is the sum divided by how many values there are.
  es: Un promedio es la suma dividida por la cantidad de valores.
n-for-n-minus-1.title:
  en: n where n − 1 is due
  es: n en vez de n − 1
n-for-n-minus-1.action:
  en: leave the − 1 out of the denominator
  es: omitir el − 1 del denominador
n-for-n-minus-1.lesson:
  en: This formula divides by one less than the number of values.
  es: Esta fórmula divide por uno menos que la cantidad de valores.
n-minus-1-for-n.title:
  en: n − 1 where n is due
  es: n − 1 en vez de n
n-minus-1-for-n.action:
  en: divide by one less than you should
  es: dividir por uno menos de lo que corresponde
n-minus-1-for-n.lesson:
  en: A plain mean divides by all the values; n − 1 belongs to the sample variance.
  es: Un promedio divide por todos los valores; n − 1 es de la varianza muestral.
log-base.title:
  en: Another logarithm
  es: Otro logaritmo
log-base.action:
  en: take the logarithm in another base
  es: tomar el logaritmo en otra base
log-base.lesson:
  en: A calculator's log is base 10 and its ln is base e. For base 2, divide ln(x) by ln(2).
  es: En la calculadora, log es en base 10 y ln, en base e. Para base 2, divide ln(x) por ln(2).
wrong-sign.title:
  en: The opposite sign
  es: El signo contrario
wrong-sign.action:
  en: change the sign of the result
  es: cambiar el signo del resultado
wrong-sign.lesson:
  en: The logarithm of a number under 1 is negative, so follow each minus sign.
  es: El logaritmo de un número menor que 1 es negativo, así que sigue con cuidado cada signo menos.
missing-weight.title:
  en: Weights left out
  es: Faltan los pesos
missing-weight.action:
  en: leave out the factor that weighs each part
  es: omitir el factor que pondera cada parte
missing-weight.lesson:
  en: Parts count equally only when their weights are equal.
  es: Las partes cuentan por igual solo si sus pesos son iguales.
missing-factor.title:
  en: A constant left out
  es: Falta una constante
missing-factor.action:
  en: leave out the formula's constant, and work out {formula}
  es: omitir la constante de la fórmula y calcular {formula}
missing-factor.lesson:
  en: Write the whole formula, with its constants, before the numbers.
  es: Escribe la fórmula completa, con sus constantes, antes que los números.
exchanged-operands.title:
  en: Two values exchanged
  es: Dos valores intercambiados
exchanged-operands.action:
  en: exchange two values, and work out {formula}
  es: intercambiar dos valores y calcular {formula}
exchanged-operands.lesson:
  en: Order matters in a subtraction, a division and a power. Write the formula before the numbers.
  es: El orden importa en una resta, una división y una potencia. Escribe la fórmula antes que los números.
missing-term.title:
  en: A term left out
  es: Falta un término
missing-term.action:
  en: leave out a term, and work out {formula}
  es: omitir un término y calcular {formula}
missing-term.lesson:
  en: Write the whole formula first, and tick off each term as you use it.
  es: Escribe primero la fórmula completa, y marca cada término a medida que lo usas.
