# El nombre del archivo identifica la plantilla. Agrégalo a `exercises` en un examen de esta carpeta.
# Pruébala con `certamen templates preview ID` y `certamen templates test ID`.
# Un texto es una sola cadena, o {en: ..., es: ...}.
title: {es: Los negativos}
stories: [binary]   # cualquier historia de dos clases aporta las palabras…
counts: true        # …y valores creíbles de TP, FN, FP y TN
# draw: {costo: "between(5, 20)"}   # más números al azar
require: [FP > 5]   # se sortea de nuevo hasta que esto se cumpla y ningún método erróneo pase
show:
  - text:
      es: "{{ story.intro }} La clase positiva es «{{ story.positive }}»."
  - matrix: {}
fields:
  - quantity: specificity   # a una métrica incluida le basta su nombre
  - quantity: jaccard       # a una propia, su fórmula le da denominadores erróneos, cruces y solución
    kind: rate
    label: {es: "Índice de Jaccard, VP/(VP + FN + FP)"}
    formula: TP / (TP + FN + FP)
    points: 2
    mistakes:               # otros errores que esperes
      - cause: aciertos-duplicados
        formula: 2 * TP / (2 * TP + FN + FP)
        message: {es: "Contaste dos veces los verdaderos positivos, como hace el F1."}
