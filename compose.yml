# Two workers behind a TLS proxy. The steps are in Balcão's docs/operations.md.
# To upgrade, replace one worker at a time, as that page says: Chatwoot drops a bot that misses a webhook.
x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local  # rotates, unlike Docker's default

x-worker: &worker
  <<: *service
  build: ${BALCAO_SOURCE:-.}
  init: true
  cap_drop: [ALL]
  stop_grace_period: 40s
  env_file: .env
  environment:
    DATABASE_URL: postgresql://balcao:${POSTGRES_PASSWORD:?escreva uma senha no .env}@postgres/balcao
    REDIS_URL: redis://:${REDIS_PASSWORD:?escreva uma senha no .env}@redis
    BALCAO_DESK_HOST: 0.0.0.0
  networks: [front, back]
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_started}

# A folder, because the desk replaces business.yml by renaming a draft over it.
x-business: &business
  type: bind
  source: ./negocio
  target: /app/negocio
  bind: {create_host_path: false}

services:
  worker-1:
    <<: *worker
    volumes: [*business, "worker-1:/app/var"]

  worker-2:
    <<: *worker
    volumes: [*business, "worker-2:/app/var"]

  postgres:
    <<: *service
    image: postgres:15
    environment:
      POSTGRES_USER: balcao
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?escreva uma senha no .env}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, balcao]
      interval: 5s
      retries: 12
    networks: [back]
    volumes: ["postgres:/var/lib/postgresql/data"]

  redis:
    <<: *service
    image: redis:7
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?escreva uma senha no .env}"]
    networks: [back]

  proxy:
    <<: *service
    image: caddy:2.11
    environment:
      WEBHOOKS_DOMAIN: ${WEBHOOKS_DOMAIN:?escreva no .env o domínio dos webhooks}
      DESK_DOMAIN: ${DESK_DOMAIN:?escreva no .env o domínio do painel}
    ports: ["80:80", "443:443"]
    networks: [front]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]

networks:
  front:
  back:
    internal: true

volumes:
  worker-1:
  worker-2:
  postgres:
  certificates:
