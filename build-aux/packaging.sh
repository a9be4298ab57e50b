# shellcheck shell=bash disable=SC2034 # For the scripts that source this.
# What the scripts that make a download share.

# shellcheck source=common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

gridsmith_version=$(sed -n "s/^  version: '\(.*\)',$/\1/p" "$root/meson.build")
hardening=(-Db_pie=true -Dc_args='-D_FORTIFY_SOURCE=2 -fstack-protector-strong'
  -Dc_link_args='-Wl,-z,relro,-z,now')
umask 022

# build_and_stage FOLDER STAGE [MESON_OPTION...]: build in FOLDER, and install into a new STAGE.
build_and_stage() {
  local folder=$1 stage=$2
  shift 2
  configure "$folder" -Ddebug=false -Doptimization=2 -Dtests=false "$@"
  compile "$folder"
  rm -rf "$stage"
  meson install -C "$folder" --no-rebuild --quiet --strip --destdir="$stage"
}

# keep_only FOLDER NAME...: delete everything else in FOLDER.
keep_only() {
  local folder=$1 name others=()
  shift
  for name in "$@"; do others+=(! -name "$name"); done
  find "$folder" -mindepth 1 -maxdepth 1 "${others[@]}" -exec rm -rf {} +
}

# add_library_data STAGE PREFIX: add the settings schemas and the translations of GLib, GTK and
# libadwaita, which are installed under PREFIX.
add_library_data() {
  local stage=$1 prefix=$2 language catalogue
  cp "$prefix"/share/glib-2.0/schemas/org.gtk.gtk4.Settings.*.xml "$stage/share/glib-2.0/schemas"
  glib-compile-schemas --strict "$stage/share/glib-2.0/schemas"
  rm "$stage"/share/glib-2.0/schemas/*.xml
  while read -r language; do
    for catalogue in "$prefix/share/locale/$language"/LC_MESSAGES/{glib20,gtk40,libadwaita}.mo; do
      cp "$catalogue" "$stage/share/locale/$language/LC_MESSAGES"
    done
  done <"$root/po/LINGUAS"
}

# add_licence STAGE PACKAGE VERSION FILE...: add the licence texts of one of Debian's source
# packages, with the common licences that they refer to, and list where its source is to be had.
add_licence() {
  local folder=$1/licenses package=$2 version=$3 common
  shift 3
  install -D -m 644 -t "$folder/$package" "$@"
  for common in /usr/share/common-licenses/*; do
    if grep -qwF "$common" "$@"; then install -D -m 644 -t "$folder/common-licenses" "$common"; fi
  done
  if [[ ! -f $folder/README.txt ]]; then
    cat >"$folder/README.txt" <<'END'
Gridsmith's own licence is in ../LICENSE.txt. The libraries, icons and fonts that come with it are
made from the Debian source packages below, which "apt-get source NAME=VERSION" downloads. The
folders here hold their licences. You may replace any of the libraries with a build of your own.

END
  fi
  grep -qxF "$package=$version" "$folder/README.txt" || echo "$package=$version" >>"$folder/README.txt"
}

# add_installed_licences STAGE FILE...: the same, for the installed packages that own the files.
add_installed_licences() {
  local stage=$1 package source version
  shift
  # With /usr merged, dpkg knows a file by only one of its two paths.
  realpath "$@" | sed -E 'p; s,^/usr,,' | { xargs -d '\n' dpkg-query --search 2>/dev/null || true; } |
    grep -v '^diversion' | sed 's/[:,].*//' | sort -u | while read -r package; do
    # shellcheck disable=SC2016 # These are dpkg's own variables.
    read -r source version < <(dpkg-query --show -f '${source:Package} ${source:Version}\n' "$package")
    add_licence "$stage" "$source" "$version" "/usr/share/doc/$package/copyright"
  done
}
