# The soname follows the major version, which must rise if older programs would break.
public_lib = shared_library('gridsmith', 'gridsmith.c',
  version: meson.project_version(),
  dependencies: lib_dep,
  gnu_symbol_visibility: 'hidden',
  link_args: cc.get_supported_link_arguments('-Wl,--gc-sections'),
  install: true,
)
install_headers('gridsmith.h')

import('pkgconfig').generate(public_lib,
  description: 'Exact solvers for the Surveillance and Seven Princesses puzzles',
)
