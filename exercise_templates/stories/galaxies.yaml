kind: classes
decimals: 4  # the averages lie close together
draw:
  # Rows are actual.
  matrix: >-
    [[between(15, 35), between(20, 38), between(20, 40)],
    [between(10, 25), between(140, 190), between(20, 45)],
    [between(30, 70), between(55, 110), between(480, 620)]]
words:
  en:
    intro: A model sorts galaxy images into three classes.
    items: galaxies
    c1: No consensus
    c2: Spiral
    c3: Elliptical
  es:
    intro: Un modelo clasifica imágenes de galaxias en tres clases.
    items: galaxias
    c1: Sin consenso
    c2: Espiral
    c3: Elíptica
