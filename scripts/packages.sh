# shellcheck shell=bash
# Sourced by ./run, ./test and the other scripts: installs whichever of the named Debian packages are missing.

# shellcheck disable=SC2034 # used by the scripts that source this
BUILD_PACKAGES=(gcc libc6-dev cmake ninja-build pkg-config
    libyaml-dev libjansson-dev libsqlite3-dev libedit-dev libutf8proc-dev libmicrohttpd-dev libqrencode-dev
    libjpeg-dev libpng-dev)
# shellcheck disable=SC2034
PACKAGING_PACKAGES=(dpkg-dev file)
# shellcheck disable=SC2034
SITE_PACKAGES=(cmake ninja-build emscripten librsvg2-bin)
# A Node.js from elsewhere is left alone: Debian's packages would clash with it.
if ! command -v npm >/dev/null ||
    ! node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)' 2>/dev/null; then
    BUILD_PACKAGES+=(nodejs npm ca-certificates)
    SITE_PACKAGES+=(nodejs npm ca-certificates)
fi

need_packages() {
    # Elsewhere than Debian and its relatives, CMake will name whatever is missing.
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Sandtable needs some packages. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq </dev/null >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends \
        "${missing[@]}" </dev/null >&2
}
