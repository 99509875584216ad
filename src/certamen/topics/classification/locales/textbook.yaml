not-square:
  en: A matrix needs two or more classes, and as many columns as rows. These rows have lengths {lengths}.
  es: Una matriz necesita dos o más clases, y tantas columnas como filas. Estas filas tienen largos {lengths}.
unpaired:
  en: There are {labels} labels and {scores} scores. Give one score for each label.
  es: Hay {labels} etiquetas y {scores} puntajes. Indica un puntaje por cada etiqueta.
not-binary:
  en: Each label must be 1 (positive) or 0 (negative).
  es: Cada etiqueta debe ser 1 (positivo) o 0 (negativo).
unknown-given:
  en: “{name}” is not a given that certamen knows.
  es: «{name}» no es un dato que certamen conozca.
one-source:
  en: "Give exactly one set of givens: tp, fp, fn and tn; or prevalence, tpr and fpr; or matrix; or labels and scores."
  es: "Entrega un solo conjunto de datos: tp, fp, fn y tn; o prevalence, tpr y fpr; o matrix; o labels y scores."
missing:
  en: "These givens are missing: {names}."
  es: "Faltan estos datos: {names}."
needs-scores:
  en: The AUC covers every threshold, so it needs labels and scores.
  es: El AUC recorre todos los umbrales, así que necesita labels y scores.
needs-class:
  en: "From a matrix, {name} needs `positive`: the position of the positive class, from 1. Or ask for an average, such as macro_f1."
  es: "Con una matriz, {name} necesita `positive`: la posición de la clase positiva, desde 1. O pide un promedio, como macro_f1."
no-such-class:
  en: Give a class's position, from 1 to {classes}.
  es: Indica la posición de una clase, de 1 a {classes}.
