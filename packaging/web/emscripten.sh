# shellcheck shell=bash
# Installs Emscripten if need be, and puts it on the PATH with its own node, npm, clang and python3.

# shellcheck source=packaging/cross.sh
source "$(dirname "${BASH_SOURCE[0]}")/../cross.sh"

# from_conda NAME VERSION installs a package by itself in $cache/NAME-VERSION.
from_conda() {
    local prefix=$cache/$1-$2
    [[ ! -e $prefix/ready ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "Install micromamba: the build for the browser needs $1 $2 from conda-forge."
        return 1
    fi
    echo "Installing $1 $2"
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" -c conda-forge "$1=$2"
    touch "$prefix/ready"
} >&2 </dev/null

# Debian 12's Emscripten has no <ranges>. This one comes with a Binaryen that is too old for it.
from_conda emscripten 4.0.9
from_conda binaryen 121
# shellcheck disable=SC2034 # For the scripts that read this file.
emscripten=$cache/emscripten-4.0.9/lib/emscripten-4.0.9
export PATH=$cache/emscripten-4.0.9/bin:$PATH EM_BINARYEN_ROOT=$cache/binaryen-121
