# Tests of keima as it is shipped: installed, in its image, behind a balancer, and scraped.

.PHONY: test-install test-image test-replicas test-metrics

test-install: ## install from the tarball and from a clone, and use the result
	@sh .tools/needs install $(BUILD_NEEDS) curl=bin:curl git=bin:git
	bash tests/package/install_test.sh

test-image: ## build and run the image; ENGINE=docker or buildah
	@sh .tools/needs install curl=bin:curl
	ENGINE=$(ENGINE) bash tests/package/image_test.sh

test-replicas: $(BUILD)/keima ## restart two replicas behind HAProxy under load
	@sh .tools/needs install curl=bin:curl haproxy=deb
	bash tests/package/replicas_test.sh $<

test-metrics: $(BUILD)/keima ## check /metrics with promtool
	@sh .tools/needs install curl=bin:curl prometheus=bin:promtool
	bash tests/package/metrics_test.sh $<
