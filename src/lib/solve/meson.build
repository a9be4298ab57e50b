lib_sources += files(
  'live-answer.c',
  'scheduler.c',
  'solution.c',
  'solver.c',
  'what-if.c',
)
