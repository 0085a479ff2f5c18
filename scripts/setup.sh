# shellcheck shell=bash
# What ./play, ./check and the other scripts share. All its output goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

game_packages=(g++ cmake ninja-build libsdl2-dev libfmt-dev libcli11-dev libtomlplusplus-dev
    nlohmann-json3-dev libstb-dev libutfcpp-dev libgif-dev libncurses-dev libboost-dev libssl-dev
    libqrcodegen-dev gettext fonts-manrope)
# shellcheck disable=SC2034 # For the scripts that read this file.
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev
    xvfb xdotool x11-apps x11-utils x11-xkb-utils xkb-data openbox python3 tmux nsnake gnome-nibbles
    libpangocairo-1.0-0 fonts-dejavu-core openssl)

# explain_failed_install PACKAGE... says why apt could not install them.
explain_failed_install() {
    local package unknown=()
    for package; do
        [[ $(LC_ALL=C apt-cache policy "$package") == *'Candidate: '[0-9]* ]] || unknown+=("$package")
    done
    if ((${#unknown[@]} == 0)); then
        echo "Could not install $*. The reason is above."
        return
    fi
    cat <<END

apt knows no package called: ${unknown[*]}
Either it could not fetch its lists of packages, or this system is not one of those supported, which
are Debian 12 and Debian 13. Ubuntu is untried, and needs release 24.04 or later, with "universe".
If you install what is missing in another way, build with:
  cmake --preset release && cmake --build --preset release
END
}

# Installs those of the named Debian packages that are missing. Other systems are left alone.
install_packages() {
    command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0
    local installed package missing=() as_root=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    ((EUID == 0)) || as_root=(sudo)
    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "There is no sudo here. As root, run: apt-get update && apt-get install ${missing[*]}"
        return 1
    fi
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}" && return
    explain_failed_install "${missing[@]}"
    return 1
} >&2 </dev/null

# configure PRESET [CMAKE_OPTION...]
configure() {
    cmake -S "$root" --preset "$@" --log-level=WARNING && return
    rm -f "$root/build/$1/build.ninja"
    cat <<END

Serpiente needs a C++20 compiler, CMake 3.22, Ninja, SDL2, fmt, CLI11, nlohmann-json, toml++, stb,
utfcpp, giflib, qrcodegen, ncursesw, Boost's headers, OpenSSL, gettext and the Manrope or DejaVu
font. Its tests also need GoogleTest, RapidCheck, Xvfb, xdotool, the usual X utilities, Openbox, tmux,
nSnake, GNOME Nibbles, the openssl command and Python 3.11.

The game's packages, on Debian 12 and 13:
  apt-get install ${game_packages[*]}
On Fedora (untried):
  dnf install gcc-c++ cmake ninja-build SDL2-devel fmt-devel cli11-devel tomlplusplus-devel \\
    json-devel stb-devel utf8cpp-devel giflib-devel ncurses-devel boost-devel openssl-devel \\
    libqrcodegen-devel gettext dejavu-sans-fonts
On Arch (untried):
  pacman -S --needed gcc cmake ninja sdl2-compat fmt cli11 tomlplusplus nlohmann-json stb ncurses \\
    utf8cpp giflib boost openssl gettext ttf-dejavu
On macOS with Homebrew (untried):
  brew install cmake ninja sdl2 fmt cli11 tomlplusplus nlohmann-json utf8cpp ncurses gettext \\
    giflib boost openssl font-dejavu
  Homebrew has no stb: copy the headers from github.com/nothings/stb to /usr/local/include/stb.
Where there is no package of qrcodegen, clone github.com/nayuki/QR-Code-generator, and run:
  cmake --preset release -DSERPIENTE_QRCODEGEN=/path/to/QR-Code-generator/c
END
    return 1
} >&2 </dev/null

# build PRESET [TARGET...]. It says nothing when there is nothing to do.
build() {
    local folder=$root/build/$1
    shift
    ninja -C "$folder" -j "$(getconf _NPROCESSORS_ONLN)" "$@" |
        { grep --line-buffered -vE '^ninja: (Entering|no work)|Re-checking globbed' || true; }
    return "${PIPESTATUS[0]}"
} >&2 </dev/null
