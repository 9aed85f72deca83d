PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-slow test-clusters lint manual bench study-dask study-postgresql study-deadline

demo: .venv/installed
	$(BIN)/scalewatch demo

# Many tests mostly wait, so four share two cores. They start hundreds of processes, which need cached bytecode.
test: .venv/installed-dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -m "not slow and not clusters" --numprocesses 4 --dist loadfile --no-loadscope-reorder

# One at a time: beside other tests, the times that these judge would be those of a saturated host.
test-slow: .venv/installed-dev .venv/oidc/installed
	PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -m slow

# As root on Debian. Kubernetes' API server is installed where there is micromamba, and else its tests skip.
test-clusters: .venv/installed-dev
	tools/debian_packages.sh slurmctld slurmd slurm-client munge iproute2
	! command -v micromamba >/dev/null || $(MAKE) .venv/kubernetes/bin/kube-apiserver
	PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -m clusters

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

manual: .venv/installed-dev
	$(BIN)/mkdocs build --strict

bench: .venv/installed-dev .venv/otava/installed .venv/spark/installed
	$(BIN)/python -m benchmarks

study-dask: .venv/installed-dev
	$(BIN)/python -m benchmarks.studies.dask_releases

study-postgresql: .venv/installed-dev
	$(BIN)/python -m benchmarks.studies.hot_row

study-deadline: .venv/installed-dev
	$(BIN)/python -m benchmarks.studies.deadline

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet "pip>=25.1"
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet --group dev
	touch $@

# A dependency group that needs an environment of its own.
.venv/%/installed: .venv/installed
	$(PYTHON) -m venv .venv/$*
	$(BIN)/python -m pip --python .venv/$* install --quiet --group $*
	touch $@

.venv/kubernetes/bin/kube-apiserver:
	micromamba create --quiet --yes --prefix $(CURDIR)/.venv/kubernetes --channel conda-forge kubernetes-server etcd
