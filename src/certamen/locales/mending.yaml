other-exercises:
  en: The sheets in this key have {before} exercises, and the exam now has {after}. Undo the edit, reprint with `certamen generate {key}`, or add --replace to draw afresh.
  es: Las hojas de esta pauta tienen {before} ejercicios, y el examen ahora tiene {after}. Deshaz el cambio, reimprime con `certamen generate {key}`, o agrega --replace para sortear de nuevo.
misfit:
  en: The exam, a template or a story has changed, and exercise {number} ({template}) of sheet {code} {reason}. Undo the edit, reprint with `certamen generate {key}`, or add --replace to draw afresh.
  es: El examen, una plantilla o una historia cambió, y el ejercicio {number} ({template}) de la hoja {code} {reason}. Deshaz el cambio, reimprime con `certamen generate {key}`, o agrega --replace para sortear de nuevo.
template:
  en: would come from another template
  es: saldría de otra plantilla
fields:
  en: would get other boxes, or the same ones in another order
  es: tendría otras casillas, o las mismas en otro orden
story:
  en: would get another story
  es: tendría otra historia
variant:
  en: would get another variant
  es: tendría otra variante
layout:
  en: would get its matrix laid out in another way
  es: tendría su matriz con otra orientación
digits:
  en: would ask for another number of decimals
  es: pediría otra cantidad de decimales
numbers:
  en: would get other numbers
  es: tendría otros números
options:
  en: has options that cannot be paired with the template's (reword one at a time)
  es: tiene alternativas que no se pueden emparejar con las de la plantilla (redacta de nuevo una a la vez)
unanswerable:
  en: would be left with no right answer, or with several
  es: quedaría sin respuesta correcta, o con varias
language:
  en: comes from an earlier certamen and cannot be put into another language
  es: viene de un certamen anterior y no se puede pasar a otro idioma
