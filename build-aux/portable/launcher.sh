#!/bin/sh
# Starts the program in libexec. It exports nothing, so the programs that Gridsmith tests get the
# environment as you set it.

gridsmith_top=$(readlink -f -- "$0")
gridsmith_top=${gridsmith_top%/*/*}

# The system's C library knows the system's users and locales best, so it is used if it is new
# enough for the libraries here.
gridsmith_glibc=$(getconf GNU_LIBC_VERSION 2>/dev/null)
gridsmith_glibc=${gridsmith_glibc#glibc 2.}
gridsmith_needs=@glibc_minor@
if [ "${gridsmith_glibc%%.*}" -ge "$gridsmith_needs" ] 2>/dev/null; then
  exec "$gridsmith_top/libexec/@program@" "$@"
fi
# shellcheck disable=SC2016 # The loader replaces $ORIGIN.
exec "$gridsmith_top/libexec/ld.so" --library-path '$ORIGIN/../lib/glibc' \
  "$gridsmith_top/libexec/@program@" "$@"
