# A program compiled against release 0.1's header, which is kept here unchanged, and linked with
# today's library.

.PHONY: test-compat

test: test-compat

test-compat: $(BUILD)/compat-caller
	$<

# Compiled on its own, as a user's program was: link-time optimisation would see today's structs.
$(BUILD)/compat-caller.o: tests/compat/caller.c tests/compat/keima-0.1.h
	@mkdir -p $(@D)
	$(COMPILE) -fno-lto $(WARNINGS) -c -o $@ $<

$(BUILD)/compat-caller: $(BUILD)/compat-caller.o $(CORE_OBJECTS)
	$(LINK) -o $@ $^
