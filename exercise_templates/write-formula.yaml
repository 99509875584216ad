title: {en: Write the formula, es: Escribe la fórmula}
about:
  en: Formulas from memory, in any equivalent form
  es: Fórmulas de memoria, en cualquier forma equivalente
# Never printed: the diagnosis names populations by way of a matrix.
define: {TP: 6, FN: 1, FP: 2, TN: 7}
show:
  - text:
      en: Write each formula on one line, with TP, FP, FN and TN, and brackets where they are needed.
      es: Escribe cada fórmula en una línea, con VP, FP, FN y VN, y con los paréntesis necesarios.
variants:
  - {id: precision, group: first, fields: [{quantity: precision, kind: formula}]}
  - {id: recall, group: first, fields: [{quantity: recall, kind: formula}]}
  - {id: accuracy, group: first, fields: [{quantity: accuracy, kind: formula}]}
  - {id: fpr, group: second, fields: [{quantity: fpr, kind: formula}]}
  - {id: specificity, group: second, fields: [{quantity: specificity, kind: formula}]}
  - {id: f1, group: second, fields: [{quantity: f1, kind: formula}]}
