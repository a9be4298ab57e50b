lib_sources += files(
  'size.c',
  'trace.c',
  'verdict.c',
)
