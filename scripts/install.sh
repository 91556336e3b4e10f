#!/bin/sh
# Installs or upgrades booster. The release build fills in the repository's address.

# A shell reads a block to its end before it runs any of it, so a download that is cut off does nothing.
{
  set -eu

  repository='{{repository}}'

  usage() {
    cat <<'END'
Usage: install.sh [--version VERSION] [--dir FOLDER] [--url ADDRESS]

  --version  The release to install (BOOSTER_VERSION; default: the latest)
  --dir      Where to put booster (BOOSTER_INSTALL_DIR; default: ~/.local/bin)
  --url      An address or a folder that holds the archives and SHA256SUMS (BOOSTER_DOWNLOAD_URL)
END
  }

  stop() {
    printf 'booster was not installed: %s\n' "$1" >&2
    exit "${2:-1}"
  }

  has() {
    command -v "$1" >/dev/null 2>&1
  }

  read_options() {
    version=${BOOSTER_VERSION:-latest}
    folder=${BOOSTER_INSTALL_DIR:-${HOME:+$HOME/.local/bin}}
    source=${BOOSTER_DOWNLOAD_URL:-}
    while [ $# -gt 0 ]; do
      case $1 in
        -h | --help) usage && exit 0 ;;
        --version=* | --dir=* | --url=*) option=${1%%=*} value=${1#*=} ;;
        --version | --dir | --url)
          option=$1 value=${2:-}
          [ $# -lt 2 ] || shift
          ;;
        *) stop "there is no option $1. See --help." 2 ;;
      esac
      [ -n "$value" ] || stop "$option needs a value." 2
      case $option in
        --version) version=$value ;;
        --dir) folder=$value ;;
        --url) source=$value ;;
      esac
      shift
    done
    version=${version#v}
    case $folder in
      '') stop 'HOME is not set. Name a folder with --dir.' 2 ;;
      /*) ;;
      \~ | \~/*) folder=$HOME${folder#?} ;;
      *) folder=$PWD/$folder ;;
    esac
  }

  default_source() {
    case $repository in
      https://*) ;;
      *) stop 'this copy of the script belongs to no release. Say where the archives are with --url.' 2 ;;
    esac
    if [ "$version" = latest ]; then
      source=$repository/releases/latest/download
    else
      source=$repository/releases/download/v$version
    fi
  }

  detect_target() {
    case $(uname -m) in
      x86_64 | amd64) cpu=x64 ;;
      aarch64 | arm64) cpu=arm64 ;;
      *) stop "there is no build for the processor $(uname -m)." ;;
    esac
    case $(uname -s) in
      Darwin)
        # Under Rosetta, uname says x86_64.
        if [ "$(sysctl -n hw.optional.arm64 2>/dev/null)" = 1 ]; then cpu=arm64; fi
        target=darwin-$cpu
        ;;
      Linux)
        target=linux-$cpu
        if ldd --version 2>&1 | grep -qi musl; then target=$target-musl; fi
        ;;
      MINGW* | MSYS* | CYGWIN*) stop "on Windows, unpack $source/booster-windows-x64.zip." ;;
      *) stop "there is no build for $(uname -s)." ;;
    esac
  }

  fetch() {
    case $source in
      http://* | https://*)
        if has curl; then
          curl --fail --silent --show-error --location --retry 2 --output "$work/$1" "$source/$1"
        elif has wget; then
          wget -q -O "$work/$1" "$source/$1"
        else
          stop 'it takes curl or wget to download it.'
        fi
        ;;
      *) cp -- "${source#file://}/$1" "$work/$1" ;;
    esac || stop "$source/$1 could not be fetched. Check the version and the address."
  }

  verify() {
    if has sha256sum; then
      actual=$(sha256sum <"$work/$1")
    elif has shasum; then
      actual=$(shasum -a 256 <"$work/$1")
    elif has openssl; then
      actual=$(openssl dgst -sha256 -r <"$work/$1")
    else
      stop 'it takes sha256sum, shasum or openssl to verify it.'
    fi
    expected=$(tr -d '\r*' <"$work/SHA256SUMS" | sed -n "s/^\([0-9a-f]\{64\}\)  *$1\$/\1/p")
    [ -n "$expected" ] || stop "SHA256SUMS does not list $1."
    [ "${actual%% *}" = "$expected" ] || stop "$1 does not match its SHA-256 sum. Try again, or from another address."
  }

  try_out() {
    if ! installed=$("$1" --version </dev/null); then
      case $target in
        *-musl) stop 'it does not run here. It needs libstdc++ (on Alpine: apk add libstdc++).' ;;
        darwin-*) stop "the $target build does not run here. It needs macOS 13 or later." ;;
        *) stop "the $target build does not run here." ;;
      esac
    fi
    installed=${installed%% (*}
    [ "$version" = latest ] || [ "$installed" = "booster $version" ] || stop "$source holds $installed, not $version."
  }

  report() {
    printf 'Installed %s as %s/booster.\n' "$installed" "$folder"
    case :$PATH: in
      *:"$folder":* | *:"$folder"/:*)
        first=$(command -v booster || true)
        cmp -s "$first" "$folder/booster" || printf 'Another booster comes first on your PATH: %s\n' "$first"
        ;;
      *) printf 'Add %s to your PATH, in the profile of your shell.\n' "$folder" ;;
    esac
    echo 'Next, in a project: booster init'
  }

  read_options "$@"
  [ -n "$source" ] || default_source
  source=${source%/}
  folder=${folder%/}
  detect_target
  archive=booster-$target.tar.gz
  [ ! -d "$folder/booster" ] || stop "$folder/booster is a folder. Name another place with --dir."

  # Unpacked beside its place, the new executable replaces the old one in a single rename, even while that runs.
  if ! mkdir -p "$folder" || ! work=$(mktemp -d "$folder/.booster-install.XXXXXX"); then
    stop "$folder cannot be written. Name another folder with --dir."
  fi
  trap 'rm -rf "$work"' EXIT
  trap 'exit 1' HUP INT TERM

  fetch SHA256SUMS
  fetch "$archive"
  verify "$archive"
  (cd "$work" && tar -xzof "$archive" "booster-$target/booster") || stop "$archive could not be unpacked."
  try_out "$work/booster-$target/booster"
  mv -f "$work/booster-$target/booster" "$folder/booster"
  report
}
