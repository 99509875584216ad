unknown-sheet:
  en: This key has no sheet or student “{text}”. The code is at the top right of the sheet.
  es: Esta pauta no tiene la hoja ni el estudiante «{text}». El código está arriba a la derecha de la hoja.
exam-pdf:
  en: This is an exam sheet, and an exam sheet never carries a key. Hand it in to be graded; `certamen practice --pdf sheet.pdf` makes one that you can check yourself.
  es: Esta es una hoja de examen, y las hojas de examen nunca traen la pauta. Entrégala para su corrección; `certamen practice --pdf hoja.pdf` crea una que puedes corregir por tu cuenta.
stripped:
  en: This practice sheet has lost its attached key; some viewers drop attachments on saving. Run `certamen check ORIGINAL.pdf {file}` with the file as you first got it, or with the class's key.json.
  es: Esta hoja de práctica perdió su pauta adjunta; algunos visores eliminan los adjuntos al guardar. Ejecuta `certamen check ORIGINAL.pdf {file}` con el archivo tal como lo recibiste, o con el key.json del curso.
keyless-pdf:
  en: This PDF carries no key. An exam sheet never does. For a practice sheet, run `certamen check ORIGINAL.pdf` on the file as you first got it, or on the class's key.json, and type your answers.
  es: Este PDF no trae una pauta. Las hojas de examen nunca la traen. Si es de práctica, ejecuta `certamen check ORIGINAL.pdf` con el archivo tal como lo recibiste, o con el key.json del curso, y escribe tus respuestas.
several-students:
  en: This file has answers for several sheets. Pick one with --sheet, or use `certamen grade`.
  es: Este archivo tiene respuestas de varias hojas. Elige una con --sheet, o usa `certamen grade`.
not-one:
  en: This file has {count} sets of answers for that sheet, and one is needed. Check the sheet's code in it.
  es: Este archivo tiene {count} conjuntos de respuestas para esa hoja, y se necesita uno. Revisa el código de hoja que indica.
ask-sheet:
  en: Sheet code
  es: Código de la hoja
no-sheet:
  en: This key has several sheets. Say which is yours with --sheet CODE.
  es: Esta pauta tiene varias hojas. Indica la tuya con --sheet CÓDIGO.
ask-answers:
  en: Sheet {code}. Type each answer as you wrote it; Enter leaves it blank.
  es: Hoja {code}. Escribe cada respuesta tal como la anotaste; Enter la deja en blanco.
pdf-written:
  en: "Fill it in, on screen or on paper, and run: certamen check {file}"
  es: "Resuélvela en pantalla o en papel, y ejecuta: certamen check {file}"
pdf-filled:
  en: This PDF has answers typed in it, so it was left alone. Choose another name.
  es: Este PDF tiene respuestas escritas, así que no se tocó. Elige otro nombre.
welcome:
  en: Type a fraction, a decimal or a letter. ? gives a hint, Enter skips, q quits.
  es: Escribe una fracción, un decimal o una letra. ? da una pista, Enter salta, q termina.
try-again:
  en: Try once more.
  es: Inténtalo una vez más.
goodbye:
  en: "{right} of {answers} right at the first try. `certamen progress` shows how you are doing."
  es: "{right} de {answers} correctas al primer intento. `certamen progress` muestra cómo vas."
why-mistake:
  en: "Back to a mistake of yours: “{cause}”."
  es: "Volvemos sobre un error tuyo: «{cause}»."
why-review:
  en: A review of something that you have mastered.
  es: Un repaso de algo que ya dominas.
why-new:
  en: Something new.
  es: Algo nuevo.
why-unfinished:
  en: This one is not mastered yet.
  es: Esto aún no está dominado.
why-keep-fresh:
  en: More practice, to keep it fresh.
  es: Más práctica, para mantenerlo fresco.
skills:
  en: Skills
  es: Habilidades
mastered:
  en: mastered, {count} exercise|mastered, {count} exercises
  es: dominada, {count} ejercicio|dominada, {count} ejercicios
learning:
  en: learning, {count} exercise|learning, {count} exercises
  es: en curso, {count} ejercicio|en curso, {count} ejercicios
unseen:
  en: not started
  es: sin empezar
mistakes:
  en: Your mistakes
  es: Tus errores
still-open:
  en: still to mend
  es: por superar
mended:
  en: mended
  es: superado
next:
  en: Next
  es: Lo que sigue
unread:
  en: "{count} line of {file} is damaged or from a newer certamen, and was skipped.|{count} lines of {file} are damaged or from a newer certamen, and were skipped."
  es: "{count} línea de {file} está dañada o es de un certamen más nuevo, y se omitió.|{count} líneas de {file} están dañadas o son de un certamen más nuevo, y se omitieron."
started:
  en: started
  es: empezada
stopped:
  en: Stopped before the last answer, so nothing was marked.
  es: Te detuviste antes de la última respuesta, así que no se corrigió nada.
compare:
  en: Only a person can mark this one. Compare yours with the model answer.
  es: Esta solo la puede corregir una persona. Compara la tuya con la respuesta modelo.
