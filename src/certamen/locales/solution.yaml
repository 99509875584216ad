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
  en: Answer it in your own words first, then look for the option that says the same.
  es: Respóndela primero con tus palabras, y después busca la alternativa que dice lo mismo.
hint-numbers:
  en: Say in words what is asked, and find the numbers in the statement that it needs.
  es: Di con palabras qué se pide, y busca en el enunciado los números que necesitas.
