# Tests of keima as it is shipped: installed, in its image, behind proxies, and scraped.

.PHONY: test-install test-image test-replicas test-nginx test-metrics

test-install: ## install from the tarball and from a clone, and use the result
	@sh .tools/needs install $(BUILD_NEEDS) curl=bin:curl git=bin:git
	bash tests/package/setup_test.sh
	bash tests/package/install_test.sh

test-image: $(BUILD)/test-http $(BUILD)/example ## build and test the image; ENGINE=docker or buildah
	@sh .tools/needs install curl=bin:curl
	ENGINE=$(ENGINE) bash tests/package/image_test.sh $(BUILD)

test-replicas: $(BUILD)/keima ## restart two replicas behind HAProxy under load
	@sh .tools/needs install curl=bin:curl haproxy=deb
	bash tests/package/replicas_test.sh $<

test-nginx: $(BUILD)/keima ## serve under a path prefix behind nginx
	@sh .tools/needs install curl=bin:curl nginx=deb
	bash tests/package/nginx_test.sh $<

test-metrics: $(BUILD)/keima ## check /metrics with promtool
	@sh .tools/needs install curl=bin:curl prometheus=bin:promtool
	bash tests/package/metrics_test.sh $<
