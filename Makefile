PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint benchmark pango

demo: .venv/product pango
	$(BIN)/certamen generate examples/example.yaml --roster examples/roster.csv --seed example
	$(BIN)/certamen grade answer_keys/example.json examples/answers.csv

test: .venv/tools pango
	$(BIN)/pytest -q -n auto

lint: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: .venv/tools pango
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.quality

pango:
	@sh scripts/install-system-packages.sh $(PYTHON)

.venv/product: pyproject.toml | pango
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e ".[scan]"
	touch $@

.venv/tools: .venv/product
	$(BIN)/pip install -q -e ".[test,lint]"
	touch $@
