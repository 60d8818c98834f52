PYTHON ?= python3
EXTRAS ?= local,dev
# The release that the tests and the published figures use.
TORCH ?= torch==2.13.0
BIN := .venv/bin
INSTALLED := .venv/installed-$(EXTRAS)

.PHONY: run test lint setup

run: setup
	$(BIN)/python -m cbeval $(ARGS)

test: setup
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest -q -n 2 $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

setup: $(INSTALLED)

# uv installs in a fraction of pip's time, but does not read pip's settings.
$(INSTALLED): pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python \
		$(addprefix --find-links ,$(PIP_FIND_LINKS)) --editable ".[$(EXTRAS)]" "$(TORCH)"
	touch $@
