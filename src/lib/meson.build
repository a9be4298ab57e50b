lib_sources = files('puzzles.c', 'setters.c', 'solvers.c')
subdir('base')
subdir('model')
subdir('solve')
subdir('surveillance')
subdir('princesses')
subdir('formats')
subdir('packs')
subdir('setter')
subdir('surveillance/setter')
subdir('princesses/setter')
subdir('judge')

lib_deps = [gio_dep, gmp_dep, json_dep, archive_dep, math_dep]
lib = static_library('gridsmith-internal', lib_sources,
  include_directories: src_include,
  dependencies: lib_deps,
  c_args: cc.get_supported_arguments('-ftree-vectorize'), # for passes over a whole board
  gnu_symbol_visibility: 'hidden',
)
lib_dep = declare_dependency(
  link_with: lib,
  include_directories: src_include,
  dependencies: lib_deps,
)
