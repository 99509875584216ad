#!/bin/sh
# Installs Pango, HarfBuzz's font subsetter and Python's venv module, if any is missing.
set -eu
python=${1:-python3}

has_everything() {
    DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib:/usr/local/lib:/usr/lib "$python" - 2>/dev/null <<'PYTHON'
import ensurepip
from ctypes.util import find_library

raise SystemExit(not all(map(find_library, ("pango-1.0", "pangoft2-1.0", "harfbuzz-subset"))))
PYTHON
}
as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

if has_everything; then
    exit 0
elif command -v apt-get >/dev/null; then
    "$python" -c "import ensurepip" 2>/dev/null && venv= || venv=python3-venv
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
        libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 $venv
elif command -v dnf >/dev/null; then
    as_root dnf install -y pango harfbuzz
elif command -v brew >/dev/null; then
    brew install weasyprint
else
    echo "Install Pango 1.44 or later and HarfBuzz, then run this again." >&2
    exit 1
fi
