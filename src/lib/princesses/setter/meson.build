lib_sources += files(
  'hunt.c',
  'mistakes.c',
  'sets.c',
  'setter.c',
)
