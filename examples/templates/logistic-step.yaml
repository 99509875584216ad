title: One step of logistic regression
topic: general
draw:
  w: between(-0.9, 0.9, 0.1)
  b: between(-1.5, 1.5, 0.5)
  x: between(2, 5)
  y: pick(0, 1)
  rate: pick(0.1, 0.2, 0.5)
define:
  z: w * x + b
show:
  - text: >-
      A logistic model has weight {{ w }} and bias {{ b }}. It meets a case with x = {{ x }} and class {{ y }}, and
      learns at a rate of {{ rate }} by descending the log-loss.
fields:
  - {quantity: p, kind: rate, decimals: 3, label: Probability of class 1, formula: 1 / (1 + exp(-z))}
  - {quantity: new_w, decimals: 3, label: The weight after one step, formula: w - rate * (p - y) * x}
