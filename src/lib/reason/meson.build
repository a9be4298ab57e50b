lib_sources += files(
  'difficulty.c',
  'explanation.c',
  'reasoner.c',
  'suggestion.c',
)
