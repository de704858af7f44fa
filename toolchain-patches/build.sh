#!/bin/sh
# Build gas, ld and the binary utilities. DESTINATION is replaced only once they are whole.
# Usage: build.sh SOURCE OBJECTS DESTINATION CFLAGS
set -eu
rm -rf "$2"
mkdir -p "$2"
source=$(realpath --relative-to="$2" "$1") destination=$(realpath "$3") cflags=$4
cd "$2"

# Our make's options and variables mean other things to binutils' makefiles.
unset MAKEFLAGS MAKELEVEL MFLAGS
# configure would look for bash, which is slower than Debian's sh.
export CONFIG_SHELL=/bin/sh

"$source/configure" --target=riscv64-unknown-elf --prefix=/toolchain \
  --with-pkgversion="GNU Binutils with xecdsa" --with-system-zlib \
  --disable-dependency-tracking --disable-gprof --disable-gprofng --disable-libctf --disable-nls \
  --disable-werror --without-debuginfod --without-msgpack --without-zstd CFLAGS="$cflags"
make -j"$(nproc)" MAKEINFO=true all-gas all-ld all-binutils
make MAKEINFO=true DESTDIR="$PWD/staging" install-gas install-ld install-binutils

rm -rf "$destination"
mv staging/toolchain "$destination"
