#!/usr/bin/env bash
# Builds what Orbat links for Windows from Debian's source packages, into /opt/windows. It runs in the Debian 13 root.
# A library is built again only when its recipe below has changed.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=/opt/windows
host=x86_64-w64-mingw32

with_cmake() {
    cmake -S . -B built -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_INSTALL_PREFIX=$prefix \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=ON -DBUILD_TESTING=OFF "$@"
    cmake --build built --parallel "$(nproc)"
    cmake --install built --strip
}

qt_module() { with_cmake -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF "$@"; }

# Debian's Qt lacks the Wintab headers that tablets need. Schannel is Windows's own TLS.
recipe_qt6-base() {
    qt_module -DINPUT_opengl=no -DINPUT_openssl=no -DFEATURE_schannel=ON \
        -DFEATURE_{tabletevent,dbus,sql,xml,vulkan,tuiotouch,textodfwriter,textmarkdownwriter,mdiarea,wizard,lcdnumber,dial}=OFF \
        -DFEATURE_{printpreviewwidget,fontdialog,columnview,dtls,pkg_config}=OFF
}

recipe_qt6-svg() { qt_module; }

recipe_qt6-5compat() { qt_module -DFEATURE_iconv=OFF; }

# Orbat also calls the MiniZip inside it.
recipe_libquazip1-qt6-dev() {
    with_cmake -DQUAZIP_QT_MAJOR_VERSION=6 -DQUAZIP_{BZIP2,FETCH_LIBS}=OFF -DCMAKE_SHARED_LINKER_FLAGS=-Wl,--export-all-symbols
}

recipe_utf8proc() { with_cmake; }

recipe_libwebp() {
    with_cmake -DBUILD_SHARED_LIBS=OFF -DWEBP_USE_THREAD=OFF \
        -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF
}

recipe_libyaml() { with_cmake; }

recipe_libsodium() {
    autoreconf --install
    ./configure --host=$host --prefix=$prefix --disable-static CC=$host-gcc-posix CFLAGS=-O2
    make -C src -j "$(nproc)" install-strip
    make install-pkgconfigDATA
}

# Usage: static_library NAME FLAGS_AND_SOURCES...
static_library() {
    $host-gcc-posix -O2 -DNDEBUG -c "${@:2}"
    $host-ar rcs "$prefix/lib/lib$1.a" ./*.o
}

recipe_sqlite3() {
    ./configure --disable-tcl
    make sqlite3.c
    static_library sqlite3 sqlite3.c -DSQLITE_OMIT_LOAD_EXTENSION
    cp sqlite3.h $prefix/include
}

# For its copy of Expat, as not every mirror has the source of Debian 13's own.
recipe_python3.13() {
    cd Modules/expat
    : >pyconfig.h
    static_library expat xmlparse.c xmlrole.c xmltok.c -I. -DXML_STATIC
    sed -i '1i #define XML_STATIC' expat_external.h
    cp expat.h expat_external.h pyexpatns.h $prefix/include
    mkdir debian
    cp COPYING debian/copyright
}

build() {
    local package=$1 work=/var/tmp/$1 recipe
    recipe=$(declare -f "recipe_$package")
    [[ -f $prefix/recipes/$package && $(<"$prefix/recipes/$package") == "$recipe" ]] && return
    echo "Building $package for Windows"
    rm -rf "$work"
    mkdir -p "$work" $prefix/{recipes,licences}
    (
        trap 'tail -n 40 "$work/log" >&3' ERR
        set -E
        cd "$work"
        apt-get source "$package"
        cd ./*/
        "recipe_$package"
        cp debian/copyright "$prefix/licences/$package.txt"
    ) 3>&2 >"$work/log" 2>&1
    echo "$recipe" >"$prefix/recipes/$package"
    rm -rf "$work"
}

for package in qt6-base qt6-svg qt6-5compat libquazip1-qt6-dev utf8proc libwebp libyaml libsodium sqlite3 python3.13; do
    build $package
done

# Headers serve every system, but Debian keeps them among those of Linux.
cd /usr
cp -a --parents include/{tl,tao} share/{cmake/tl-expected,pegtl} $prefix
