lib_sources += files(
  'ally-sets.c',
  'design.c',
  'explain.c',
  'fewest-edits.c',
  'hint.c',
  'make-unique.c',
  'reasoner.c',
  'seat-search.c',
  'sort-groups.c',
  'steps.c',
)
