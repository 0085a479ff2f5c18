# shellcheck shell=bash
# What the builds for Windows and the browser share.

# shellcheck source=scripts/toolchains.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/toolchains.sh"

# Both builds compile giflib from its source, as they do qrcodegen.
giflib=$cache/giflib-debian-13

# cross_build NAME TOOLCHAIN_FILE [CMAKE_OPTION...] builds the game in build/NAME.
cross_build() {
    local name=$1 toolchain=$2
    shift 2
    [[ -d $giflib ]] || unpack_debian_source giflib "$giflib"
    fetch_qrcodegen
    # /usr/include has this system's C library too, so the header-only libraries are linked apart.
    mkdir -p "$root/build/$name/include"
    ln -sf /usr/include/{boost,CLI,fmt,nlohmann,stb,toml++,utf8cpp} "$root/build/$name/include/"
    cmake -S "$root" -B "$root/build/$name" -G Ninja --toolchain "$toolchain" --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON \
        -DSERPIENTE_HEADERS="$root/build/$name/include" -DSERPIENTE_GIFLIB="$giflib" \
        -DSERPIENTE_QRCODEGEN="$qrcodegen" "$@" >&2
    build "$name"
}

# licences [TITLE FILE]... prints the game's licence, then those of what every build holds and of
# these others.
licences() {
    set -- Serpiente "$root/LICENSE" \
        "The Manrope font" /usr/share/doc/fonts-manrope/copyright \
        fmt /usr/share/doc/libfmt-dev/copyright \
        giflib "$giflib/COPYING" \
        qrcodegen /usr/share/doc/libqrcodegen-dev/copyright \
        stb /usr/share/doc/libstb-dev/copyright \
        toml++ /usr/share/doc/libtomlplusplus-dev/copyright \
        utfcpp /usr/share/doc/libutfcpp-dev/copyright "$@"
    while (($#)); do
        printf '======== %s ========\n\n' "$1"
        cat "$2"
        printf '\n\n'
        shift 2
    done
}
