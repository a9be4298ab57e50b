lib_sources += files(
  'best-layouts.c',
  'guide.c',
  'json.c',
  'layout.c',
  'play.c',
  'puzzle.c',
  'rules.c',
  'solver.c',
  'trace.c',
  'what-if.c',
)
subdir('reason')
subdir('search')
subdir('problem')
subdir('setter')
