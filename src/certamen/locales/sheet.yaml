default-title:
  en: Classifier metrics
  es: Métricas de clasificación
points:
  en: "{points} point|{points} points"
  es: "{points} punto|{points} puntos"
short-points:
  en: "{points} pt"
  es: "{points} pt"
decimals:
  en: "{count} decimal|{count} decimals"
  es: "{count} decimal|{count} decimales"
page:
  en: page
  es: página
of:
  en: of
  es: de
code:
  en: Sheet {code}
  es: Hoja {code}
name:
  en: "Name: {name}"
  es: "Nombre: {name}"
id:
  en: "RUT or ID: {id}"
  es: "RUT: {id}"
practice:
  en: Practice sheet
  es: Hoja de práctica
instructions-written:
  en: Work in the free space and answer in the boxes. For a rate, write the fraction and then its value.
  es: Desarrolla en el espacio libre y responde en los recuadros. En cada tasa, escribe la fracción y luego su valor.
instructions-typed:
  en: Type your answers in the boxes and save the file. For a rate, type the fraction and then its value, joined by =.
  es: Escribe tus respuestas en los recuadros y guarda el archivo. En cada tasa, escribe la fracción y luego su valor, unidos por =.
rounding:
  en: Round only at the end, to the decimals that each box asks for; under 0.01, give at least two significant digits. If a value does not exist, write “undefined”.
  es: Redondea solo al final, a los decimales que pide cada recuadro; bajo 0,01, usa al menos dos cifras significativas. Si un valor no existe, escribe «indefinida».
select-all:
  en: Select all that apply.
  es: Marca todas las que correspondan.
choice-box:
  en: letter
  es: letra
multi-box:
  en: letters
  es: letras
spare:
  en: This page has no questions. Use it for your working.
  es: Esta página no tiene preguntas. Úsala para tus cálculos.
scatter:
  en: Circles and triangles on both sides of a dashed line
  es: Círculos y triángulos a ambos lados de una línea segmentada
plot:
  en: A plot of the curves
  es: Un gráfico de las curvas
marking-key:
  en: "Marking key: {title}"
  es: "Pauta de corrección: {title}"
key-legend:
  en: After each answer come the common wrong methods, with the values that they give. A value that follows from the student's own earlier mistake earns its points.
  es: Después de cada respuesta van los métodos erróneos más comunes, con los valores que dan. Un valor que se deduce de un error anterior del propio estudiante obtiene sus puntos.
any-option:
  en: any (what follows is for {letter})
  es: cualquiera (lo que sigue es para {letter})
solutions:
  en: "Solutions: {title}"
  es: "Soluciones: {title}"
no-pango:
  en: "Making PDFs needs the Pango library, which is not installed. Install it with: {command}"
  es: "Para crear PDF hace falta la biblioteca Pango, que no está instalada. Instálala con: {command}"
bad-image:
  en: This is not an image that can be printed. Save it as PNG or JPEG.
  es: No es una imagen que se pueda imprimir. Guárdala como PNG o JPEG.
huge-image:
  en: This image has more than {megapixels} megapixels. Save a smaller copy.
  es: Esta imagen tiene más de {megapixels} megapíxeles. Guarda una copia más pequeña.
