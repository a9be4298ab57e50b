# shellcheck shell=bash
# What the scripts that set up a machine share: the lists of packages, and how to install them.

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
# shellcheck disable=SC2034 # For the scripts that source this.
build=$(realpath -m "${BUILD_DIR:-$root/build}")

# Debian 12's names. Without librsvg2-common the icons are blank, and without a Korean font Hangul
# is boxes; neither gives a warning. Without dpkg-dev, Meson installs the library in lib64, where
# Debian does not look.
declare -A packages=(
  [build]='gcc libc6-dev dpkg-dev meson pkgconf gettext libglib2.0-dev libxml2-utils libgmp-dev
    libjansson-dev libarchive-dev libseccomp-dev libpango1.0-dev libgtk-4-dev
    libadwaita-1-dev libcsv-dev libuchardet-dev'
  [run]='bubblewrap librsvg2-common fonts-nanum'
  [test]='xvfb xauth openbox dbus-daemon dbus-bin at-spi2-core python3-pyatspi python3-dbus
    python3-xlib xdotool xclip imagemagick appstream desktop-file-utils shared-mime-info
    libglib2.0-bin groff-base poppler-utils python3-yaml g++ default-jdk-headless nodejs chromium
    chromium-driver python3-selenium'
  [lint]='clang-format clang-tidy shellcheck flake8 mypy npm'
  [portable]='patchelf xz-utils shared-mime-info adwaita-icon-theme fonts-dejavu-core bubblewrap'
  [windows]='gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 mingw-w64-tools
    libz-mingw-w64-dev make cmake m4 sassc bzip2 xz-utils libgtk-4-bin librsvg2-bin
    adwaita-icon-theme icoutils zip nsis'
  [wine]='wine wine64 fonts-wine fonts-dejavu-core locales'
  [downloads]='x11-utils'
)

say() {
  echo "${0##*/}: $*" >&2
}

is_installed() {
  if [[ $1 == fonts-nanum && -n $(fc-list :lang=ko 2>/dev/null) ]]; then return; fi
  # Node.js from elsewhere brings its own npm, and conflicts with Debian's.
  if [[ $1 == npm ]] && command -v npm >/dev/null; then return; fi
  [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$1" 2>/dev/null) =~ (^| )installed ]]
}

# Install what is missing of the named lists. Without apt, name the packages and carry on: they
# may well be there under other names.
install_packages() {
  local list package wanted=() missing=() as_root=()
  for list in "$@"; do
    for package in ${packages[$list]}; do wanted+=("$package"); done
  done

  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say "this system has no apt, so install the likes of these Debian packages yourself:"
    fmt -w 76 <<<"${wanted[*]}" | sed 's/^/  /' >&2
    return
  fi

  for package in "${wanted[@]}"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    as_root=(sudo)
    if ! command -v sudo >/dev/null; then
      say "there is no sudo here; run this as root, then try again:"
      echo "  apt-get install --no-install-recommends ${missing[*]}" >&2
      return 1
    fi
  fi
  say "installing${as_root[*]:+ with sudo}: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq || say "could not refresh every package list; carrying on"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --quiet --no-install-recommends "${missing[@]}"
}

# configure FOLDER [MESON_OPTION...]: set up a build folder, whether or not it is one already.
configure() {
  local folder=$1 again=()
  shift
  if [[ -f $folder/build.ninja ]]; then again=(--reconfigure); fi
  meson setup "${again[@]}" "$@" "$folder" "$root"
}

# Run a command without randomising its address space, unless the system forbids that.
with_fixed_addresses() {
  local setarch=(setarch "$(uname -m)" --addr-no-randomize)
  "${setarch[@]}" true 2>/dev/null || setarch=()
  "${setarch[@]}" "$@"
}

# Most of a compiler's time goes on computing, so more jobs than cores only cost memory.
compile() {
  ninja -j "$(nproc)" -C "$@"
}
