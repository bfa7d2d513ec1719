PYTHON ?= python3
BIN := .venv/bin

.PHONY: translations balance bench run test test-postgres lint

run: .venv/run-ready
	$(BIN)/asylum serve $(ARGS)

test: .venv/dev-ready
	.ci/install-chromium
	$(BIN)/pytest $(ARGS)

test-postgres: .venv/dev-ready
	.ci/install-chromium
	.ci/install-postgres
	$(BIN)/python -m tests.postgres $(ARGS)

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint templates --lint
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

translations: .venv/run-ready
	$(BIN)/asylum makemessages --all --add-location file --no-wrap --no-obsolete --ignore tests --ignore node_modules
	$(BIN)/asylum compilemessages --ignore .venv --ignore node_modules

bench: .venv/run-ready
	$(BIN)/python -m benchmarks $(ARGS)

balance: .venv/run-ready
	$(BIN)/python -m benchmarks.balance $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run-ready: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/dev-ready: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/run-ready
