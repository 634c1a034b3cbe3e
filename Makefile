PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
NODE_READY := codegen/node_modules/.ready
# The tests that need Node skip without it, so it is set up only where it is installed.
NODE_IF_ANY := $(if $(shell command -v npm),$(NODE_READY))

# Generated parsers are large, and compiling them in every process would distort the tests' and benchmarks' times.
unexport PYTHONDONTWRITEBYTECODE
FORMAT ?= celaria gbx ghost teeworlds gdplace oglr
DURATION ?= 600
OUT = out/$(TARGET)

.PHONY: api test-oldest test-newest test-windows
.PHONY: demo test test-all test-games test-languages test-web test-peers lint generate parsers npm bench fuzz

demo: $(READY)
	$(BIN)/mapksy info samples/*.*map samples/*.Gbx samples/*.json samples/*.txt
	mkdir -p out
	for file in samples/*.*map samples/*.Gbx samples/*.json samples/*.txt; do \
		name=$${file##*/}; $(BIN)/mapksy render $$file -o out/$${name%%.*}.png --force || exit 1; \
	done
	@echo "Pictures of the samples are in out/"

test: $(READY)
	$(BIN)/pytest -n auto --dist worksteal -m "not slow" $(ARGS)

test-all: $(READY) $(NODE_IF_ANY)
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

test-languages: $(READY) $(NODE_READY)
	$(BIN)/pytest -n auto --dist worksteal tests/languages $(ARGS)

test-web: $(READY) $(NODE_READY) tests/web/node_modules/.ready
	$(BIN)/pytest tests/web $(ARGS)

test-games: $(READY)
	$(BIN)/pytest -n auto --dist worksteal tests/games $(ARGS)

test-peers: .venv/.peers
	$(BIN)/pytest tests/peers

test-oldest test-newest:
	.ci/test-versions $(subst test-,,$@) $(ARGS)

test-windows: $(READY)
	tests/windows/run $(ARGS)

api: $(READY)
	$(BIN)/python -m codegen.api

bench: .venv/.bench
	$(BIN)/python -m benchmarks $(ARGS)

fuzz: .venv/.fuzz
	for format in $(FORMAT); do $(BIN)/python -m tests.robustness.fuzz $$format $(DURATION) || exit 1; done

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

generate: $(READY) $(NODE_READY)
	$(BIN)/python -m codegen.generate

parsers: $(NODE_READY)
	node codegen/make-parsers.js --target '$(TARGET)' --out '$(OUT)' --package '$(PACKAGE)' --specs '$(SPECS)'

npm: $(NODE_READY)
	node codegen/make-npm.js '$(OUT)'

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet "pip>=25.1"
	$(BIN)/pip install --quiet --editable . --group dev
	touch $@

.venv/.peers .venv/.bench .venv/.fuzz: $(READY)
	$(BIN)/pip install --quiet --group $(subst .venv/.,,$@)
	touch $@

%/node_modules/.ready: %/package-lock.json
	cd $* && npm ci --no-audit --no-fund
	touch $@
