lib_sources += files(
  'judge-text.c',
)
