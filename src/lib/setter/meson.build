lib_sources += files(
  'generate.c',
  'mistake.c',
  'order.c',
  'setter.c',
)
