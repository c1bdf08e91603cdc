#!/usr/bin/env bash
# unpack_catch2.sh FOLDER: puts Debian's or Ubuntu's Catch2 in FOLDER/usr.
# Needs no root, and changes nothing outside FOLDER.
set -euo pipefail
command -v apt-get >/dev/null
mkdir -p "$1/lists/partial"
cd "$1"
rm -rf usr ./*.deb

# Newer releases keep the files in libcatch2-dev.
download() { apt-get "$@" download libcatch2-dev 2>/dev/null || apt-get "$@" download catch2; }

if ! download 2>/dev/null; then
    # The system's package lists are missing or old, so fetch our own, without its hooks.
    printf '%s\n' "Dir::State::Lists \"$PWD/lists\";" "Dir::Cache \"$PWD\";" \
        '#clear APT::Update::Pre-Invoke;' '#clear APT::Update::Post-Invoke;' \
        '#clear APT::Update::Post-Invoke-Success;' >apt.conf
    apt-get -c apt.conf -qq update || true # One source that fails need not be Catch2's.
    download -c apt.conf
fi
dpkg-deb --extract ./*.deb .
