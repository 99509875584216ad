kind: regression
draw:
  actual: several(5, 18, 55)
  misses: several(5, -9, 9)
words:
  en:
    intro: A transport app predicts how many minutes a bus trip will take.
    items: trips
    unit: minutes
  es:
    intro: Una aplicación de transporte predice cuántos minutos durará un viaje en micro.
    items: viajes
    unit: minutos
