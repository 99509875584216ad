about:
  en: Individual exam sheets on classifier metrics, and a grader that names the mistake.
  es: Certámenes individuales sobre métricas de clasificación, y un corrector que nombra el error.
example:
  en: "\b\nExamples:\n  certamen generate basics --count 30\n  certamen grade answer_keys/basics.json out/basics/entry.xlsx\n  certamen practice"
  es: "\b\nEjemplos:\n  certamen generate basics --count 30\n  certamen grade answer_keys/basics.json out/basics/entry.xlsx\n  certamen practice"
for-example:
  en: "\b\nExample:\n  {lines}"
  es: "\b\nEjemplo:\n  {lines}"
lang:
  en: Language. Without it, the file's language, or the system's.
  es: Idioma. Si se omite, el del archivo o el del sistema.
