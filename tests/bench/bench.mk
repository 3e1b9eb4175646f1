# The benchmark. It wants two otherwise idle cores.

BENCH_NEEDS := wrk=bin:wrk nginx-light=deb curl=bin:curl python3-scipy=deb pgn-extract=deb
BENCH_PROGRAMS := $(patsubst tests/bench/%.c,$(BUILD)/bench/%,$(wildcard tests/bench/*.c))
# Debian's own, which is the one that sees Debian's SciPy.
BENCH_PYTHON ?= /usr/bin/python3

.PHONY: bench gmp-needs

bench: $(BUILD)/keima $(BENCH_PROGRAMS) ## measure against baselines; PARTS="maps trips" picks some
	@sh .tools/needs install $(BENCH_NEEDS)
	$(BENCH_PYTHON) -B tests/bench/run.py $(BUILD) $(PARTS)

gmp-needs:
	@sh .tools/needs install libgmp-dev=header:gmp.h

$(BUILD)/bench/gmp_walks: SERVER_LIBS += -lgmp
$(BUILD)/bench/gmp_walks: | gmp-needs
$(BUILD)/bench/trip_rates: $(CORE_OBJECTS)
$(BUILD)/bench/%: tests/bench/%.c | build-needs
	@mkdir -p $(@D)
	$(LINK) -std=c17 -Wall -Wextra $(SERVER_FLAGS) -Itests -o $@ $^ $(SERVER_LIBS)
