kind: classes
decimals: 4  # the averages lie close together
draw:
  # Rows are actual.
  matrix: >-
    [[between(12, 75), between(8, 38), between(12, 40)],
    [between(5, 25), between(70, 220), between(20, 80)],
    [between(15, 80), between(30, 160), between(300, 700)]]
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
