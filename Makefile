# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: example plugins test

example: .venv/installed
	mkdir -p build/example
	$(BIN)/uml-bridge convert examples/tool-library.txt --xmi build/example/tool-library.uml \
		--png build/example/tool-library.png --report build/example/tool-library.html --overwrite

# The built plugins are committed, so that installing needs no compiler. A test fails while they are out of date.
plugins:
	$(PYTHON) plugin-java/build.py

test: .venv/installed-for-tests
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	PATH="$(CURDIR)/$(BIN):$$PATH" pytest --numprocesses 2 --dist loadfile

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m compileall -q bridge
	touch $@

.venv/installed-for-tests: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet torch==2.13.0
	$(BIN)/pip install --quiet --editable '.[chat,train,dev]'
	$(BIN)/python -m compileall -q bridge
	touch $@
