# make play    install what is needed and open the game
# make test    install what is needed, a browser included, and run every check
# make check   the linters, the type checkers and the quick tests
# make format  let the formatters fix what they can
# make client  rebuild the browser client

PYTHON ?= python3
BIN := .venv/bin
NPM := cd web && ../$(BIN)/python ../scripts/npm.py
PIP_INSTALL := -m pip install --quiet --disable-pip-version-check --constraint requirements.lock

CLIENT := src/ranchtable/server/client/index.html
TYPES := web/src/generated/wire.ts
PYTHON_SOURCES := $(shell find src -type f -not -name '*.pyc' -not -path '*/server/client/*')
CLIENT_SOURCES := $(shell find web -type f -not -path '*/node_modules/*' -not -path '*/generated/*') \
	$(filter %.ftl,$(PYTHON_SOURCES)) $(shell find docs/rules -name '*.md')

.PHONY: play test check lint format client screenshots faults lock
.DELETE_ON_ERROR:

# Players get their own environment with the wheel in it, and none of the tools.
play: .venv-play/installed
	@.venv-play/bin/ranchtable $(ARGS)

.venv-play/installed: pyproject.toml requirements.lock $(PYTHON_SOURCES) $(CLIENT_SOURCES)
	@echo "Installing Ranchtable. This takes about a minute."
	@$(PYTHON) -m venv .venv-play
	@.venv-play/bin/python $(PIP_INSTALL) --no-compile .
	@touch $@

test: lint $(CLIENT)
	$(BIN)/python scripts/chromium.py
	$(BIN)/python scripts/nginx.py
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal

check: lint $(CLIENT)
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal -m "not slow"

lint: $(TYPES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(NPM) run --silent check

format: web/node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format
	$(NPM) run --silent format

client: $(CLIENT)

screenshots: $(CLIENT)
	$(BIN)/python scripts/chromium.py
	$(BIN)/python -m tests.browser.screenshots docs/images

faults: $(CLIENT)
	$(BIN)/python -m tests.faults.killing 100

lock:
	uv pip compile pyproject.toml --extra dev --extra bench --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock

.venv/installed: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/python $(PIP_INSTALL) --editable '.[dev]'
	touch $@

web/node_modules/.package-lock.json: web/package-lock.json | .venv/installed
	$(NPM) ci

$(CLIENT): $(CLIENT_SOURCES) web/node_modules/.package-lock.json .venv/installed
	$(NPM) run --silent build

$(TYPES): $(PYTHON_SOURCES) scripts/wire_schema.py web/node_modules/.package-lock.json .venv/installed
	mkdir -p $(@D)
	$(BIN)/python scripts/wire_schema.py > $(@:.ts=.json)
	$(NPM) run --silent types
