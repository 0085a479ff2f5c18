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

# Installs what builds and checks the Python package in $cache/python, with the oldest Python that
# the package supports.
install_python_tools() {
    from_conda python python=3.10 pip gymnasium=1.3 nanobind=2.12 scikit-build-core=1.1 mypy
}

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

# unpack_debian_source PACKAGE FOLDER puts the upstream source of a package of Debian 13 in a new
# folder. The system's own sources are left alone. apt checks the download against their signature.
unpack_debian_source() (
    folder=$(realpath -m "$2")
    download=$(mktemp -d)
    trap 'rm -rf "$download"' EXIT
    cd "$download" || exit

    install_packages debian-archive-keyring
    mirror=$(debian_mirror)
    mkdir -p lists/partial cache unpacked "$(dirname "$folder")"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >sources.list
    apt=(apt-get -qq -o "Dir::Etc::SourceList=$download/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$download/lists" -o "Dir::Cache=$download/cache" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update --error-on=any
    "${apt[@]}" source --download-only --tar-only "$1"
    tar -xf "$1"_*.orig.tar.?z -C unpacked --strip-components=1
    mv -T unpacked "$folder"
) >&2

# The folder of qrcodegen's C source, for the builds that cannot use this system's library.
qrcodegen=$cache/qrcodegen-debian-13/c
fetch_qrcodegen() {
    [[ -d $qrcodegen ]] || unpack_debian_source qr-code-generator "$(dirname "$qrcodegen")"
}
