# `docker compose up` serves Sandtable at http://localhost:4000. docs/command.md lists the settings.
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
    # The server's own settings, which docs/hosting.md lists.
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgres://sandtable@postgres/sandtable
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-sandtable}
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${SANDTABLE_PORT:-4000}}
    ports:
      - ${SANDTABLE_HOST:-127.0.0.1}:${SANDTABLE_PORT:-4000}:4000
    networks: [default, database]

  # It publishes no port, and its network has no route out.
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: sandtable
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-sandtable}
    healthcheck:
      # Over TCP, because the server that sets up a new volume listens on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=sandtable]
      interval: 5s
      timeout: 5s
      retries: 12
    volumes:
      - battles:/var/lib/postgresql/data
    networks: [database]

networks:
  database:
    internal: true

volumes:
  battles:
