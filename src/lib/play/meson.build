lib_sources += files(
  'attempt.c',
  'progress.c',
)
