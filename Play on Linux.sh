#!/bin/sh
# Double-click to play, or right-click and choose "Run as a Program".
launch="$(dirname "$0")/scripts/launch.sh"

# Some file managers give a script no window, so progress and failures would go unseen.
if [ $# = 0 ] && [ ! -t 0 ] && [ ! -t 2 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" \
        "xfce4-terminal -x" "xterm -e"; do
        command -v "${terminal% *}" >/dev/null && exec $terminal sh "$launch"
    done
fi
exec sh "$launch" "$@"
