rule-out:
  en: You can rule out {letter}. {feedback}
  es: Puedes descartar la {letter}. {feedback}
model-answer:
  en: "A model answer: {text}"
  es: "Una respuesta modelo: {text}"
declared:
  en: Any option is right once it is declared. Here it is “{text}”.
  es: Cualquier alternativa sirve si se declara. Aquí es «{text}».
hint-options:
  en: Put the question in your own words, and try each option on a small matrix.
  es: Di la pregunta con tus palabras, y prueba cada alternativa con una matriz pequeña.
hint-numbers:
  en: Say in words what is asked, and find the numbers in the statement that it needs.
  es: Di con palabras qué se pide, y busca en el enunciado los números que necesitas.
hint-last:
  en: The next hint works it out in full.
  es: La siguiente pista muestra el desarrollo completo.
