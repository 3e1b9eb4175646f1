# `make help` lists the targets. Everything built goes under $(BUILD).

VERSION := $(shell sed -n 's/^\#define KEIMA_VERSION "\(.*\)"/\1/p' core/include/keima.h)
BUILD ?= build
CFLAGS ?= -O2 -g
LTO ?= -flto=auto
PKG_CONFIG ?= pkg-config
# The sanitizer and fuzz builds check assertions. What is shipped never aborts.
ASSERTIONS ?= -DNDEBUG

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wformat=2 -Wundef -Wvla $(if $(WERROR),-Werror)
# Loops over a whole board gain from vector instructions, also once they are inlined into the server.
# Pairing a cell's two coordinates in one does not: it stalls on a cell that was just written.
VECTORS := -ftree-vectorize -fno-tree-slp-vectorize
# A fused multiply-add rounds differently, and answers must be the same bytes on every machine.
EXACT := -ffp-contract=off

# One short line a step. V=1 prints the commands instead, and make -s nothing.
ifneq ($(V),1)
.SILENT:
step = $(if $(findstring s,$(firstword -$(MAKEFLAGS))),,echo "$(1) $(or $(2),$@)";)
endif

COMPILE = $(call step,compile,$<) $(CC) -std=c17 -fstack-protector-strong $(VECTORS) $(EXACT) \
	$(ASSERTIONS) -MMD -MP $(CPPFLAGS) $(CFLAGS) $(LTO)
LINK = $(call step,link) $(CC) $(EXACT) $(CFLAGS) $(LTO) $(LDFLAGS)

sources = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

CORE_SOURCES := $(call sources,core/src)
CORE_OBJECTS := $(call objects,$(CORE_SOURCES))
CORE_FLAGS := -Icore/include -Icore/src

SERVER_SOURCES := $(filter-out server/description/%,$(call sources,server))
SERVER_OBJECTS := $(call objects,$(SERVER_SOURCES))
WEB_FILES := $(sort $(notdir $(wildcard server/web/*.*)))
WEB_LIST := $(foreach file,$(WEB_FILES),DO(web_$(subst -,_,$(subst .,_,$(file))), prefix "$(file)"))
EMBEDDED := openapi.yaml server/pages/openapi.json server/web $(wildcard server/web/*)
SERVER_FLAGS = -Icore/include -Iserver -D_GNU_SOURCE -pthread '-DWEB_FILES(DO,prefix)=$(WEB_LIST)' \
	$(shell $(PKG_CONFIG) --cflags libmicrohttpd jansson)
SERVER_LIBS = -pthread -lm -lunistring $(shell $(PKG_CONFIG) --libs libmicrohttpd jansson)

# Debian packages, each with the command (bin:) or pkg-config module (lib:) that shows it is there.
BUILD_NEEDS := gcc=bin:$(firstword $(CC)) libc6-dev=header:stdio.h pkg-config=bin:$(PKG_CONFIG) \
	libmicrohttpd-dev=lib:libmicrohttpd libjansson-dev=lib:jansson \
	libunistring-dev=header:unistr.h libxxhash-dev=header:xxhash.h

.PHONY: all run setup clean help build-needs
.DELETE_ON_ERROR:

all: $(BUILD)/keima ## build the service as build/keima

run: $(BUILD)/keima ## build it and serve on 127.0.0.1:8080
	$(BUILD)/keima

# Beside goals that only build the service, setup leaves the tests' packages out.
OTHER_GOALS := $(filter-out setup,$(MAKECMDGOALS))
ONLY_BUILDS := $(if $(filter-out all run install clean,$(OTHER_GOALS)),,$(OTHER_GOALS))
setup: ## install the Debian packages that building and testing lack; with run, only building's
	@sh .tools/needs install $(BUILD_NEEDS) $(if $(ONLY_BUILDS),,$(TEST_NEEDS))

clean: ## remove everything built
	rm -rf $(BUILD)

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' $(filter-out %.d,$(MAKEFILE_LIST)) | \
		awk -F'|' '{ printf "make %-14s %s\n", $$1, $$2 }'

# Waits for setup when both are asked for, so that `make -j setup run` works.
build-needs: | $(filter setup,$(MAKECMDGOALS))
	@sh .tools/needs check $(BUILD_NEEDS)

$(BUILD)/keima: $(SERVER_OBJECTS) $(CORE_OBJECTS)
	$(LINK) -o $@ $^ $(SERVER_LIBS)

$(BUILD)/core/%.o: core/%.c | build-needs
	@mkdir -p $(@D)
	$(COMPILE) $(WARNINGS) $(CORE_FLAGS) -c -o $@ $<

$(BUILD)/server/%.o: server/%.c | build-needs
	@mkdir -p $(@D)
	$(COMPILE) $(WARNINGS) $(SERVER_FLAGS) -c -o $@ $<

# The assembler embeds these files, which link-time optimisation and dependency files cannot see.
$(BUILD)/server/pages/assets.o: $(EMBEDDED)
$(BUILD)/server/pages/pages.o: server/web
$(BUILD)/server/pages/assets.o: override LTO :=

include $(wildcard core/*.mk server/*/*.mk tests/*.mk tests/*/*.mk)
-include $(shell find $(BUILD) -name '*.d' -type f 2>/dev/null)
