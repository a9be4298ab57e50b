lib_sources += files(
  'candidates.c',
  'chain.c',
  'counting.c',
  'cover.c',
  'deducer.c',
  'hint.c',
  'make-unique.c',
  'reasoner.c',
  'solved.c',
  'steps.c',
  'wording.c',
)
