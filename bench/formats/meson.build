benchmark('read', executable('bench-read', 'read.c', dependencies: lib_dep), suite: 'formats')
