lib_sources += files(
  'document-file.c',
  'import.c',
  'judge-text.c',
  'lines.c',
  'output.c',
  'read-error.c',
  'stated-answers.c',
)
