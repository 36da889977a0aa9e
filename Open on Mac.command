#!/bin/sh
# Double-click this on a Mac to open trapprint in your browser.
here=$(cd "$(dirname "$0")" && pwd)

stop() {
  printf '%s\nPress Return to close this.\n' "$1"
  read -r _
  exit 1
}

# Apple's own python3 is too old, and asks to install developer tools, so it is tried last.
python=
for each in /Library/Frameworks/Python.framework/Versions/Current/bin/python3 \
  /opt/homebrew/bin/python3 /usr/local/bin/python3 python3; do
  if "$each" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    python=$each
    break
  fi
done
[ -n "$python" ] || stop "trapprint needs Python 3.11 or later. Install it from python.org, then double-click this again."

mkdir -p "$here/my-decks" && cd "$here/my-decks" || stop "Move the trapprint folder to your Documents."
echo "Keep this window open while you use the page. Close it to stop trapprint."
"$python" "$here/run.py" preview "$@" || stop "trapprint has stopped. The lines above say why."
