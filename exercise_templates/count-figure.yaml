title: {en: Count from the figure, es: Cuenta en la figura}
about:
  en: Declare the positive class, then count shapes into a matrix and its metrics
  es: Declara la clase positiva, y pasa de las figuras a la matriz y sus métricas
reveals: [positive-class, layout]
draw:
  positive: 1
  side: between(1, 2)
  many: several(2, 8, 17)
  few: several(2, 1, 8)
  circles: if([1, 2] == side, many[1], few[1])
  triangles: if([1, 2] == side, few[2], many[2])
# The cells follow from `positive` and `side`, which the student's declaration replaces.
define:
  shapes: "[circles, triangles]"
  TP: shapes[positive][side]
  FN: shapes[positive][3 - side]
  FP: shapes[3 - positive][side]
  TN: shapes[3 - positive][3 - side]
show:
  - text:
      en: >-
        A classifier separates circles from triangles with the dashed line. First choose which shape is the positive
        class, and which side of the line is predicted positive. Any choice is right, as long as you keep to it in the
        matrix and the metrics.
      es: >-
        Un clasificador separa círculos de triángulos con la línea segmentada. Primero elige qué figura es la clase
        positiva y qué lado de la línea se predice positivo. Cualquier elección es válida, siempre que la respetes en la
        matriz y en las métricas.
  - figure: {circles: circles, triangles: triangles}
fields:
  - quantity: positive
    hint:
      en: Neither is wrong. Pick the shape that you want the classifier to find.
      es: Ninguna está mal. Elige la figura que quieres que el clasificador encuentre.
    declares: true
    points: 0.5
    label: {en: I take as the positive class…, es: Tomo como clase positiva…}
    options:
      - {text: {en: Circles, es: Círculos}, value: 1}
      - {text: {en: Triangles, es: Triángulos}, value: 2}
  - quantity: side
    hint:
      en: Neither is wrong. The natural one is the side with more of your positive shape.
      es: Ninguno está mal. Lo natural es el lado donde hay más de tu figura positiva.
    declares: true
    points: 0.5
    label: {en: The side predicted positive is…, es: El lado que se predice positivo es…}
    options:
      - {text: {en: The left, es: El de la izquierda}, value: 1}
      - {text: {en: The right, es: El de la derecha}, value: 2}
  - {quantity: TP, points: 0.5, show: [{matrix: {}}]}
  - {quantity: FN, points: 0.5}
  - {quantity: FP, points: 0.5}
  - {quantity: TN, points: 0.5}
  - {quantity: accuracy, decimals: 3}
  - {quantity: precision, decimals: 3}
  - {quantity: recall, decimals: 3, label: TPR (recall)}
  - {quantity: fpr, decimals: 3}
