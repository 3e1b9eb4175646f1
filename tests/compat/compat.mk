# A program compiled against release 0.1's header, which is kept here unchanged, and linked with
# today's library.

.PHONY: test-compat

test: test-compat

test-compat: $(BUILD)/compat-caller
	$<

$(BUILD)/compat-caller: tests/compat/caller.c tests/compat/keima-0.1.h $(CORE_OBJECTS)
	$(LINK) -std=c17 $(WARNINGS) -o $@ $< $(CORE_OBJECTS)
