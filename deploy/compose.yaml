name: cardtable

x-locked-down: &locked-down
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-instance: &instance
  <<: *locked-down
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    REDIS_URL: redis://store:6379
    CARDTABLE_TRUSTED_PROXIES: "1"
  env_file:
    - path: cardtable.env # your API keys and other settings
      required: false
  stop_grace_period: 10s
  networks: [front, back]
  depends_on:
    store:
      condition: service_healthy

services:
  proxy:
    <<: *locked-down
    image: nginxinc/nginx-unprivileged:1.28-alpine
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    ports: ["127.0.0.1:8080:8080"]
    networks: [front]
    depends_on:
      cardtable-1:
        condition: service_healthy
      cardtable-2:
        condition: service_healthy

  cardtable-1: *instance
  cardtable-2: *instance

  store:
    <<: *locked-down
    image: valkey/valkey:9-alpine
    user: valkey
    command: valkey-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: ["tables:/data"]
    networks: [back]
    healthcheck:
      test: [CMD-SHELL, "valkey-cli ping | grep -q PONG"]
      interval: 5s

networks:
  front: {}
  back:
    internal: true # the store has no password, so only the instances may reach it

volumes:
  tables: {}
