# shellcheck shell=bash disable=SC2154 # build-libraries sets the variables.
# How each library is cross-built. A recipe is named after Debian's source package. It runs in an
# empty folder, reads $source and installs into $sysroot. Editing a recipe rebuilds its library.

# In the order of building.
# shellcheck disable=SC2034
libraries=(libffi pcre2 gettext glib2.0 libpng1.6 libjpeg-turbo tiff pixman cairo harfbuzz fribidi
  pango1.0 gdk-pixbuf graphene libepoxy gtk4 libadwaita-1 gmp jansson libcsv uchardet libarchive)

# -O1 builds much faster than -O2, and the solvers spend no time in these libraries but for GMP,
# whose loops are assembly.
optimization=1

# Without pass_all, libtool silently makes static libraries.
with_configure() {
  "$source/$1" --host="$triple" --build=x86_64-linux-gnu --prefix="$sysroot" \
    --disable-static --enable-shared --disable-dependency-tracking \
    lt_cv_deplibs_check_method=pass_all \
    CFLAGS="-O$optimization" CPPFLAGS="-I$sysroot/include" LDFLAGS="-L$sysroot/lib" "${@:2}"
}

with_meson() {
  meson setup . "$source" "${cross_files[@]}" --prefix "$sysroot" --libdir lib \
    --wrap-mode nodownload -Ddebug=false -Doptimization=$optimization "$@"
  compile .
  meson install --no-rebuild --quiet
}

with_cmake() {
  cmake -G Ninja "$source" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 \
    -DCMAKE_C_COMPILER="$triple-gcc" -DCMAKE_CXX_COMPILER="$triple-g++" \
    -DCMAKE_RC_COMPILER="$triple-windres" -DCMAKE_FIND_ROOT_PATH="$sysroot;/usr/$triple" \
    -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE,PACKAGE}=ONLY \
    -DCMAKE_INSTALL_PREFIX="$sysroot" -DCMAKE_INSTALL_LIBDIR:STRING=lib -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O$optimization -DNDEBUG" -DBUILD_SHARED_LIBS=ON "$@"
  compile . install
}

# describe NAME VERSION [CFLAGS]: write the pkg-config file of a library that comes without one.
describe() {
  printf 'Name: %s\nDescription: %s\nVersion: %s\nLibs: -L%s -l%s\nCflags: %s\n' \
    "$1" "$1" "$2" "$sysroot/lib" "${1%lib}" "${3-}" >"$sysroot/lib/pkgconfig/$1.pc"
}

build_libffi() {
  with_configure configure --disable-{docs,multi-os-directory,symvers}
  make install
}

build_pcre2() {
  with_cmake -DBUILD_STATIC_LIBS=OFF -DPCRE2_BUILD_{TESTS,PCRE2GREP}=OFF
}

build_gettext() {
  with_configure gettext-runtime/configure --disable-{java,csharp,libasprintf} \
    --enable-threads=windows --enable-relocatable
  make -C intl install
}

build_glib2.0() {
  with_meson -Dtests=false -Dglib_debug=disabled
}

build_libpng1.6() {
  with_cmake -DPNG_{STATIC,TESTS,EXECUTABLES}=OFF
}

build_libjpeg-turbo() {
  with_cmake -DENABLE_STATIC=OFF -DWITH_{SIMD,TURBOJPEG}=OFF
}

build_tiff() {
  with_cmake -Dtiff-{tools,tests,contrib,docs}=OFF -D{cxx,jpeg,old-jpeg}=OFF
}

build_pixman() {
  with_meson -D{tests,gtk,libpng,openmp,mmx}=disabled
}

build_cairo() {
  # Cairo 1.16 selects every thread's fonts into one device context, so an export could crash the
  # window that was drawing meanwhile.
  sed -i 's/^    static HDC hdc;/    static __thread HDC hdc;/' "$source/src/win32/cairo-win32-font.c"
  with_configure configure --enable-{win32,win32-font,gobject,pdf,svg,ps,script}=yes \
    --disable-{xlib,xcb,ft,fc,trace,pthread} ax_cv_c_float_words_bigendian=no \
    CFLAGS="-O$optimization -D_FORTIFY_SOURCE=0" LIBS=-lssp
  make -C src install
  make -C util/cairo-gobject install
}

# The one-file build takes a fraction of the time of the Meson one.
build_harfbuzz() {
  "$triple-g++" -O$optimization -shared -fno-{rtti,exceptions,threadsafe-statics} -Wa,-mbig-obj \
    -static-lib{gcc,stdc++} '-DHB_EXTERN=__declspec(dllexport) extern' -DHAVE_GDI \
    "$source/src/harfbuzz.cc" -lgdi32 \
    -o "$sysroot/bin/libharfbuzz-0.dll" -Wl,--out-implib,"$sysroot/lib/libharfbuzz.dll.a"
  install -D -m 644 -t "$sysroot/include/harfbuzz" "$source"/src/hb*.h
  describe harfbuzz "$version" "-I$sysroot/include/harfbuzz"
}

build_fribidi() {
  with_meson -Ddocs=false
}

build_pango1.0() {
  # Pango 1.50 crashes at start on an installed font that it cannot describe. Let it skip the font,
  # as it does one without a name.
  sed -i 's/if (\(!pango_font_description_get_family (description)\))/if (!description || \1)/' \
    "$source/pango/pangowin32-fontmap.c"
  sed -i -E "/^subdir\('(utils|examples|tests|tools)'\)/d" "$source/meson.build"
  with_meson -D{introspection,fontconfig,freetype,xft,libthai}=disabled
}

build_gdk-pixbuf() {
  with_meson -D{introspection,jpeg,tiff}=disabled -D{man,tests,installed_tests,gio_sniffing}=false \
    -Dbuiltin_loaders=png -Drelocatable=true
}

build_graphene() {
  with_meson -Dintrospection=disabled -D{tests,installed_tests}=false
}

build_libepoxy() {
  with_meson -D{tests,x11}=false -D{glx,egl}=no
}

build_gtk4() {
  # GTK tells the Open and Save dialogs their folder as an escaped URI, which Wine's do not take.
  # Every Windows takes a path.
  sed -i 's/uri = g_file_get_uri (file);/uri = g_file_get_parse_name (file);/' \
    "$source/gtk/gtkfilechoosernativewin32.c"
  # It centres a dialog before it has noted the dialog's size, which puts its corner in the middle.
  sed -i '/if (center)/,/}/ s/_gdk_win32_adjust_client_rect (window,/GetWindowRect (GDK_SURFACE_HWND (window),/' \
    "$source/gdk/win32/gdksurface-win32.c"
  sed -i "/^subdir('tools')/d" "$source/meson.build"
  with_meson -D{demos,build-examples,build-tests}=false \
    -D{introspection,media-gstreamer,print-cups,f16c}=disabled
}

build_libadwaita-1() {
  with_meson -Dintrospection=disabled -D{vapi,tests,examples}=false
}

build_gmp() {
  # Debian drops the manual, which configure still expects.
  mkdir -p "$source/doc"
  echo 'all install:' >"$source/doc/Makefile.in"
  with_configure configure --enable-fat CC_FOR_BUILD=gcc
  make install
}

build_jansson() {
  with_cmake -DJANSSON_BUILD_SHARED_LIBS=ON -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF \
    -DJANSSON_WITHOUT_TESTS=ON
}

build_libcsv() {
  "$triple-gcc" -O$optimization -shared -static-libgcc "$source/libcsv.c" -I"$source" \
    -o "$sysroot/bin/libcsv-3.dll" -Wl,--out-implib,"$sysroot/lib/libcsv.dll.a"
  install -m 644 "$source/csv.h" "$sysroot/include"
}

build_uchardet() {
  with_cmake -DBUILD_{BINARY,STATIC}=OFF \
    -DCMAKE_SHARED_LINKER_FLAGS='-static-libgcc -static-libstdc++'
}

# Its CMake build crashes CMake 3.25.
build_libarchive() {
  with_configure configure --without-{openssl,lzma,zstd,bz2lib,libb2,lz4,xml2,expat,iconv,cng} \
    --disable-{bsdtar,bsdcpio,bsdcat,acl,xattr,posix-regex-lib}
  make install
}
