# shellcheck shell=sh disable=SC2154
# Makes the folder that BUILD names, or build/ under $root, and sets `build` to its full path.

# A folder's name may hold control characters, which must not reach the terminal.
give_up() {
    printf '%s\n' "$@" | LC_ALL=C tr '\001-\010\013-\037\177' '?' >&2
    exit 2
}
cannot_write() { give_up "$1" "Set BUILD to a folder that you can write to."; }
make_folder() { fault=$(mkdir -p -- "$1" 2>&1) || cannot_write "$fault"; }

# Conda's compilers export a BUILD of their own, which names a platform and not a folder.
if [ "${BUILD:-}" = "${CONDA_TOOLCHAIN_BUILD:-}" ]; then BUILD=$root/build; fi
build=${BUILD:-$root/build}
make_folder "$build"
build=$(CDPATH='' cd -P -- "$build" 2>/dev/null && pwd) || cannot_write "Cannot enter $build"
