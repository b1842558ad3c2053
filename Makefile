PYTHON ?= python3
NEWEST_PYTHON ?= 3.14
BIN := .venv/bin
PYTEST := pytest --numprocesses auto --maxprocesses 4 --dist loadfile

.PHONY: demo docs messages model test test-marked test-lowest test-newest

# An example office in each language. The English one has a year that people coded, and a new month.
demo: .venv/installed
	$(BIN)/incicode office init out/office --language en
	cp examples/reports-en.csv examples/inbox/* out/office/inbox
	$(BIN)/incicode office update out/office
	$(BIN)/incicode office init out/office-zh --language zh
	cp examples/reports-zh.jsonl out/office-zh/inbox
	$(BIN)/incicode office update out/office-zh

# The manual as a site, in out/site. A broken link or a faulty docstring fails the build.
docs: .venv/installed-docs
	$(BIN)/mkdocs build --strict

# The Chinese catalogue, with an empty entry for each new message and none for those that are gone. It keeps its own
# header, since Babel's holds dates.
messages: CATALOGUE := incicode/locales/zh/messages.po
messages: .venv/installed
	@mkdir -p out
	$(BIN)/pybabel --quiet extract --no-default-keywords --keywords "tr trn:1,2 translatable" --no-location \
		--output-file out/messages.pot incicode
	cp $(CATALOGUE) out/messages.po
	$(BIN)/pybabel --quiet update --locale zh --no-fuzzy-matching --ignore-obsolete --omit-header --no-wrap \
		--input-file out/messages.pot --output-file out/messages.po
	sed '/^$$/q' $(CATALOGUE) | cat - out/messages.po > out/whole.po
	mv out/whole.po $(CATALOGUE)

# The built-in packs' models, from the labels in training/ and the benchmark data. Each takes a few minutes.
model: .venv/installed
	$(BIN)/python -m training.build

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/$(PYTEST)

# The tests that need a pretrained model, or LibreOffice, Chromium and llama-server on the PATH.
test-marked: .venv/installed-dev,encoders
	$(BIN)/pytest -m "model or server"

# Each direct dependency at the lowest version that pyproject.toml allows, on the oldest Python.
test-lowest: | $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python 3.11 .venv/lowest
	$(BIN)/uv pip install --quiet --python .venv/lowest --resolution lowest-direct --editable ".[dask,llm]"
	$(BIN)/uv pip install --quiet --python .venv/lowest --editable ".[test]"
	.venv/lowest/bin/$(PYTEST)

# The newest dependencies, on the newest Python for which they all have wheels.
test-newest: | $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python $(NEWEST_PYTHON) .venv/newest
	$(BIN)/uv pip install --quiet --python .venv/newest --editable ".[dask,llm,test]"
	.venv/newest/bin/$(PYTEST)

$(BIN)/uv: | $(BIN)/pip
	$(BIN)/pip install --quiet uv

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	@touch $@
