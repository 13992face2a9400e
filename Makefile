PYTHON ?= python3
# Building the layer needs Lambda's own version, to compile its bytecode.
PYTHON313 ?= python3.13
STACK ?= reckonry
URL ?= https://reckonry.example
INSTALL := -m pip install --quiet

BIN := .venv/bin
SAM = PATH="$$($(PYTHON313) -c 'import os, sys; print(os.path.dirname(sys.executable))'):$$PATH" .venv-sam/bin/sam
LOCK := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

export PYTHON313
export SAM_CLI_TELEMETRY := 0

.PHONY: run test check check-stack test-e2e bench bench-lifetime bench-books load fuzz generate contract release installs lock build invoke deploy help

run: .venv/.run  ## Serve on http://127.0.0.1:3000 (ARGS="--port 3001")
	$(BIN)/reckonry serve $(ARGS)

test: .venv/.test  ## The Python suite: no Docker, Node, AWS or network
	$(BIN)/pytest -q -n auto --maxprocesses 8 --dist loadfile $(ARGS)

check: check-stack node_modules/.installed  ## Lint, types, import layers, the contract and the template; needs Node 20+
	npm run --silent check

# All that a deployment rests on, which needs no Node.
check-stack: .venv/.dev .venv-sam/.sam
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	$(BIN)/python -m scripts.contract
	$(BIN)/python -m scripts.bundles
	.venv-sam/bin/sam validate --lint --region us-east-1

test-e2e: .venv/.dev .venv-hosts/.hosts tests/e2e/node_modules/.installed build  ## Needs Node 20+, Chromium and Python 3.13
	$(BIN)/pytest -q tests/e2e $(ARGS)

bench: .venv-313/.dev build  ## CPU cost beside the official MCP SDK, FastAPI and others; needs Python 3.13
	.venv-313/bin/python -m benchmarks.run $(ARGS)

bench-lifetime: .venv/.dev .venv-owl/.owl  ## The lifetime plan beside Owl, which is GPL and so has its own environment
	$(BIN)/python -m benchmarks.lifetime .venv-owl/bin/python $(ARGS)

bench-books: .venv/.dev .venv-peers/.peers  ## `reckonry batch` beside tenforty, taxsim-py, Tax-Calculator and PolicyEngine
	$(BIN)/python -m benchmarks.books --taxsim .venv-peers/bin/python --policyengine .venv-peers/bin/python $(ARGS)

load: .venv/.test  ## 50 clients against a local server for a minute
	$(BIN)/python -m benchmarks.load $(ARGS)

fuzz: .venv-313/.fuzz .venv/.dev  ## Fuzz each reader (ARGS=seconds); needs Python 3.13 and Chromium
	.venv-313/bin/python -m tests.fuzz.run $(ARGS)
	FUZZ_SECONDS=$(or $(firstword $(ARGS)),600) $(BIN)/pytest -qs tests/e2e/browser/test_household_fuzz.py

# Node is needed only when a script or a style sheet has changed.
generate: .venv/.run $(if $(shell command -v npm),node_modules/.installed)  ## Rewrite the generated files and the bundles
	$(BIN)/python -m scripts.generate

contract: generate  ## Freeze the contract, after raising CONTRACT_VERSION
	$(BIN)/python -m scripts.contract --freeze

release: .venv/.run  ## Make the frozen contract the one that later changes answer to
	$(BIN)/python -m scripts.contract --release

installs: .venv/.run tests/e2e/node_modules/.installed  ## Build server.json and the .mcpb into dist (URL=origin); needs Node
	$(BIN)/python -m scripts.installs --url "$(URL)" --name "$(REGISTRY_NAME)"

lock: .venv/.dev  ## Pin the requirements again
	$(LOCK) pyproject.toml --group test --group check --group e2e --group bench -o requirements/dev.txt
	$(LOCK) pyproject.toml --group test -c requirements/dev.txt -o requirements/test.txt
	$(LOCK) pyproject.toml --group fuzz -c requirements/dev.txt -o requirements/fuzz.txt
	$(LOCK) pyproject.toml -c requirements/dev.txt -o requirements/run.txt
	$(LOCK) layers/reckonry/requirements.in -c requirements/dev.txt -o layers/reckonry/requirements.txt
	$(LOCK) --group hosts -o requirements/hosts.txt
	echo aws-sam-cli | $(LOCK) - -o requirements/sam.txt

build: .venv-sam/.sam  ## Build the layer and the functions into .aws-sam
	@$(PYTHON313) -V || { echo "Building needs Python 3.13. Install it, or set PYTHON313=/path/to/python3.13."; exit 1; }
	$(SAM) build

invoke: .venv/.run build  ## Run one function's event in Docker, on the store of `make run` (FUNCTION=name)
	options=$$($(BIN)/python -m scripts.prepare_invoke "$(FUNCTION)") && $(SAM) local invoke $$options $(ARGS)

deploy: check-stack build  ## Deploy to your AWS account (STACK=name PARAMETERS="Name=value ...")
	$(BIN)/python -m scripts.check_account $(ARGS)
	$(SAM) deploy --stack-name $(STACK) --resolve-s3 --capabilities CAPABILITY_IAM --confirm-changeset \
		--no-fail-on-empty-changeset --parameter-overrides DeployedAt=$$(date -u +%Y%m%dT%H%M%SZ) $(PARAMETERS) $(ARGS)

help:  ## List these commands
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "%-15s %s\n", $$1, $$2 }' Makefile

$(BIN)/python:
	$(PYTHON) -m venv .venv

.PRECIOUS: .venv/.% .venv-313/.%
.venv/.%: requirements/%.txt | $(BIN)/python
	$(BIN)/python $(INSTALL) -r $< -e .
	touch $@

# SAM pins versions that clash with ours, so it has an environment of its own.
.venv-sam/.sam: requirements/sam.txt
	$(PYTHON) -m venv .venv-sam
	.venv-sam/bin/python $(INSTALL) -r $<
	touch $@

# The agent frameworks need an older MCP SDK than the tests use.
.venv-hosts/.hosts: requirements/hosts.txt | .venv/.dev
	$(PYTHON) -m venv .venv-hosts
	$(BIN)/uv pip install --quiet --python .venv-hosts -r $<
	touch $@

.venv-owl/.owl: | .venv/.dev
	$(PYTHON) -m venv .venv-owl
	$(BIN)/uv pip install --quiet --python .venv-owl owlplanner==2026.10.26 time-machine
	touch $@

# PolicyEngine is AGPL, and is never shipped.
.venv-peers/.peers: | .venv/.dev
	$(PYTHON) -m venv .venv-peers
	$(BIN)/uv pip install --quiet --python .venv-peers policyengine-us==2.147.3 taxsim-py==0.4.1
	touch $@

# Benchmarks use Lambda's version of Python, and atheris has no build for 3.11.
.venv-313/.%: requirements/%.txt
	$(PYTHON313) -m venv .venv-313
	.venv-313/bin/python $(INSTALL) -r $< -e .
	touch $@

node_modules/.installed: package-lock.json
	npm ci --silent
	touch $@

tests/e2e/node_modules/.installed: tests/e2e/package-lock.json
	cd tests/e2e && npm ci --silent
	touch $@
