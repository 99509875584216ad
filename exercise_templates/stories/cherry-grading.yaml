kind: classes
decimals: 4  # the averages lie close together
draw:
  # Rows are actual.
  matrix: >-
    [[between(140, 360), between(20, 110), between(5, 30)],
    [between(12, 45), between(45, 130), between(3, 16)],
    [between(3, 12), between(4, 18), between(6, 32)]]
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
