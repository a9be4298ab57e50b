# Each NAME.h here is one interface, which NAME-unix.c and NAME-windows.c implement.
foreach name : [
  'console',
  'interrupt',
  'lock',
  'memory',
  'region',
  'startup',
  'zip-name',
]
  lib_sources += files('@0@-@1@.c'.format(name, platform))
endforeach

lib_sources += files('environment.c')
