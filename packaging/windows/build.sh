#!/usr/bin/env bash
# What packaging/windows.sh does inside the Debian 13 root, where `build` is the checkout's build/windows.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=packaging/packages.sh
source packaging/packages.sh

prefix=/opt/windows
host=x86_64-w64-mingw32
tree=build/tree
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime

build() {
    cmake --preset release -B $tree --toolchain "$PWD/packaging/windows/toolchain.cmake" --log-level=WARNING \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
    cmake --build $tree --parallel "$(nproc)" "$@"
}

# Copies each DLL that the folder's programs import, and those that they import. What is not found is part of Windows.
add_dlls() {
    local folder=$1 name source added=1
    local places=("$prefix/bin" "/usr/$host/lib" "$(dirname "$($host-g++-posix -print-libgcc-file-name)")")
    while ((added)); do
        added=0
        for name in $(find "$folder" -name '*.exe' -o -name '*.dll' | xargs $host-objdump -p | sed -n 's/^\tDLL Name: //p' | sort -u); do
            source=$(find "${places[@]}" -maxdepth 1 -name "$name" -print -quit)
            if [[ -n $source && ! $folder/$name -nt $source ]]; then
                $host-strip -o "$folder/$name" "$source"
                added=1
            fi
        done
    done
}

# Usage: add_runtime FOLDER PLUGIN...
add_runtime() {
    local folder=$1 plugin
    for plugin in platforms/qwindows imageformats/q{gif,jpeg,svg} iconengines/qsvgicon tls/qschannelbackend "${@:2}"; do
        install -D "$prefix/plugins/$plugin.dll" "$folder/$plugin.dll"
    done
    add_dlls "$folder"
    cp packaging/windows/qt.conf "$folder"
    install -D -m 644 -t "$folder/fonts" /usr/share/fonts/truetype/{roboto/unhinted/{.,RobotoTTF},droid}/*.ttf \
        /usr/share/fonts/truetype/dejavu/DejaVuS{ans,erif}{,-Bold}.ttf
    for catalogue in translations/orbat_*.ts; do
        install -D -m 644 -t "$folder/translations" "/usr/share/qt6/translations/qtbase_$(basename "${catalogue#*_}" .ts).qm"
    done
}

# Debian's copyright files name the usual licences without quoting them, so those come along.
add_licences() {
    local folder=$1/licences package
    install -D -m 644 -t "$folder" $prefix/licences/* /usr/share/common-licenses/{Apache-2.0,CC0-1.0,GPL-2,GPL-3,LGPL-2.1,LGPL-3}
    mv "$folder/python3.13.txt" "$folder/expat.txt"
    for package in libz-mingw-w64 mingw-w64-common gcc-mingw-w64-base libexpected-dev tao-pegtl-dev qt6-translations-l10n \
        fonts-roboto-unhinted fonts-droid-fallback fonts-dejavu-core nsis; do
        cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
    done
    cp LICENSE "$1/LICENSE.txt"
}

# The uninstaller names each file, so it can never take one of the user's.
list_for_uninstaller() {
    (cd "$1" && find . -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n') | tr / '\\'
}

package() {
    build --target orbat orbat-cli
    local version name stage=build/stage/Orbat
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' $tree/CMakeCache.txt)
    name=orbat-$version-windows
    rm -rf build/stage build/orbat-*-windows{.zip,-setup.exe}
    cmake --install $tree --prefix $stage --strip >/dev/null
    add_runtime $stage
    add_licences $stage
    list_for_uninstaller $stage >build/stage/uninstall.nsh
    (cd build/stage && zip -qr9 "$name.zip" Orbat)
    makensis -V2 -WX -NOCD -INPUTCHARSET UTF8 -DVERSION="$version" -DSTAGE=build/stage -DICON=$tree/packaging/windows/orbat.ico \
        -DOUTPUT="build/stage/$name-setup.exe" packaging/windows/installer.nsi
    mv build/stage/"$name"{.zip,-setup.exe} build
    rm -rf build/stage
    (cd build && du -h "$name"{.zip,-setup.exe}) | sed 's|\t|\tbuild/windows/|'
}

run_tests() {
    install_packages "${wine_packages[@]}"
    build
    add_runtime $tree/bin platforms/qoffscreen
    export WINEPREFIX=/var/tmp/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=' \
        WINEPATH=Z:$PWD/$tree/tools WINEQT_FORCE_STDERR_LOGGING=1 # Or Qt Test reports only to a debugger.
    # Without root's power to write read-only files, which no user of Windows has.
    # shellcheck disable=SC2016 # For the inner shell.
    setpriv --bounding-set -dac_override xvfb-run -a bash -c 'mkdir -p "$WINEPREFIX" && wineserver -p && wineboot &>/dev/null && ctest "$@"' - \
        --test-dir $tree --output-on-failure --no-tests=error --timeout 900 --parallel "$(nproc)" "$@"
}

install_packages "${windows_packages[@]}"
packaging/windows/libraries.sh
if [[ $1 == test ]]; then run_tests "${@:2}"; else package; fi
