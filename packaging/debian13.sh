#!/usr/bin/env bash
# Runs a command in a Debian 13 root, which is made on first use and kept: packaging/debian13.sh NAME COMMAND...
# The root is ~/.cache/orbat/NAME. It sees this checkout as /orbat, and build/NAME as the checkout's build folder.
# The command has mounts and processes of its own, which the kernel removes however it ends.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/packages.sh
source "$checkout/packaging/packages.sh"

if (($# < 2)); then
    echo "Usage: packaging/debian13.sh NAME COMMAND..." >&2
    exit 2
fi
root=${XDG_CACHE_HOME:-$HOME/.cache}/orbat/$1
output=$checkout/build/$1
shift
as_root=()
((EUID == 0)) || as_root=(sudo "--preserve-env=http_proxy,https_proxy,no_proxy,DISPLAY")
# unshare ignores the signals that end a script, so it is made to die with a shell that heeds them.
apart=("${as_root[@]}" bash -c 'setpriv --pdeathsig KILL unshare --mount --pid --fork --kill-child "$@"; exit' -)

debian_mirror() {
    # shellcheck disable=SC2016 # apt fills these in.
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

make_root() {
    install_packages debootstrap debian-archive-keyring
    local mirror proxy=''
    [[ -n $(debian_mirror) ]] || "${as_root[@]}" apt-get update -qq
    mirror=$(debian_mirror)
    if [[ -z $mirror ]]; then
        echo "apt knows no mirror of Debian here. Run this on Debian 12 or later." >&2
        exit 1
    fi
    eval "$(apt-config shell proxy Acquire::http::Proxy)"
    echo "Making a Debian 13 root in $root"
    "${as_root[@]}" rm -rf --one-file-system "$root"
    "${apart[@]}" env ${proxy:+"http_proxy=$proxy"} debootstrap --variant=minbase trixie "$root" "$mirror" >/dev/null
    printf '%s %s trixie main\n' deb "$mirror" deb-src "$mirror" | "${as_root[@]}" tee "$root/etc/apt/sources.list" >/dev/null
    echo "Acquire::http::Proxy \"$proxy\";" | "${as_root[@]}" tee "$root/etc/apt/apt.conf.d/proxy" >/dev/null
    "${as_root[@]}" mkdir "$root/orbat" # Last, as the sign of a whole root.
}

mkdir -p "$output" "$(dirname "$root")"
[[ -d $root/orbat ]] || make_root

# shellcheck disable=SC2016 # For the inner shell.
exec "${apart[@]}" bash -euc '
    root=$1 checkout=$2 output=$3
    shift 3
    give_back() { chown -R --reference="$output" "$output"; } # Or the user could not delete what root has built.
    trap give_back EXIT
    cp -L /etc/resolv.conf /etc/hosts "$root/etc/"
    mount -t proc proc "$root/proc"
    mount --rbind /dev "$root/dev"
    mount --rbind /sys "$root/sys"
    mount --bind "$checkout" "$root/orbat"
    mount --bind "$output" "$root/orbat/build"
    chroot "$root" env -C /orbat -u XDG_CACHE_HOME -u TMPDIR HOME=/root LC_ALL= LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin "$@"
    exit' - "$root" "$checkout" "$output" "$@"
