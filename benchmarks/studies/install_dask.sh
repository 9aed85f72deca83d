# An environment with one release of Dask, and nothing else.
set -e
place="../../.venv/dask/$1"
test -d "$place" || python -m venv --without-pip "$place"
python -m pip --python "$place/bin/python" install --quiet "dask[distributed]==$1"
