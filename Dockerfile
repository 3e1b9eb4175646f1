# Any Debian-like image with libmicrohttpd and jansson among its packages will do.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
    gcc libc6-dev make pkg-config libmicrohttpd-dev libjansson-dev
WORKDIR /src
COPY Makefile openapi.yaml ./
COPY .tools .tools
COPY core core
COPY server server
RUN make -j"$(nproc)" CFLAGS=-O2 CPPFLAGS=-D_FORTIFY_SOURCE=2 LDFLAGS='-s -Wl,-z,relro,-z,now'

# The whole image: the binary, the libraries that it loads, and their copyright notices.
RUN set -e; \
    install -D build/keima /image/usr/bin/keima; \
    for library in $(ldd build/keima | grep -o '/[^ ]*'); do \
        package=$(dpkg-query --search "*/${library##*/}" | head -n 1 | cut -d : -f 1); \
        cp --parents --dereference "$library" "/usr/share/doc/$package/copyright" /image; \
    done

FROM scratch
COPY --from=build /image /
USER 65532:65532
# The port is left to its default, so that a platform's PORT is obeyed.
ENV KEIMA_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/usr/bin/keima", "--health-check"]
ENTRYPOINT ["/usr/bin/keima"]
