PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
SEMANTIC := .venv-semantic
CLIENTS ?= .clients
CLIENT_PACKAGES := @anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.3 openclaw@2026.9.6
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: demo test test-install test-semantic test-reader test-clients lint bench docs

demo: $(VENV)/.app
	$(BIN)/anotado demo $(ARGS)

# Hundreds of tests start a process, and none of them is to compile the source again.
test: $(VENV)/.dev
	$(BIN)/python -m compileall -q bot memory
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n 5 --dist worksteal $(ARGS)

test-install: $(VENV)/.dev
	$(BIN)/pytest -q -m install tests/operating $(ARGS)

# In an environment of its own, so that everything else is tested without PyTorch, as it is installed by default.
test-semantic: $(SEMANTIC)/.dev
	$(SEMANTIC)/bin/pytest -q -m semantic tests/search $(ARGS)

test-reader: $(SEMANTIC)/.dev
	$(SEMANTIC)/bin/pytest -q -m real_server tests/reader $(ARGS)

# The clients would call their makers, so they run where there is no network but loopback.
# This needs Linux, `unshare`, `ip` and Node 24.
test-clients: $(VENV)/.dev $(CLIENTS)/node_modules
	CLIENTS=$(abspath $(CLIENTS)) unshare --map-root-user --net \
		sh -c 'ip link set lo up && $(BIN)/pytest -q -m real_client tests/clients $(ARGS)'

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks $(ARGS)

docs: $(VENV)/.app
	$(BIN)/python -m scripts.reference

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Anotado needs Python 3.11 or later: try make PYTHON=python3.12" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.app: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[dev]'
	@touch $@

$(SEMANTIC)/.dev: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(SEMANTIC)
	$(SEMANTIC)/bin/pip install --quiet --disable-pip-version-check --constraint constraints.txt \
		--editable '.[semantic]' gguf hypothesis pytest
	@touch $@

$(CLIENTS)/node_modules:
	npm install --prefix $(CLIENTS) --ignore-scripts --no-audit --no-fund --no-package-lock $(CLIENT_PACKAGES)
