title: Cosine similarity
topic: general
draw:
  q: several(4, 0, 3)
  d: several(4, 0, 9)
require: [sum(q * d) > 0]
show:
  - text: A query and a document are described by how often each of four words occurs in them.
  - table:
      - cells: [copper, mine, water, price]
      - {label: Query, values: q}
      - {label: Document, values: d}
fields:
  - {quantity: dot, kind: count, label: Dot product, formula: sum(q * d)}
  - {quantity: cosine, label: Cosine, decimals: 3, formula: dot / (sqrt(sum(q^2)) * sqrt(sum(d^2)))}
