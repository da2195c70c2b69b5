# The packages of Debian 12 and 13 that Orbat needs, and how to install them. To be sourced.

build_packages=(
    g++ cmake ninja-build qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-translations-l10n qt6-image-formats-plugins qt6-qpa-plugins libgl-dev libyaml-dev libexpat1-dev libexpected-dev
    libutf8proc-dev tao-pegtl-dev libquazip1-qt6-dev qt6-5compat-dev libsqlite3-dev libcups2-dev libsodium-dev pkgconf
    fonts-roboto-unhinted fonts-droid-fallback fonts-dejavu-core
)
test_packages=(libbenchmark-dev poppler-utils parallel tesseract-ocr cups-daemon cups-client)
check_packages=(ccache clang clang-format clang-tidy libclang-rt-14-dev llvm dpkg-dev file git python3 mypy)

# For the Debian 13 root in which packaging/windows.sh works.
windows_packages=(
    g++-mingw-w64-x86-64-posix libz-mingw-w64-dev g++ make cmake ninja-build ccache pkgconf dpkg-dev tcl autoconf automake
    libtool qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-translations-l10n libexpected-dev tao-pegtl-dev
    fonts-roboto-unhinted fonts-droid-fallback fonts-dejavu-core librsvg2-bin icoutils nsis zip
)
wine_packages=(wine wine64 xvfb xauth poppler-utils parallel tesseract-ocr)

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed. docs/install.md lists what Orbat needs." >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing${as_root:+ through sudo}: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
}
