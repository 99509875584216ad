# Print it with: certamen generate exam.yaml --roster roster.csv
# Only `exercises` is required. The file's name becomes the name of the key.
course: Foundations of Data Science
title: Midterm on classifier metrics
# date: 14 May
# instructions: Calculators are allowed.
lang: en          # or es
paper: letter     # or a4, oficio
formulas: false   # true prints the formula of each rate that is asked
# decimals: 3
# stories: [tumours, spam]                   # `certamen templates list` shows them
# layouts: [actual-first, predicted-first]   # also actual-last and predicted-last

scale:
  kind: percent   # or chile (with `exigencia: 60`), or cutoffs (with `cutoffs: {A: 85, B: 70, F: 0}`)

exercises:
  - fill-matrix
  - template: compute-metrics
    points: 8     # shared among its answers; or one number for each
    # values: {TP: 6, FP: 2, FN: 1, TN: 7}   # the same numbers for everyone
  - fpr-vs-precision
  - reverse-formula
