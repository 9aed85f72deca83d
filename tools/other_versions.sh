#!/usr/bin/env bash
# Runs the tests in a new environment. It needs uv.
#   tools/other_versions.sh python3.11 lowest-direct    the lowest dependencies that are declared
#   tools/other_versions.sh python3.15 highest          another Python
set -euo pipefail
cd "$(dirname "$0")/.."
place=$(mktemp -d)
trap 'rm -rf "$place"' EXIT
make .venv/oidc/installed
uv venv --quiet --python "${1:?Name a Python}" "$place/venv"
uv pip compile --quiet --python "$place/venv" --resolution "${2:-highest}" pyproject.toml --output-file "$place/pins.txt"
uv pip install --quiet --python "$place/venv" --compile-bytecode --requirement "$place/pins.txt" --editable . --group dev
"$place/venv/bin/python" -m pytest -m "not slow and not clusters" --numprocesses 4 --dist loadfile --no-loadscope-reorder "${@:3}"
"$place/venv/bin/python" -m pytest -m slow "${@:3}"
