lib_sources += files(
  'rules.c',
)
