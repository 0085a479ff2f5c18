# shellcheck shell=bash
# Where the scripts get the compilers and libraries that this system does not have.

# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

# Toolchains, and libraries that are slow to build, are kept here for every checkout.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/serpiente

# from_conda NAME PACKAGE... installs packages of conda-forge in $cache/NAME, unless they are there.
from_conda() {
    local prefix=$cache/$1
    shift
    ! grep -qsxF "$*" "$prefix/ready" || return 0
    if ! command -v micromamba >/dev/null; then
        echo "Install micromamba: this needs $* from conda-forge."
        return 1
    fi
    echo "Installing $*"
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" --override-channels -c conda-forge "$@"
    echo "$*" >"$prefix/ready"
} >&2 </dev/null

# Prints the address of Debian's archive: $DEBIAN_MIRROR, or else the one that apt uses here.
debian_mirror() {
    local mirror=${DEBIAN_MIRROR:-}
    # shellcheck disable=SC2016 # It is apt's variable.
    [[ $mirror ]] || mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    if [[ ! $mirror ]]; then
        echo "apt knows no mirror of Debian. Run apt-get update, or set DEBIAN_MIRROR." >&2
        return 1
    fi
    echo "${mirror%/}"
}
