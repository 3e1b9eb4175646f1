# Each file that is built into the service has a gzipped twin beside it.

GZIPPED_FOLDER := $(BUILD)/gzipped/
GZIPPED := $(patsubst %,$(GZIPPED_FOLDER)%.gz, \
	openapi.yaml server/pages/openapi.json server/pages/reference.txt $(WEB_FILES:%=server/web/%))
EMBEDDED += $(GZIPPED)
SERVER_FLAGS += '-DGZIPPED_FOLDER="$(GZIPPED_FOLDER)"'

$(BUILD)/server/pages/assets.o: $(GZIPPED)

# Without a name or a time, so that every build gives the same bytes and so the same ETag.
$(GZIPPED_FOLDER)%.gz: %
	@mkdir -p $(@D)
	$(call step,pack,$<) gzip -9 --no-name <$< >$@
