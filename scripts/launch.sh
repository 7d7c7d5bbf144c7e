#!/bin/sh
# Behind the launchers for macOS and Linux: gets uv, which gets a Python and runs play.py with it.

fail() {
    printf '\n%s\n' "$1" >&2
    if [ -t 0 ]; then
        printf 'Press Enter to close this window. ' >&2
        read -r _
    fi
    exit "${2:-1}"
}

pinned() {
    sed -n "s/^$1 //p" scripts/uv.txt
}

download() {
    if command -v curl >/dev/null; then
        curl --fail --location --progress-bar --connect-timeout 30 --speed-time 60 --output "$2" "$1"
    else # Ubuntu's desktop comes with wget alone.
        wget --no-verbose --show-progress --timeout 60 --tries 1 --output-document "$2" "$1"
    fi
}

get_uv() {
    case "$(uname -sm)" in
    "Darwin arm64") target=aarch64-apple-darwin hasher="shasum -a 256" ;;
    "Darwin x86_64") target=x86_64-apple-darwin hasher="shasum -a 256" ;;
    "Linux x86_64" | "Linux aarch64") target="$(uname -m)-unknown-linux-gnu" hasher=sha256sum ;;
    *) fail "The game does not run on this kind of computer ($(uname -sm))." ;;
    esac
    part=".uv/part-$$"
    mkdir -p "$part" || fail "Nothing can be saved in this folder. Move it to your own files."
    trap 'rm -rf "$part"' EXIT
    echo "Setting up the game. This needs the internet and a few minutes, this once." >&2
    releases="${LOUDLIB_UV_URL:-https://github.com/astral-sh/uv/releases/download}"
    download "$releases/$version/uv-$target.tar.gz" "$part/archive" ||
        fail "The installer could not be downloaded. Check the internet connection, and start again."
    tar -xzOf "$part/archive" "uv-$target/uv" >"$part/uv"
    [ "$($hasher <"$part/uv")" = "$(pinned "$target")  -" ] ||
        fail "The download was not the installer that was expected, so it was not run. Try another network."
    chmod +x "$part/uv" && mv "$part/uv" "$LOUDLIB_UV"
    rm -rf "$part"
}

cd "$(dirname "$0")/.." || exit
version="$(pinned version)"
export LOUDLIB_UV="$PWD/.uv/uv-$version"
[ -x "$LOUDLIB_UV" ] || get_uv
# uv calls this to fit Python for compiling, and a plain Mac would ask to install Xcode (uv#14893).
if [ "$(uname)" = Darwin ] && ! xcode-select -p >/dev/null 2>&1; then
    ln -sf /usr/bin/true .uv/install_name_tool
    PATH="$PWD/.uv:$PATH"
fi
# Isolated, or uv would stop at a broken .venv that play.py could mend.
"$LOUDLIB_UV" run --isolated --no-project --system-certs --managed-python \
    --python "$(pinned python)" scripts/play.py "$@"
status=$?
[ $status = 0 ] || [ $status = 130 ] ||
    fail "The game stopped: the lines above say why. Its first start needs the internet." $status
exit $status
