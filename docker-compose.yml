# `docker compose up` serves Sandtable at http://localhost:4000. docs/host/hosting.md lists the settings.
name: sandtable

services:
  app:
    build: .
    init: true
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
    stop_grace_period: 30s
    # The server's own settings, which docs/host/hosting.md lists.
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgres://sandtable@/sandtable?host=/var/run/postgresql
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${SANDTABLE_PORT:-4000}}
    ports:
      - ${SANDTABLE_HOST:-127.0.0.1}:${SANDTABLE_PORT:-4000}:4000
    volumes:
      - backups:/data
      - socket:/var/run/postgresql

  # It has no network. The app reaches it through the socket in their shared volume, which takes no password.
  postgres:
    image: postgres:17
    restart: unless-stopped
    network_mode: none
    # The image will not set up a new volume without a password, so it gets one that nobody is told.
    entrypoint:
      - sh
      - -c
      - POSTGRES_PASSWORD=$$(head -c 24 /dev/urandom | base64) exec docker-entrypoint.sh postgres
    environment:
      POSTGRES_USER: sandtable
      # So that Postgres notices a damaged page. It applies when the volume is first set up.
      POSTGRES_INITDB_ARGS: --data-checksums
    healthcheck:
      # Over TCP, because the server that sets up a new volume listens on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=sandtable]
      interval: 5s
      timeout: 5s
      retries: 12
    volumes:
      - battles:/var/lib/postgresql/data
      - socket:/var/run/postgresql

volumes:
  battles:
  backups:
  socket:
