# The description is made from the tables and committed, so building the service needs no libyaml.

MADE_YAML := $(BUILD)/openapi.yaml
MADE_JSON := $(BUILD)/openapi.json
MADE_TEXT := $(BUILD)/reference.txt

.PHONY: openapi test-openapi

openapi: $(MADE_YAML) ## rewrite openapi.yaml, its JSON twin and the plain reference from the tables
	cmp -s $(MADE_YAML) openapi.yaml || cp $(MADE_YAML) openapi.yaml
	cmp -s $(MADE_JSON) server/pages/openapi.json || cp $(MADE_JSON) server/pages/openapi.json
	cmp -s $(MADE_TEXT) server/pages/reference.txt || cp $(MADE_TEXT) server/pages/reference.txt

test: test-openapi
test-openapi: $(MADE_YAML)
	@cmp $(MADE_YAML) openapi.yaml && cmp $(MADE_JSON) server/pages/openapi.json && \
		cmp $(MADE_TEXT) server/pages/reference.txt || \
		{ echo "The description is stale: run make openapi." >&2; exit 1; }

$(MADE_YAML): $(BUILD)/describe $(wildcard server/description/*.yaml)
	$< $@ $(MADE_JSON) $(MADE_TEXT)

$(BUILD)/describe: $(call objects,$(call sources,server/description)) \
		$(filter-out %/main.o,$(SERVER_OBJECTS)) $(CORE_OBJECTS)
	$(LINK) -o $@ $^ $(SERVER_LIBS) $(shell $(PKG_CONFIG) --libs yaml-0.1)

$(call objects,$(call sources,server/description)): | test-needs
$(BUILD)/server/description/%.o: SERVER_FLAGS += $(shell $(PKG_CONFIG) --cflags yaml-0.1)
