# The Criterion suites and the linters.

TEST_NEEDS := libcriterion-dev=lib:criterion libcurl4-openssl-dev=lib:libcurl \
	libyaml-dev=lib:yaml-0.1 curl=bin:curl
TEST_FLAGS = $(SERVER_FLAGS) -Itests $(shell $(PKG_CONFIG) --cflags criterion libcurl yaml-0.1)
TEST_LIBS = $(SERVER_LIBS) $(shell $(PKG_CONFIG) --libs criterion libcurl yaml-0.1)
TEST_SOURCES := $(foreach part,support core server http,$(call sources,tests/$(part)))
SUPPORT_OBJECTS := $(call objects,$(call sources,tests/support))
SERVER_PARTS := $(filter-out %/main.o,$(SERVER_OBJECTS))

RUN_SUITE = --timeout 300 $(ARGS) </dev/null

# usage: $(call sanitized,FOLDER,SANITIZERS)
sanitized = BUILD=$(BUILD)/$(1) LTO= ASSERTIONS= \
	CFLAGS='-O1 -g $(2:%=-fsanitize=%) -fno-sanitize-recover=all'

.PHONY: test test-core test-server test-http test-asan test-tsan test-needs
.PHONY: format lint lint-format lint-layers lint-tidy

test: test-core test-server test-http ## run the tests; ARGS="--filter 'paths/*'" picks some

test-core test-server test-http: test-%: $(BUILD)/test-%
	TEST_BINARY=$(BUILD)/keima $< $(RUN_SUITE)
test-http: $(BUILD)/keima $(BUILD)/example

test-asan: ## run them under AddressSanitizer and UBSan
	TEST_SANITIZED=1 $(MAKE) test $(call sanitized,asan,address undefined)

# Only the service is instrumented: Criterion itself crashes under ThreadSanitizer.
test-tsan: $(BUILD)/test-http ## run the HTTP tests against a ThreadSanitizer build
	$(MAKE) all $(BUILD)/tsan/example $(call sanitized,tsan,thread)
	TEST_SANITIZED=1 TEST_BINARY=$(BUILD)/tsan/keima $< $(RUN_SUITE)

$(BUILD)/example: docs/library.md $(CORE_OBJECTS)
	sed -n '/^```c$$/,/^```$$/{/^```/!p;}' $< >$@.c
	$(LINK) -std=c17 $(WARNINGS) -Icore/include -o $@ $@.c $(CORE_OBJECTS)

test-needs: build-needs
	@sh .tools/needs check $(TEST_NEEDS)

$(BUILD)/test-core: $(call objects,$(call sources,tests/core))
$(BUILD)/test-server: $(call objects,$(call sources,tests/server)) $(SERVER_PARTS)
$(BUILD)/test-http: $(call objects,$(call sources,tests/http))
$(BUILD)/test-core $(BUILD)/test-server $(BUILD)/test-http: $(SUPPORT_OBJECTS) $(CORE_OBJECTS)
	$(LINK) -o $@ $^ $(TEST_LIBS)

$(BUILD)/tests/%.o: tests/%.c | test-needs
	@mkdir -p $(@D)
	$(COMPILE) -fno-lto -Wall -Wextra $(TEST_FLAGS) -c -o $@ $<

C_FILES = $(shell find core server tests -name '*.[ch]' -print -o -name node_modules -prune)

format: ## lay out the C files with clang-format
	clang-format -i $(C_FILES)

lint: lint-format lint-layers lint-tidy ## check the C files: their layout, includes and clang-tidy

lint-format:
	clang-format --dry-run --Werror $(C_FILES)

# From the top down. A folder may include itself and the folders of later layers.
lint-layers:
	sh .tools/layers server 'main.c description' http 'pages web' dispatch 'files questions' \
		'values render' drawings schema 'settings telemetry' base
	sh .tools/layers core/src 'questions attacks trip tour walk arrange game' search model support

lint-tidy: $(patsubst %,tidy/%,$(filter %.c,$(C_FILES)))

# The analyser's own budget for a function, TIDY_STATES=225000, takes five times as long.
TIDY_STATES ?= 25000
TIDY_FLAGS = -fno-caret-diagnostics -Xclang -analyzer-config -Xclang max-nodes=$(TIDY_STATES)

tidy/core/%:
	@clang-tidy --quiet core/$* -- -std=c17 $(CORE_FLAGS) $(TIDY_FLAGS)
tidy/%:
	@clang-tidy --quiet $* -- -std=c17 $(TEST_FLAGS) $(TIDY_FLAGS)
