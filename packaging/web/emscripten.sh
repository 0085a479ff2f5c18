# shellcheck shell=bash
# Installs Emscripten if need be, and puts it on the PATH with its own node, npm, clang and python3.

# shellcheck source=packaging/cross.sh
source "$(dirname "${BASH_SOURCE[0]}")/../cross.sh"

# Debian 12's Emscripten has no <ranges>. This one comes with a Binaryen that is too old for it.
from_conda emscripten-4.0.9 emscripten=4.0.9
from_conda binaryen-121 binaryen=121
# shellcheck disable=SC2034 # For the scripts that read this file.
emscripten=$cache/emscripten-4.0.9/lib/emscripten-4.0.9
export PATH=$cache/emscripten-4.0.9/bin:$PATH EM_BINARYEN_ROOT=$cache/binaryen-121
