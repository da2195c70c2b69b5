#!/usr/bin/env bash
# Builds Orbat for Windows, on Debian 12 or later.
#   packaging/windows.sh                 leaves a portable zip and an installer in build/windows
#   packaging/windows.sh test [CTEST...] runs the tests under Wine
# The work is done in a Debian 13 root, which keeps the compiler and the built libraries in ~/.cache/orbat/windows.
set -euo pipefail

case ${1:-package} in
package | test) exec "$(dirname "${BASH_SOURCE[0]}")/debian13.sh" windows packaging/windows/build.sh "${1:-package}" "${@:2}" ;;
*)
    echo "Usage: packaging/windows.sh [test]" >&2
    exit 2
    ;;
esac
