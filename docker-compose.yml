# Two nodes of the hall behind a proxy, on Postgres and Valkey. Its settings are in .env: see docs/hosting.md.
name: taoyuan

x-node: &node
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgresql://taoyuan:${POSTGRES_PASSWORD:?copy .env.example to .env and fill it in}@postgres/taoyuan
    REDIS_URL: redis://valkey
    PUBLIC_URL: ${PUBLIC_URL:?copy .env.example to .env and fill it in}
    TIME_ZONE: ${TIME_ZONE:-Asia/Shanghai}
    TRUST_PROXY: "on"
  depends_on:
    postgres: { condition: service_healthy }
    valkey: { condition: service_healthy }

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: taoyuan
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?copy .env.example to .env and fill it in}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=taoyuan]
      interval: 3s
      retries: 20

  # It holds nothing that must last, and only the nodes can reach it.
  valkey:
    image: valkey/valkey:8
    restart: unless-stopped
    command: [valkey-server, --save, ""]
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 3s
      retries: 20

  hall1: *node
  hall2: *node

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: [sh, /etc/caddy/start-proxy.sh, caddy, run, --config, /etc/caddy/Caddyfile]
    environment:
      PUBLIC_URL: ${PUBLIC_URL}
      HTTP_PORT: ${HTTP_PORT:-80}
      HTTPS_PORT: ${HTTPS_PORT:-443}
      NODES: hall1:3000 hall2:3000
    ports:
      - ${HTTP_PORT:-80}:${HTTP_PORT:-80}
      - ${HTTPS_PORT:-443}:${HTTPS_PORT:-443}
    volumes:
      - ./deploy:/etc/caddy:ro
      - caddy:/data
    depends_on:
      hall1: { condition: service_healthy }
      hall2: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2019/config/"]
      interval: 10s

volumes:
  postgres:
  caddy:
