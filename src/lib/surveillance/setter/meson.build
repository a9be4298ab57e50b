lib_sources += files(
  'hunt.c',
  'mistakes.c',
  'setter.c',
  'test-set.c',
)
