# Programs compiled against each release's header, which is kept here unchanged, and linked with
# today's library.

OLD_CALLERS := $(patsubst tests/compat/%.c,$(BUILD)/compat/%,$(wildcard tests/compat/caller-*.c))

.PHONY: test-compat

test: test-compat

test-compat: $(OLD_CALLERS)
	$(foreach caller,$^,$(caller) &&) true

# Compiled on its own, as a user's program was: link-time optimisation would see today's structs.
$(OLD_CALLERS:%=%.o): $(BUILD)/compat/%.o: tests/compat/%.c
	@mkdir -p $(@D)
	$(COMPILE) -fno-lto $(WARNINGS) -c -o $@ $<

$(OLD_CALLERS): %: %.o $(CORE_OBJECTS)
	$(LINK) -o $@ $^
