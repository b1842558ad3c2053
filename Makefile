PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-marked

demo: .venv/installed
	$(BIN)/incicode code examples/reports-zh.jsonl -o out/reports-zh.xlsx
	$(BIN)/incicode code examples/reports-en.csv -o out/reports-en.xlsx
	$(BIN)/incicode brief out/reports-zh.xlsx -o out/briefing-zh.html
	$(BIN)/incicode brief out/reports-en.xlsx -o out/briefing-en.html

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

# The tests that need a pretrained model, or LibreOffice, Chromium and llama-server on the PATH.
test-marked: .venv/installed-dev,encoders
	$(BIN)/pytest -m "model or server"

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	@touch $@
