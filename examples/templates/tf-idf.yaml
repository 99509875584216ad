title: The weight of a word
topic: general
draw:
  documents: pick(5000, 20000, 50000)
  containing: between(30, 900, 10)
  times: between(2, 9)
  most: between(10, 16)
show:
  - markdown: |
      A word is in {{ containing }} of {{ documents }} documents. One of them has it {{ times }} times, and its
      commonest word {{ most }} times. Use $\log_2$, and divide a frequency by the document's highest.
fields:
  - {quantity: idf, label: IDF, formula: log2(documents / containing)}
  - {quantity: weight, label: TF-IDF, formula: times / most * idf}
