# Imprímelo con: certamen generate exam.yaml --roster roster.csv
# Solo `exercises` es obligatorio. La pauta toma el nombre de este archivo.
course: Fundamentos de Ciencia de Datos
title: Certamen de métricas de clasificación
# date: 14 de mayo
# instructions: Se permite calculadora.
lang: es          # o en
paper: letter     # carta; o a4, oficio
formulas: false   # con true se imprime la fórmula de cada tasa pedida
# decimals: 3
# stories: [tumours, spam]                   # `certamen templates list` las muestra
# layouts: [actual-first, predicted-first]   # también actual-last y predicted-last

scale:
  kind: chile     # de 1,0 a 7,0; o percent, o cutoffs (con `cutoffs: {A: 85, B: 70, F: 0}`)
  exigencia: 60

exercises:
  - fill-matrix
  - template: compute-metrics
    points: 8     # se reparten entre sus respuestas; o un número para cada una
    # values: {TP: 6, FP: 2, FN: 1, TN: 7}   # los mismos números para todos
  - fpr-vs-precision
  - reverse-formula
