# A clinic on one machine. docs/deploying.md has the steps, and what deploy/.env must hold.
name: mindaid

x-mindaid: &mindaid
  image: mindaid
  pull_policy: never
  init: true
  restart: unless-stopped
  volumes:
    - cache:/cache
    - library:/data/library
    - scales:/data/scales
    - treatment:/data/treatment

x-settings: &settings
  MINDAID_SERVICE_TOKEN: ${SERVICE_TOKEN:?Set it to 16 random characters or more}
  MINDAID_CHROMA_URL: http://chroma:8000
  MINDAID_OTLP_URL: http://traces:4318
  MINDAID_MODEL: ${MODEL:-}
  MINDAID_MODEL_URL: ${MODEL_URL:-}
  MINDAID_MODEL_QUEUE: ${MODEL_QUEUE:-2}
  MINDAID_TOOLS_OFF: ${TOOLS_OFF:-}

x-ready: &ready
  test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/ready')"]
  start_period: 10m

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:?Set it to the name that browsers use}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [app]

  # Only the app has the database and the master key.
  app:
    <<: *mindaid
    build: {context: .., dockerfile: deploy/Dockerfile}
    deploy: {replicas: 2}
    environment:
      <<: *settings
      MINDAID_PUBLIC_URL: https://${DOMAIN}
      MINDAID_DATABASE_URL: postgresql://mindaid:${DATABASE_PASSWORD:?Set it to random letters and digits}@database/mindaid
      MINDAID_MASTER_KEY: ${MASTER_KEY:?Set it to a new recovery code}
      MINDAID_SERVICES: http://tools:8000, model=http://model:8000
      MINDAID_COUNTRY: ${COUNTRY:-}
      MINDAID_WEBHOOK_URL: ${WEBHOOK_URL:-}
      MINDAID_WEBHOOK_SECRET: ${WEBHOOK_SECRET:-}
      MINDAID_MESSAGES_PER_MINUTE: 60
      MINDAID_MESSAGE_LIMIT: 20000
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/help/now')"]
      start_period: 1m
    depends_on:
      database: {condition: service_healthy}

  tools:
    <<: *mindaid
    command: >-
      service --host 0.0.0.0 --port 8000 ask_data weekly_report weekly_shifts scales.score scales.estimate
      treatment.progress treatment.predict sdmh library
    environment: *settings
    healthcheck: *ready

  model:
    <<: *mindaid
    command: service --host 0.0.0.0 --port 8000 model
    environment: *settings
    healthcheck: *ready

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: mindaid
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=mindaid]
      interval: 5s

  # No volume: mindaid fills it again whenever it is empty.
  chroma:
    image: chromadb/chroma:1.5.9
    restart: unless-stopped

  # Jaeger has no sign-in, so only this machine can open it.
  traces:
    image: jaegertracing/all-in-one:1.62.0
    restart: unless-stopped
    environment:
      COLLECTOR_OTLP_HTTP_HOST_PORT: 0.0.0.0:4318
      MEMORY_MAX_TRACES: 20000
    ports: ["127.0.0.1:16686:16686"]

volumes:
  cache:
  certificates:
  database:
  library:
  scales:
  treatment:
