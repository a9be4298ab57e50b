lib_sources += files(
  'count-map.c',
  'kernels-avx2.c',
  'kernels-portable.c',
  'memo.c',
  'work.c',
)
