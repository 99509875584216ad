kind: features
draw:
  prior: pick(0.1, 0.2, 0.3, 0.4, 0.6, 0.7)
  when_positive: several(3, 0.2, 0.9, 0.1)
  when_negative: several(3, 0.1, 0.8, 0.1)
words:
  en:
    intro: At a clinic, a naive Bayes model tells flu from a cold by three symptoms.
    positive: Flu
    negative: Cold
    f1: Fever
    f2: Cough
    f3: Aches
  es:
    intro: En un consultorio, un modelo de Bayes ingenuo distingue la influenza del resfrío según tres síntomas.
    positive: Influenza
    negative: Resfrío
    f1: Fiebre
    f2: Tos
    f3: Dolor muscular
