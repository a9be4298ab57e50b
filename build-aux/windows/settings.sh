# shellcheck shell=bash disable=SC2034,SC2154 # Variables cross between the sourced files.
# Where the scripts for Windows keep what they share.

# shellcheck source=../packaging.sh
source "$(dirname "${BASH_SOURCE[0]}")/../packaging.sh"

triple=x86_64-w64-mingw32
# Outside the source tree, so that every clone uses the same libraries.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gridsmith/windows
sysroot=$cache/sysroot
cross_files=(--cross-file "$cache/sysroot.ini" --cross-file "$root/build-aux/windows/mingw64.ini")

output=$build-windows
download_name=Gridsmith-$gridsmith_version-win64
zip=$output/$download_name.zip
installer=$output/$download_name-setup.exe

# The version in the name of a downloaded library's tarball.
upstream_version() {
  find "$cache/downloads/$1" -name '*.orig.tar.*[z2]' | sed -E 's/.*_([0-9.]*[0-9]).*/\1/'
}
