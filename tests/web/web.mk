# The playground in a browser, and openapi.yaml as front ends use it. Only these targets need Node.

WEB_MODULES := tests/web/node_modules/.package-lock.json
WEB_TOOLS := tests/web/node_modules/.bin
WEB_TYPES := tests/web/generated/keima.d.ts
WEB_CLIENT := tests/web/generated/orval.js

.PHONY: test-web lint-web

test-web: $(BUILD)/keima $(WEB_TYPES) $(WEB_CLIENT) ## test the playground and generated clients; installs Chromium
	@sh .tools/needs install chromium=bin:chromium curl=bin:curl
	$(WEB_TOOLS)/tsc -p tests/web/tsconfig.client.json
	TEST_BINARY=$(BUILD)/keima node --test --test-concurrency=2 --test-reporter=spec \
		tests/web/*.test.js

lint-web: $(WEB_MODULES) ## check the JavaScript with ESLint and tsc, and openapi.yaml with Redocly
	$(WEB_TOOLS)/eslint --max-warnings 0 --config tests/web/eslint.config.js server/web tests/web
	$(WEB_TOOLS)/tsc -p tests/web/tsconfig.page.json
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		$(WEB_TOOLS)/redocly lint --config tests/web/redocly.yaml openapi.yaml

$(WEB_MODULES): tests/web/package.json tests/web/package-lock.json
	@command -v npm >/dev/null || { echo "The web tests need Node.js 20 or later, with npm." >&2; exit 1; }
	cd tests/web && npm ci

$(WEB_TYPES): openapi.yaml $(WEB_MODULES)
	$(WEB_TOOLS)/openapi-typescript $< --output $@

$(WEB_CLIENT): openapi.yaml $(WEB_MODULES)
	$(WEB_TOOLS)/orval --input $< --output $(@:.js=.ts) --client fetch
	$(WEB_TOOLS)/tsc --strict --noEmitOnError --skipLibCheck --target es2022 --module es2022 \
		--moduleResolution bundler $(@:.js=.ts)
