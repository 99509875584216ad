title:
  en: Threshold
  es: Umbral
about:
  en: Each case has a score. Those in the shaded part are predicted “{positive}”. Drag the threshold.
  es: Cada caso tiene un puntaje. Los de la zona sombreada se predicen como «{positive}». Arrastra el umbral.
at-least:
  en: score ≥ {score}
  es: puntaje ≥ {score}
above:
  en: score > {score}
  es: puntaje > {score}
curve:
  en: ROC curve
  es: Curva ROC
