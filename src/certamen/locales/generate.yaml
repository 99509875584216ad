working:
  en: Typesetting
  es: Generando
drawn:
  en: "Drew {count} sheet. Keep the key safe: grading needs it.|Drew {count} sheets. Keep the key safe: grading needs it."
  es: "Se sorteó {count} hoja. Cuida la pauta: se necesita para corregir.|Se sortearon {count} hojas. Cuida la pauta: se necesita para corregir."
added:
  en: Added {count} sheet at the end, making {total}. The others are unchanged.|Added {count} sheets at the end, making {total}. The others are unchanged.
  es: Se agregó {count} hoja al final; ahora son {total}. Las demás no cambiaron.|Se agregaron {count} hojas al final; ahora son {total}. Las demás no cambiaron.
reprinted:
  en: Reprinted the same sheet.|Reprinted the same {count} sheets.
  es: Se reimprimió la misma hoja.|Se reimprimieron las mismas {count} hojas.
count-or-roster:
  en: Give either --count, with 1 or more, or --roster.
  es: Indica --count, con 1 o más, o bien --roster.
reprint-only:
  en: A key is only reprinted as it is. To add or change sheets, give the exam file.
  es: Una pauta solo se reimprime tal cual. Para agregar o cambiar hojas, indica el archivo del examen.
changed-seed:
  en: This key was drawn with another seed, so its sheets would change. Leave --seed out to reprint them, or add --replace to draw afresh.
  es: Esta pauta se sorteó con otra semilla, así que sus hojas cambiarían. Omite --seed para reimprimirlas, o agrega --replace para sortear de nuevo.
changed-exercises:
  en: The sheets in this key have {before} exercises, and the exam now has {after}. Undo the edit, reprint with `certamen generate {key}`, or add --replace to draw afresh.
  es: Las hojas de esta pauta tienen {before} ejercicios, y el examen ahora tiene {after}. Deshaz el cambio, reimprime con `certamen generate {key}`, o agrega --replace para sortear de nuevo.
changed-numbers:
  en: The exam, a template or a story has changed, and exercise {number} ({template}) of sheet {code} would get other numbers or answers. Undo the edit, reprint with `certamen generate {key}`, or add --replace to draw afresh.
  es: El examen, una plantilla o una historia cambió, y el ejercicio {number} ({template}) de la hoja {code} tendría otros números o respuestas. Deshaz el cambio, reimprime con `certamen generate {key}`, o agrega --replace para sortear de nuevo.
kept-all:
  en: The key already has {count} sheets, and none is ever dropped.
  es: La pauta ya tiene {count} hojas, y nunca se elimina ninguna.
unlisted:
  en: "{count} sheet in the key is for nobody on this roster, and is kept.|{count} sheets in the key are for nobody on this roster, and are kept. Use --replace if they were never handed out."
  es: "{count} hoja de la pauta no corresponde a nadie de esta lista, y se conserva.|{count} hojas de la pauta no corresponden a nadie de esta lista, y se conservan. Usa --replace si nunca se repartieron."
reworded:
  en: The wording or settings changed; the numbers and answers did not. The key as it was is {backup}.
  es: Cambiaron los textos o los ajustes, pero no los números ni las respuestas. La pauta anterior quedó en {backup}.
replaced:
  en: The old key is now {backup}, and its outputs are under the same name.
  es: La pauta anterior quedó en {backup}, y sus archivos, bajo el mismo nombre.
no-ids:
  en: "{count} student has no ID or e-mail in the roster, and is known by name. If there is such a column, call it `id`.|{count} students have no ID or e-mail in the roster, and are known by name. If there is such a column, call it `id`."
  es: "{count} estudiante no tiene RUT ni correo en la lista, y se identifica por su nombre. Si existe esa columna, llámala `rut`.|{count} estudiantes no tienen RUT ni correo en la lista, y se identifican por su nombre. Si existe esa columna, llámala `rut`."
not-your-exam:
  en: This is the built-in exam `basics`. For the exam.yaml in this folder, run `certamen generate exam.yaml`.
  es: Este es el examen incluido `basics`. Para usar el exam.yaml de esta carpeta, ejecuta `certamen generate exam.yaml`.
