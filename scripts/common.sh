# shellcheck shell=bash
# What the scripts share. It moves to the root of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

# configure FOLDER [CMAKE_OPTION...]
configure() {
  local folder=$1 generator=()
  shift
  if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then generator=(-G Ninja); fi
  cmake -S . -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >/dev/null
}

# unpack_packages NEW_FOLDER ARCHITECTURE PACKAGE...
# Unpacks Debian packages, and all that they depend on, without installing anything. The folder's
# path is absolute, and it appears whole or not at all.
unpack_packages() {
  local state=$1.partial package
  local apt=(apt-get -qq -o "APT::Architecture=$2" -o "APT::Architectures=$2"
    -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state")
  rm -rf "$state"
  mkdir -p "$state"/{lists,archives}/partial "$state/root"
  : >"$state/status"
  "${apt[@]}" update
  "${apt[@]}" install -y --download-only --no-install-recommends "${@:3}" >/dev/null
  for package in "$state"/archives/*.deb; do dpkg-deb --extract "$package" "$state/root"; done
  mv "$state/root" "$1"
  rm -rf "$state"
}

# One build serves the sanitizers and the fuzzer. Tracing comparisons would slow both by half.
configure_sanitized() {
  scripts/install-packages build video test fuzz
  local checks="-fsanitize=address,undefined,float-cast-overflow,fuzzer-no-link"
  checks+=" -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp"
  configure build/sanitized -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS $checks" -DSKERRY_TESTS=ON
}
