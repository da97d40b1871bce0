# Two nodes of the hall behind a proxy, on Postgres and Valkey. docs/hosting.md says how to start it.
name: taoyuan

x-node: &node
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgresql://taoyuan:${POSTGRES_PASSWORD:?choose a password of letters and digits}@postgres/taoyuan
    REDIS_URL: redis://valkey
    PUBLIC_URL: ${PUBLIC_URL:?the address that players will open, such as https://hall.example.org}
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
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password of letters and digits}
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

  # For an https address, Caddy gets the certificate itself.
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    configs:
      - { source: caddy, target: /etc/caddy/Caddyfile }
    volumes:
      - caddy:/data
    depends_on:
      hall1: { condition: service_healthy }
      hall2: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2019/config/"]
      interval: 10s

configs:
  caddy:
    content: |
      ${PUBLIC_URL} {
        reverse_proxy hall1:3000 hall2:3000 {
          lb_try_duration 5s
          health_uri /healthz
          health_interval 2s
        }
      }

volumes:
  postgres:
  caddy:
