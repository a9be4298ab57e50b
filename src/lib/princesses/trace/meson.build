lib_sources += files('combinations.c', 'grow.c', 'partial-group.c', 'paths.c', 'steps.c')
