# `make play` and `make test` need only Python, make and Node 20. They bring in everything else.

PYTHON3 ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --no-sync
NPM := npm --prefix web
NODE_MODULES := web/node_modules/.package-lock.json
# Several steps mostly wait for downloads, so this is more than a small machine has cores.
SIDE_BY_SIDE := --jobs=4 --no-print-directory $(if $(filter output-sync,$(.FEATURES)),--output-sync)
CHECKS := lint-python mypy lint-web svelte-check

# Containers often set this, and then each process that a test starts compiles all its imports again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play share page test lint format environment python torch browser build $(CHECKS)

play: page  ## Build the page, serve it and open it. Pass options as ARGS="--host 0.0.0.0".
	$(RUN) upcard $(ARGS)

share: page  ## The same, with a public address for friends anywhere.
	$(RUN) upcard --share $(ARGS)

page: $(NODE_MODULES) | $(UV)
	$(UV) sync --locked --inexact --no-dev
	$(NPM) run build

test:
	$(MAKE) $(SIDE_BY_SIDE) browser build $(CHECKS)
	$(RUN) pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

lint:
	$(MAKE) $(SIDE_BY_SIDE) $(CHECKS)

format: environment
	$(RUN) ruff check --fix-only
	$(RUN) ruff format
	$(NPM) run types
	$(NPM) run format

lint-python: python
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) lint-imports

mypy: torch
	$(RUN) mypy

lint-web: environment
	$(NPM) run types -- --check
	$(NPM) run lint

svelte-check: environment
	$(NPM) run check

build: environment
	$(NPM) run build

environment: python $(NODE_MODULES)

python: | $(UV)
	$(UV) sync --locked --inexact

# With pip and outside the lock, so that pip's own settings can choose the build: a CPU one is far smaller.
# The examples' RL library needs PyTorch, so it comes in the same command and shares the one copy.
torch: python
	$(RUN) python -m pip install --quiet --no-compile -r training/requirements.txt -r examples/requirements.txt

# One after another, since they share the system's package manager.
browser: python
	$(RUN) python -m tests.browser.chromium
	$(RUN) python -m tests.browser.webkit
	$(RUN) python -m tests.server.postgres
	$(RUN) python -m tests.training.compiler

$(NODE_MODULES): web/package-lock.json
	$(NPM) ci --no-audit --no-fund

$(UV):
	$(PYTHON3) -m venv .tools
	.tools/bin/pip install --quiet uv
