PYTHON ?= python3
FUZZ_SECONDS ?= 180
BIN := .venv/bin
TURNPIPE := $(BIN)/turnpipe
export PIP_DISABLE_PIP_VERSION_CHECK := 1
# Hundreds of tests start a process, which would compile everything again if Python might not cache it.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: new-enough demo test test-windows lint format screens soak sheets fuzz bench strength health same-games fit pictures recording examples clean

.venv/installed: pyproject.toml | new-enough
	test -f $@ || $(PYTHON) -m venv --clear .venv
	$(BIN)/pip install -q -e .
	touch $@

# Most of the tools' modules are never imported, so they are compiled only when they are.
.venv/installed-dev: pyproject.toml | new-enough
	test -f .venv/installed || $(PYTHON) -m venv --clear .venv
	$(BIN)/pip install -q --no-compile -e ".[dev]"
	touch .venv/installed $@

new-enough:
	@test -f .venv/installed || $(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
	  { echo "turnpipe needs Python 3.11 or newer. Name one: make $(MAKECMDGOALS) PYTHON=python3.12" >&2; exit 1; }

demo: .venv/installed
	$(TURNPIPE) suzie-q score 882 650 431
	@echo
	$(TURNPIPE) suzie-q new --players ann,bob,@greedy --seed demo | \
	  $(TURNPIPE) suzie-q move 882 | $(TURNPIPE) suzie-q move 650 | \
	  $(TURNPIPE) suzie-q auto --to-end | $(TURNPIPE) suzie-q show
	@echo
	$(TURNPIPE) replay saves/examples

# There is a worker more than there are cores, since many tests wait for a terminal or a server.
test: .venv/installed-dev
	$(BIN)/python -m compileall -q -j 0 cli engines saves docs/example-game
	$(BIN)/pytest -q -n $$(($$(getconf _NPROCESSORS_ONLN) + 1)) --dist worksteal

# Needs Wine and micromamba. See docs/windows.md.
test-windows: .venv/installed-dev
	$(BIN)/python -m tests.windows.install
	$(BIN)/pytest -q tests/windows/test_*.py $(ARGS)

# mypy and the import rules need the three folders to lie in one called turnpipe.
lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	mkdir -p build/lint/turnpipe
	ln -sfn ../../../cli ../../../engines ../../../saves build/lint/turnpipe
	MYPYPATH=build/lint:docs/example-game $(BIN)/mypy -p turnpipe -p toy_game
	MYPYPATH=build/lint $(BIN)/mypy --platform win32 --cache-dir build/lint/windows -p turnpipe
	$(BIN)/pytest -q tests/test_imports.py tests/test_shape.py

format: .venv/installed-dev
	$(BIN)/ruff format -q .
	$(BIN)/ruff check --fix -q .

screens: .venv/installed-dev
	$(BIN)/python -m tests.cli.play.fullscreen.whole_games $(ARGS)

soak: .venv/installed-dev
	$(BIN)/python -m tests.cli.analysis.conformance.soak $(ARGS)
	for game in $$($(BIN)/python -c 'from turnpipe.engines import game_names; print(*game_names())'); do $(TURNPIPE) $$game verify || exit; done

sheets: .venv/installed-dev
	$(BIN)/python -m tests.cli.games.suzie_q.dressing $(or $(ARGS),50000)

fuzz: .venv/installed-dev
	$(BIN)/pip install -q atheris
	for reader in save log pack sheet layout; do $(BIN)/python -m tests.fuzz $$reader $(FUZZ_SECONDS) || exit; done

# Benchmarks time a wheel, as users have it: an editable install starts more slowly.
bench: new-enough
	test -d build/bench || $(PYTHON) -m venv build/bench
	rm -rf build/lib
	build/bench/bin/pip install -q . open_spiel xlwt
	build/bench/bin/python -m tests.benchmarks $(ARGS)

strength: .venv/installed
	$(BIN)/python -m tests.benchmarks.strength $(ARGS)

health: .venv/installed
	$(BIN)/python -m tests.benchmarks.health $(ARGS)

same-games: new-enough
	$(PYTHON) -m tests.pythons $(ARGS)

fit: .venv/installed-dev
	$(BIN)/python -m tests.fitting $(ARGS)

pictures: .venv/installed
	PATH="$(CURDIR)/$(BIN):$$PATH" bash docs/pictures/draw.sh

recording: .venv/installed-dev
	$(BIN)/python -m tests.cli.play.fullscreen.recording docs/pictures/lesson.svg

# Not the rule tests, whose values are worked out from the rules.
examples: .venv/installed
	$(TURNPIPE) replay saves/examples/*/*.json saves/examples/*/*.log --update

clean:
	rm -rf .venv build dist *.egg-info
