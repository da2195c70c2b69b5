#!/usr/bin/env bash
# Installs the Debian packages that are missing, builds Orbat, and runs it or its tests.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/packages.sh
source "$root/packaging/packages.sh"

build() {
    local tests=$1
    shift
    (cd "$root" && cmake --preset release -DORBAT_BUILD_TESTS="$tests" --log-level=WARNING &&
        cmake --build --preset release --parallel "$(nproc)" "$@")
}

run() {
    if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
        exec "$root/build/release/bin/orbat" "$@"
    fi
    local decks=("$root"/cards/decks/*.txt)
    echo "There is no display, so here is a starter deck checked in the terminal:"
    "$root/build/release/bin/orbat-cli" validate "${decks[0]}"
    echo
    echo "For the window, run this again on a desktop. For the command line: build/release/bin/orbat-cli --help"
}

case ${1:-} in
build | run)
    install_packages "${build_packages[@]}"
    build OFF --target orbat orbat-cli
    if [[ $1 == run ]]; then run "${@:2}"; fi
    ;;
test)
    install_packages "${build_packages[@]}" "${test_packages[@]}"
    build ON
    cd "$root" && ctest --preset release --parallel "$(nproc)" "${@:2}"
    ;;
*)
    echo "Usage: packaging/bootstrap.sh run | test | build" >&2
    exit 2
    ;;
esac
