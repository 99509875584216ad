title: Mean absolute error
draw:
  actual: several(5, 10, 40)
  misses: several(5, -9, 9)
define:
  predicted: actual + misses
require:
  - min(misses) < 0 and max(misses) > 0
show:
  - text: A model forecasts the day's highest temperature. Here are five days.
  - table:
      - {label: Day, values: "[1, 2, 3, 4, 5]"}
      - {label: Actual, values: actual}
      - {label: Forecast, values: predicted}
fields:
  - quantity: total_error
    kind: count
    label: Sum of the absolute errors
    formula: sum(abs(predicted - actual))
    mistakes:
      - cause: signs-cancel
        formula: abs(sum(predicted - actual))
        message: You added the errors with their signs, so they cancelled.
      - cause: squared-errors
        formula: sum((predicted - actual) ^ 2)
        message: You squared the errors, as for the MSE.
  - quantity: mae
    label: MAE
    points: 2
    formula: total_error / 5
    mistakes:
      - cause: wrong-denominator
        formula: total_error / 4
        message: You divided by n − 1. A mean divides by all five days.
      - cause: forgot-to-divide
        formula: total_error
        message: That is the sum. Divide it by the number of days.
    explanation: The MAE is in the same unit as the data.
