services:
  keima:
    build: .
    image: keima
    # Or an image left by an older release would be run as it is.
    pull_policy: build
    ports:
      # Only this machine can connect. "8080:8080" lets others in, past most firewalls.
      - "127.0.0.1:8080:8080"
    environment:
      KEIMA_MAX_MEMORY: 256M
      KEIMA_MAX_CONNECTIONS: "16384"
      KEIMA_DRAIN_DELAY: "1"
      KEIMA_SHUTDOWN_TIMEOUT: "7"
    # 256 MiB for requests + 16 idle + 720 for full connections; the rest is for socket buffers.
    mem_limit: 1280m
    # Longer than the drain delay and the shutdown timeout together.
    stop_grace_period: 10s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
