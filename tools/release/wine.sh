#!/usr/bin/env bash
# Build and test the Windows version on Linux. Needs wine, micromamba and, with no DISPLAY, Xvfb.
#
#   tools/release/wine.sh build          build dist/windows/, then check it
#   tools/release/wine.sh test [ARGS]    run pytest
#   tools/release/wine.sh run EXE [ARGS] run a Windows program
#
# Windows Python and the Wine prefix are kept in $WINE_BUILD (default ~/.cache/resonance-cave-wine).
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=${WINE_BUILD:-${XDG_CACHE_HOME:-$HOME/.cache}/resonance-cave-wine}
python=$work/python/python.exe
pins=$root/tools/release/requirements.txt

export WINEPREFIX=$work/prefix WINEARCH=win64 WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
# Wine 8's XInput can crash as it is unloaded, and its debugger would then wait for ever.
WINEDLLOVERRIDES+=";xinput1_4,xinput1_3,xinput9_1_0,winedbg.exe="
export WINEPATH="Z:$work/python;Z:$work/python/Library/bin"
export LC_ALL=C.UTF-8 # Wine names files in the locale's encoding.

set_up() {
    local wanted
    wanted=$(cat "$pins" "$root/pyproject.toml" | sha256sum)
    [[ $(cat "$work/installed" 2>/dev/null) == "$wanted" ]] && return
    rm -rf "${work:?}"/{installed,python,uv}
    micromamba create -qy --platform win-64 -p "$work/python" -c conda-forge python=3.11
    rm -rf "${work:?}"/python/{lib,bin} # To Wine, lib is Lib.
    python3 -m pip install -q --target "$work/uv" uv
    "$work/uv/bin/uv" pip install -q --python-platform x86_64-pc-windows-msvc \
        --python-version 3.11 --only-binary :all: --link-mode copy \
        --target "$work/python/Lib/site-packages" -r "$pins" -r "$root/pyproject.toml" --extra test
    echo "$wanted" >"$work/installed"
}

start_wine() {
    trap 'wineserver -k || true' EXIT
    if [[ -z ${DISPLAY:-} ]]; then
        coproc screen { exec Xvfb -displayfd 1 -noreset -screen 0 1280x800x24 2>/dev/null; }
        # shellcheck disable=SC2064,SC2154
        trap "wineserver -k || true; kill $screen_PID" EXIT
        read -r number <&"${screen[0]}"
        export DISPLAY=:$number
    fi
    # Wine's services would hold a pipe open for ever, so they start first, outside one.
    mkdir -p "$WINEPREFIX"
    wineserver -p </dev/null >/dev/null 2>&1 || true
    [[ -e $WINEPREFIX/system.reg ]] || wineboot -i </dev/null >/dev/null 2>&1
    # So would its desktop, which lasts for as long as this sleeper uses it.
    local sleeper="import ctypes, time
ctypes.windll.user32.GetDesktopWindow(); print(flush=True); time.sleep(1e6)"
    read -r _ < <(wine "$python" -c "$sleeper" </dev/null 2>/dev/null)
}

# Python dies under Wine if its output is a file.
windows() { wine "$@" </dev/null 2>&1 | cat; }

task=${1:-}
if [[ ! $task =~ ^(build|test|run)$ ]]; then
    sed -n '2,8s/^# \?//p' "$0" >&2
    exit 2
fi
shift
set_up
start_wine
case $task in
build)
    cd "$root"
    windows "$python" -m tools.release.build --dist dist/windows
    windows "$python" -m tools.release.check_build --dist dist/windows
    ;;
test)
    cd "$root"
    # The game is not installed there, and some tests start it from another folder.
    PYTHONPATH=Z:$root windows "$python" -m pytest -p no:cacheprovider "$@"
    ;;
run) windows "$@" ;;
esac
