# Any Debian-like image with these packages will do.
ARG BASE=debian:trixie-slim

FROM ${BASE} AS build
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev make pkg-config \
    libmicrohttpd-dev libjansson-dev libunistring-dev libxxhash-dev
WORKDIR /src
COPY Makefile openapi.yaml ./
COPY .tools .tools
COPY core core
COPY server server
RUN make -j"$(nproc)" CFLAGS=-O2 CPPFLAGS=-D_FORTIFY_SOURCE=2 LDFLAGS='-s -Wl,-z,relro,-z,now'
RUN sh .tools/image-root build/keima /image

FROM scratch
COPY --from=build /image /
USER 65532:65532
# The port is left to its default, so that a platform's PORT is obeyed.
ENV KEIMA_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/usr/bin/keima", "--health-check"]
ENTRYPOINT ["/usr/bin/keima"]
