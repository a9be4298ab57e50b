lib_sources += files('avx2.c', 'portable.c')
