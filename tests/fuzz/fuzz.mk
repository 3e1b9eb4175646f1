# libFuzzer targets for keima's own parsers. What they learn, and any input that fails, stays in
# $(FUZZ_BUILD); give such an input to its fuzzer as an argument to see it fail again.

FUZZ_SECONDS ?= 600
FUZZ_CC ?= clang
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_FLAGS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZ_NEEDS := clang=bin:$(FUZZ_CC) libclang-rt-dev=deb

FUZZ_MAINS := $(wildcard tests/fuzz/*_fuzz.c)
FUZZ_NAMES := $(FUZZ_MAINS:tests/fuzz/%_fuzz.c=%)
FUZZ_OBJECTS := $(patsubst %.c,$(FUZZ_BUILD)/%.o,$(CORE_SOURCES) \
	$(filter-out server/main.c server/http/%,$(SERVER_SOURCES)) server/http/multipart.c \
	$(filter-out $(FUZZ_MAINS),$(wildcard tests/fuzz/*.c)))

.PHONY: fuzz fuzz-needs $(FUZZ_NAMES:%=fuzz-%)

fuzz: $(FUZZ_NAMES:%=fuzz-%) ## fuzz each parser for FUZZ_SECONDS (600)

$(FUZZ_NAMES:%=fuzz-%): fuzz-%: $(FUZZ_BUILD)/%-fuzzer
	@mkdir -p $(FUZZ_BUILD)/corpus/$*
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=30 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
		-dict=tests/fuzz/words.dict -artifact_prefix=$(FUZZ_BUILD)/$*- \
		$(FUZZ_BUILD)/corpus/$* tests/fuzz/seeds/$*

fuzz-needs:
	@sh .tools/needs install $(BUILD_NEEDS) $(FUZZ_NEEDS)

# At a fixed address: where the kernel randomises widely, clang 14's AddressSanitizer now and then
# maps its heap over a position-independent program.
$(FUZZ_NAMES:%=$(FUZZ_BUILD)/%-fuzzer): $(FUZZ_BUILD)/%-fuzzer: \
		$(FUZZ_BUILD)/tests/fuzz/%_fuzz.o $(FUZZ_OBJECTS)
	$(FUZZ_CC) $(FUZZ_FLAGS) -fsanitize=fuzzer -no-pie -o $@ $^ $(SERVER_LIBS)

# Of the core only its parsers give coverage feedback, or the fuzzers would explore searches.
$(FUZZ_BUILD)/core/src/model/betza.o $(FUZZ_BUILD)/core/src/model/fen.o \
	$(patsubst %.c,$(FUZZ_BUILD)/%.o,$(wildcard core/src/game/*.c)): \
	FUZZ_FLAGS += -fsanitize=fuzzer-no-link
$(FUZZ_BUILD)/core/%.o: core/%.c | fuzz-needs
	@mkdir -p $(@D)
	$(FUZZ_CC) -std=c17 -MMD -MP $(FUZZ_FLAGS) $(CORE_FLAGS) -c -o $@ $<

$(FUZZ_BUILD)/%.o: %.c | fuzz-needs
	@mkdir -p $(@D)
	$(FUZZ_CC) -std=c17 -MMD -MP $(FUZZ_FLAGS) -fsanitize=fuzzer-no-link $(SERVER_FLAGS) -c -o $@ $<

$(FUZZ_BUILD)/server/pages/assets.o: $(EMBEDDED)
$(FUZZ_BUILD)/server/pages/pages.o: server/web
