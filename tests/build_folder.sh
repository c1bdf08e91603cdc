# shellcheck shell=sh disable=SC2154
# Makes the folder that BUILD names, or build/ under $root, and sets `build` to its full path.

# Conda's compilers export a BUILD of their own, which names a platform and not a folder.
if [ "${BUILD:-}" = "${CONDA_TOOLCHAIN_BUILD:-}" ]; then BUILD=$root/build; fi
build=${BUILD:-$root/build}
mkdir -p -- "$build" || exit 2
build=$(CDPATH='' cd -P -- "$build" && pwd) || exit 2
