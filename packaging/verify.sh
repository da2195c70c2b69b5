#!/usr/bin/env bash
# Proves that Orbat works when installed, with no checkout: packaging/verify.sh [PACKAGE.deb]
# Without a package, it builds one from a fresh clone of this repository and deletes the clone first.
# It installs the package on this machine, and removes it again.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/packages.sh
source "$root/packaging/packages.sh"
install_packages git dpkg-dev file xvfb xauth xdotool poppler-utils desktop-file-utils man-db

as_root=()
((EUID == 0)) || as_root=(sudo)
if dpkg-query -W -f '${db:Status-Status}' orbat 2>/dev/null | grep -qx installed; then
    echo "Orbat is installed already, and this script would remove it. Remove it yourself first." >&2
    exit 2
fi
work=$(mktemp -d)
chmod a+rx "$work" # apt reads the package as another user.
trap '"${as_root[@]}" dpkg --purge orbat >/dev/null 2>&1; rm -rf "$work"' EXIT

if (($#)); then
    cp "$1" "$work/orbat.deb"
    built_in=$root
else
    built_in=$work/clone
    git clone -q "file://$root" "$built_in"
    "$built_in/packaging/bootstrap.sh" build
    cmake --build "$built_in/build/release" --target package
    cp "$built_in"/build/release/orbat_*.deb "$work/orbat.deb"
    rm -rf "$built_in"
fi

cd "$work"
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends ./orbat.deb >/dev/null
export PATH=/usr/bin:/bin:/usr/sbin:/sbin HOME=$work XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config ORBAT_LANGUAGE=en
unset ORBAT_LIBRARY
if grep -qaF "$built_in/" /usr/bin/orbat /usr/bin/orbat-cli; then
    echo "The programs name the folder that they were built in." >&2
    exit 1
fi

deck='Red Steamroller'
orbat-cli validate "$deck"
orbat-cli print "$deck" -o deck.pdf
[[ $(pdftotext deck.pdf -) == *Factory* ]]
orbat-cli simulate "$deck" 'Desert Rats' --games 200
[[ $(ORBAT_LANGUAGE=de orbat-cli --help) != "$(orbat-cli --help)" ]]

desktop-file-validate /usr/share/applications/org.orbat.Orbat.desktop
dpkg-deb --extract orbat.deb unpacked # Slim systems install no manual pages.
[[ $(man -l unpacked/usr/share/man/man1/orbat-cli.1.gz) == *simulate* ]]
source /usr/share/bash-completion/completions/orbat-cli
COMP_WORDS=(orbat-cli vali) COMP_CWORD=1
_orbat_cli
[[ ${COMPREPLY[*]} == validate ]]

# The window starts, and takes a deck file that it is opened with into the library.
printf '# name: Opened From A File\n20 Factory\n' >opened.dec
xvfb-run -a bash -c '
    orbat opened.dec & trap "kill $!" EXIT
    timeout 60 xdotool search --sync --onlyvisible --class Orbat >/dev/null || exit 1
    for _ in $(seq 60); do orbat-cli decks | grep -q "Opened From A File" && exit 0; sleep 0.5; done
    exit 1'
echo "The installed package works."
