# libkeima for other programs. The service itself links the core's objects directly.

OBJCOPY ?= objcopy

# The soname changes only if keima.h breaks its promise.
SONAME := libkeima.so.1
SHARED_LIBRARY := libkeima.so.$(VERSION)
LIBRARY_BUILD := $(BUILD)/library
LIBRARY_OBJECTS := $(CORE_SOURCES:%.c=$(LIBRARY_BUILD)/%.o)

.PHONY: library

library: $(BUILD)/libkeima.a $(BUILD)/$(SHARED_LIBRARY) ## build static and shared libkeima

# No link-time optimisation: only the compiler that wrote its bytecode could use the archive.
$(LIBRARY_BUILD)/%.o: %.c | build-needs
	@mkdir -p $(@D)
	$(COMPILE) -fno-lto -fPIC -fvisibility=hidden $(WARNINGS) $(CORE_FLAGS) -c -o $@ $<

$(BUILD)/$(SHARED_LIBRARY): $(LIBRARY_OBJECTS)
	$(LINK) -shared -Wl,-soname,$(SONAME) -Wl,-z,defs -o $@ $^

# Hidden names still clash in a static link. Joined into one object, they can be made local.
$(LIBRARY_BUILD)/keima.o: $(LIBRARY_OBJECTS)
	$(CC) -r -nostdlib -o $@ $^
	$(OBJCOPY) --localize-hidden $@

$(BUILD)/libkeima.a: $(LIBRARY_BUILD)/keima.o
	$(call step,archive) $(AR) rcs $@ $<

# Tests of the core's own methods include its headers as its sources do.
$(BUILD)/tests/core/%.o tidy/tests/core/%: TEST_FLAGS += -Icore/src
