#!/bin/sh
# Put this copy of Resonance Cave in the applications menu. Run it again if the folder moves.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"

# Exec is escaped twice: as a quoted argument, then as a desktop entry's value.
quoted=$(printf '%s' "$here" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
plain=$(printf '%s' "$here" | sed 's/\\/\\\\/g')
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/resonance-cave.desktop"
    printf 'Exec="%s/resonance-cave" %%F\nIcon=%s/resonance-cave.png\n' "$quoted" "$plain"
} >"$menu/resonance-cave.desktop"
echo "Added. To undo it, delete $menu/resonance-cave.desktop"
