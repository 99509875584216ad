grade-first:
  en: Nothing has been graded with this key. Run `certamen grade {key} ANSWERS` first.
  es: Aún no se ha corregido nada con esta pauta. Ejecuta primero `certamen grade {key} RESPUESTAS`.
nothing:
  en: "Nothing needs a decision.\n"
  es: "No hay nada que decidir.\n"
unknown-field:
  en: There is no field or exercise “{text}”. The fields are {known}.
  es: No existe el campo o ejercicio «{text}». Los campos son {known}.
all-void:
  en: At least one question must count.
  es: Al menos una pregunta debe valer.
bad-points:
  en: Give points from 0 to {most}.
  es: Indica un puntaje de 0 a {most}.
still-unreadable:
  en: "{reason}"
  es: "{reason}"
which:
  en: Give --sheet and --field, with one of --points, --read-as and --undo.
  es: "Indica --sheet y --field, con una de estas opciones: --points, --read-as o --undo."
no-such-answer:
  en: Sheet {code} has no single marked answer “{field}”. It may be absent, unsettled or voided.
  es: La hoja {code} no tiene una única respuesta corregida «{field}». Puede estar ausente, sin resolver o anulada.
owner-menu:
  en: Whose is it? Type a number above, a sheet code or an ID; x sets it aside; Enter skips; q stops.
  es: ¿De quién es? Escribe un número de arriba, un código de hoja o un RUT; x la descarta; Enter la salta; q termina.
rivals:
  en: "{who} has different submissions."
  es: "{who} tiene entregas distintas."
rivals-menu:
  en: Which one counts? Type its number; Enter skips; q stops.
  es: ¿Cuál vale? Escribe su número; Enter salta; q termina.
pick-number:
  en: Type a number from 1 to {most}.
  es: Escribe un número de 1 a {most}.
typed:
  en: "{count} student wrote “{text}”.|{count} students wrote “{text}”."
  es: "{count} estudiante escribió «{text}».|{count} estudiantes escribieron «{text}»."
expected:
  en: "expected: {answer}"
  es: "se esperaba: {answer}"
answer-menu:
  en: r TEXT reads it as that; p POINTS NOTE gives 0 to {most}; v voids the question for all; Enter skips; q stops.
  es: r TEXTO la lee así; p PUNTOS COMENTARIO da de 0 a {most}; v anula la pregunta para todos; Enter salta; q termina.
open-menu:
  en: p POINTS NOTE gives 0 to {most}; v voids the question for all; Enter skips; q stops.
  es: p PUNTOS COMENTARIO da de 0 a {most}; v anula la pregunta para todos; Enter salta; q termina.
each:
  en: e takes these students one by one.
  es: e revisa a estos estudiantes uno por uno.
ask-reading:
  en: Read it as
  es: Leerla como
ask-points:
  en: Points, 0 to {most}
  es: Puntos, de 0 a {most}
ask-note:
  en: Note
  es: Comentario
not-an-action:
  en: "“{text}” is not one of the choices. Start with its letter and a space, such as: p 0"
  es: "«{text}» no es una de las opciones. Parte con su letra y un espacio, por ejemplo: p 0"
