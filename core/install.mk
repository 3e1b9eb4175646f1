# Installing, and the source tarball.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DIST ?= keima-$(VERSION).tar.gz

# The loader finds a library through its cache, which only root can rebuild. A staged install
# leaves that to its package manager.
LDCONFIG ?= /sbin/ldconfig
REBUILD_CACHE = if [ -z "$(DESTDIR)" ] && [ "$$(id -u)" = 0 ]; then $(LDCONFIG); fi

.PHONY: install uninstall dist

install: $(BUILD)/keima library ## install keima and libkeima under PREFIX (/usr/local)
	$(call step,install,$(DESTDIR)$(PREFIX)) install -D -m 755 -t "$(DESTDIR)$(BINDIR)" $(BUILD)/keima
	install -D -m 644 -t "$(DESTDIR)$(INCLUDEDIR)" core/include/keima.h
	install -D -m 644 -t "$(DESTDIR)$(LIBDIR)" $(BUILD)/libkeima.a $(BUILD)/$(SHARED_LIBRARY)
	ln -sf $(SHARED_LIBRARY) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libkeima.so"
	sed -e 's|@VERSION@|$(VERSION)|' -e 's|@PREFIX@|$(PREFIX)|' \
		-e 's|@LIBDIR@|$(LIBDIR)|' -e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' \
		-e '/dir=/s|=$(PREFIX)/|=$${prefix}/|' core/keima.pc.in | \
		install -D -m 644 /dev/stdin "$(DESTDIR)$(LIBDIR)/pkgconfig/keima.pc"
	$(REBUILD_CACHE)
	@[ -n "$(DESTDIR)" ] || $(LDCONFIG) -p | grep -qF "$(abspath $(LIBDIR))/$(SONAME)" || \
		echo "If a program cannot load $(SONAME), run it with LD_LIBRARY_PATH=$(LIBDIR)"

uninstall: ## remove what install put there
	rm -f "$(DESTDIR)$(BINDIR)/keima" "$(DESTDIR)$(INCLUDEDIR)/keima.h" \
		$(foreach file,libkeima.a libkeima.so $(SONAME) $(SHARED_LIBRARY) pkgconfig/keima.pc,\
			"$(DESTDIR)$(LIBDIR)/$(file)")
	$(REBUILD_CACHE)

# What git tracks; in an unpacked tarball, all that was not built or fetched.
LIST_SOURCES = { test -e .git && git ls-files -z; } || find . -mindepth 1 \
	\( -path ./build -o -path './$(BUILD)' -o -name .git -o -name node_modules \
		-o -name 'keima-*.tar.gz' \) -prune -o ! -type d -printf '%P\0'

dist: ## write the sources to keima-VERSION.tar.gz
	$(call step,write,$(DIST)) ($(LIST_SOURCES)) | LC_ALL=C sort -z | \
		tar --create --gzip --file "$(DIST)" \
		--owner=0 --group=0 --numeric-owner --transform 's|^|keima-$(VERSION)/|S' --null --files-from -
