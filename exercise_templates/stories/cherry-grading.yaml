kind: classes
decimals: 4  # the averages lie close together
draw:
  # Rows are actual.
  matrix: >-
    [[between(200, 320), between(40, 85), between(8, 24)],
    [between(12, 30), between(60, 110), between(5, 16)],
    [between(5, 12), between(8, 18), between(8, 22)]]
words:
  en:
    intro: A packing line's camera sorts boxes of cherries into three grades.
    items: boxes
    c1: Export
    c2: Local market
    c3: Discard
  es:
    intro: En una planta de embalaje, una cámara clasifica cajas de cerezas en tres categorías.
    items: cajas
    c1: Exportación
    c2: Mercado local
    c3: Descarte
