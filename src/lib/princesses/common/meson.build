lib_sources += files(
  'count-map.c',
  'memo.c',
  'work.c',
)
