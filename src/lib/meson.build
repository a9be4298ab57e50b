lib_sources = files('puzzles.c')
subdir('platform')
subdir('base')
subdir('model')
subdir('solve')
subdir('trace')
subdir('reason')
subdir('play')
subdir('setter')
subdir('formats')
subdir('packs')
subdir('judge')
foreach puzzle : puzzles
  subdir(puzzle)
endforeach

lib_deps = [gio_dep, gmp_dep, jansson_dep, archive_dep, math_dep, process_deps]
lib_deps += [csv_dep, uchardet_dep]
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
