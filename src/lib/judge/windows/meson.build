lib_sources += files('process.c')
process_deps = []
