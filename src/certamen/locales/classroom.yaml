too-many-rows:
  en: This table has more than {rows} rows or {cells} cells. Delete any stray cell far from the data, or split the file.
  es: Esta tabla tiene más de {rows} filas o {cells} celdas. Borra cualquier celda suelta lejos de los datos, o divide el archivo.
too-many-lines:
  en: This file has no table header, and is too long for one student's answers ({most} lines at most).
  es: Este archivo no tiene encabezado de tabla, y es demasiado largo para las respuestas de un estudiante (máximo {most} líneas).
bad-spreadsheet:
  en: This spreadsheet is damaged or locked with a password ({reason}). Open it and save it again as .xlsx or .csv, with no password.
  es: Esta planilla está dañada o protegida con contraseña ({reason}). Ábrela y guárdala de nuevo como .xlsx o .csv, sin contraseña.
bad-pdf:
  en: This PDF is damaged. Ask for it again, or type its answers into entry.xlsx.
  es: Este PDF está dañado. Pídelo de nuevo, o digita sus respuestas en entry.xlsx.
empty-pdf:
  en: No answer is typed in this PDF's form; it may be blank, scanned, or printed to a new PDF. Type its answers into entry.xlsx.
  es: No hay respuestas escritas en el formulario de este PDF; puede estar en blanco, escaneado o impreso a otro PDF. Digita sus respuestas en entry.xlsx.
locked:
  en: This file is locked with a password. Save it again without one.
  es: Este archivo está protegido con contraseña. Guárdalo de nuevo sin ella.
bad-zip:
  en: This zip is damaged ({reason}). Download it again.
  es: Este zip está dañado ({reason}). Descárgalo de nuevo.
huge-zip:
  en: This zip holds more than {files} files, {megabytes} MB or {depth} levels of zips. Unpack what you need, and give the folder.
  es: Este zip contiene más de {files} archivos, {megabytes} MB o {depth} niveles de zips. Descomprime lo necesario e indica la carpeta.
unsupported:
  en: certamen cannot read this kind of file. It reads CSV, TSV, xlsx, ods, YAML, text, filled PDFs and zips; type other answers into entry.xlsx.
  es: certamen no puede leer este tipo de archivo. Lee CSV, TSV, xlsx, ods, YAML, texto, PDF rellenados y zips; digita las demás respuestas en entry.xlsx.
no-answers:
  en: "No answers were found here. A table needs a header with `sheet` or `student` and a column per field ({example}…); one student's file needs lines such as `{example}: 15`."
  es: "Aquí no se encontraron respuestas. Una tabla necesita un encabezado con `hoja` o `rut` y una columna por campo ({example}…); el archivo de un estudiante, líneas como `{example}: 15`."
bad-row:
  en: This row has more cells than the header, or a quote that does not close, so it was not used. Put quotes round values that hold the separator, such as "0,75".
  es: Esta fila tiene más celdas que el encabezado, o una comilla sin cerrar, así que no se usó. Pon entre comillas los valores que contengan el separador, como "0,75".
unknown-field:
  en: This exam has no field “{field}”, so it was not used. Check the id, and that this is the right key.
  es: Este examen no tiene el campo «{field}», así que no se usó. Revisa el identificador, y que esta sea la pauta correcta.
missing-columns:
  en: There is no column for {fields}, so these grades are pending. Add it, or void the question with `certamen review`.
  es: No hay columna para {fields}, así que estas notas quedan pendientes. Agrégala, o anula la pregunta con `certamen review`.
no-column:
  en: The answer file has no place for this field.
  es: El archivo de respuestas no incluye este campo.
roster-header:
  en: No header was found. Name the columns in the first row, such as `rut,name,email`.
  es: No se encontró un encabezado. Nombra las columnas en la primera fila, por ejemplo `rut,nombre,correo`.
roster-empty:
  en: This roster has no students under its header.
  es: Esta lista no tiene estudiantes bajo el encabezado.
roster-repeated:
  en: “{id}” is already at {other}. Give each student an ID of their own.
  es: «{id}» ya aparece en {other}. Dale a cada estudiante un identificador propio.
long-name:
  en: This name and ID are longer than {most} characters. Check the row's quotes and separators.
  es: Este nombre e identificador superan los {most} caracteres. Revisa las comillas y los separadores de la fila.
no-owner:
  en: Nothing here says whose answers these are. Add the sheet code or the student's ID, or use `certamen review`.
  es: Nada aquí indica de quién son estas respuestas. Agrega el código de la hoja o el RUT, o usa `certamen review`.
unknown-code:
  en: No sheet has the code “{text}”. Correct it, or use `certamen review`.
  es: Ninguna hoja tiene el código «{text}». Corrígelo, o usa `certamen review`.
foreign-code:
  en: The code “{text}” is well formed but is not in this key. It may belong to another exam, or to a key that was replaced.
  es: El código «{text}» está bien formado, pero no figura en esta pauta. Puede ser de otro examen, o de una pauta reemplazada.
unknown-student:
  en: No student in the key has the ID or e-mail “{text}”. Correct it, or use `certamen review`.
  es: Ningún estudiante de la pauta tiene el identificador o correo «{text}». Corrígelo, o usa `certamen review`.
disagree:
  en: "This points to two sheets: {one} and {other}. Correct it, or use `certamen review`."
  es: "Esto apunta a dos hojas: {one} y {other}. Corrígelo, o usa `certamen review`."
two-sheets:
  en: "{id} handed in two sheets, {one} and {other}. Correct the ID, or use `certamen review`."
  es: "{id} entregó dos hojas, {one} y {other}. Corrige el identificador, o usa `certamen review`."
conflict:
  en: "{who} has different submissions at {places}. Remove one, or choose with `certamen review`."
  es: "{who} tiene entregas distintas en {places}. Elimina una, o elige con `certamen review`."
took-first:
  en: "{who} has different submissions at {places}. This one is the first, and counts."
  es: "{who} tiene entregas distintas en {places}. Esta es la primera, y es la que vale."
took-last:
  en: "{who} has different submissions at {places}. This one is the last, and counts."
  es: "{who} tiene entregas distintas en {places}. Esta es la última, y es la que vale."
lapsed:
  en: The decision on {field} has lapsed, since the answer has changed from “{text}”.
  es: La decisión sobre {field} caducó, porque la respuesta ya no es «{text}».
read-as:
  en: Read as “{text}”.
  es: Se leyó como «{text}».
overridden:
  en: Marked by a person.
  es: Corregida por una persona.
record-damaged:
  en: This file is damaged ({reason}). Restore it from a copy, or move it away to start without it.
  es: Este archivo está dañado ({reason}). Recupéralo desde una copia, o muévelo para empezar sin él.
record-newer:
  en: This file has format {found}, from a newer certamen; this one reads up to format {known}. Upgrade certamen.
  es: Este archivo tiene el formato {found}, de un certamen más nuevo; este lee hasta el formato {known}. Actualiza certamen.
status-graded:
  en: graded
  es: con nota
status-pending:
  en: pending
  es: pendiente
status-absent:
  en: absent
  es: ausente
short-row:
  en: This row has fewer cells than the header, and its answers seem to have moved left, so it was not used. Keep the separator for each blank answer.
  es: Esta fila tiene menos celdas que el encabezado, y sus respuestas parecen corridas a la izquierda, así que no se usó. Conserva el separador de cada respuesta en blanco.
note:
  en: "Note: “{note}”."
  es: "Comentario: «{note}»."
