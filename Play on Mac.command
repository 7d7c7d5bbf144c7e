#!/bin/sh
# Double-click to play.
exec sh "$(dirname "$0")/scripts/launch.sh" "$@"
