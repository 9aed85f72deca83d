#!/usr/bin/env bash
# The GPU tests and benchmark, for an offline machine that has CuPy but no Dask.
#   tools/gpu.sh wheels DIR [PYTHON_VERSION]   on a machine with a network
#   tools/gpu.sh run DIR                       on the GPU machine; PYTHON names the interpreter that has CuPy
set -euo pipefail
usage="usage: tools/gpu.sh wheels|run DIR"
wheels=$(realpath -m "${2:?$usage}")
python=${PYTHON:-python3}
cd "$(dirname "$0")/.."
for_tests=(pytest hypothesis)

case $1 in
wheels)
  "$python" -m pip wheel --quiet --no-deps --wheel-dir "$wheels" .
  "$python" -m pip download --quiet --dest "$wheels" --only-binary :all: ${3:+--python-version "$3"} \
    "$wheels"/scalewatch-*.whl pip "${for_tests[@]}"
  ;;
run)
  # A folder on the path leaves the machine's own Python as it is, and needs no venv module.
  target=$(mktemp -d)
  trap 'rm -rf "$target"' EXIT
  pip=("$wheels"/pip-*.whl)
  "$python" "${pip[0]}/pip" install --quiet --no-index --find-links "$wheels" --target "$target" scalewatch "${for_tests[@]}"
  export PYTHONPATH=$target NEEDS_GPU=1
  status=0
  "$python" -m pytest -m gpu tests/e2e/test_gpu.py || status=1
  "$python" -m benchmarks gpu | tee "$target/figures"
  if grep -q -e missed -e "not run" "$target/figures"; then status=1; fi
  exit $status
  ;;
*)
  echo "$usage" >&2
  exit 2
  ;;
esac
