PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/python -m pytest -n 2 --dist worksteal

.PHONY: play site cluster quick test check format words types

# `make play LAN=1` lets in other devices on this network.
play: $(VENV)/.game
	@$(BIN)/twentyfour $(if $(LAN),--lan)

# Plain files for any static host, in site/. Needs Node.js too. `make site SERVER=https://…` names
# the server that invites and classes are sent to.
site: $(VENV)/.tools node_modules/.package-lock.json
	$(BIN)/python -m tools.site --server '$(SERVER)'

# PostgreSQL, two processes and nginx on loopback, until Ctrl+C. `PORT=8024` is another port.
cluster: $(VENV)/.tools
	@$(BIN)/python -m tools.cluster $(if $(PORT),--port $(PORT))

# Every test that needs no browser and installs nothing.
quick: $(VENV)/.tools
	$(PYTEST) --ignore tests/browser --ignore tests/test_install.py

# Without Node.js, the static site's tests are skipped.
test: $(VENV)/.tools $(if $(shell command -v npm),node_modules/.package-lock.json)
	$(PYTEST)

# Needs Node.js too, for tsc, Biome, and the two linters that hold the page to .browserslistrc.
check: $(VENV)/.tools node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx tsc
	npx biome ci --error-on-warnings .
	npx stylelint 'src/twentyfour/web/**/*.css'
	npx eslint src/twentyfour/web

format: $(VENV)/.tools node_modules/.package-lock.json
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	npx biome check --write .

# After a change to any sentence: brings each language up to date, ready to be translated.
words: $(VENV)/.tools
	$(BIN)/python -m tools.words

# After a change to anything that the server sends or reads.
types: $(VENV)/.tools
	$(BIN)/python -m tools.wire_types

$(VENV)/.game: pyproject.toml requirements-dev.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Twenty-Four needs Python 3.11 or later. Name one: make play PYTHON=python3.12")'
	@echo "Setting up in $(VENV) ..."
	@$(PYTHON) -m venv $(VENV)
	@$(PIP) --constraint requirements-dev.txt --editable .
	@touch $@

$(VENV)/.tools: $(VENV)/.game
	$(PIP) --requirement requirements-dev.txt
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
