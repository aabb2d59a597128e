# Upcard with PostgreSQL, behind Caddy, which gets the certificate. docs/friends.md says how to start it.
name: upcard

services:
  upcard:
    build: ..
    restart: unless-stopped
    deploy:
      replicas: ${UPCARD_PROCESSES:-2}
    environment:
      UPCARD_DATABASE: postgresql://upcard@database/upcard
      PGPASSWORD: ${DATABASE_PASSWORD:?Choose a password for the database}
      # Only Caddy can reach this port, and it replaces a visitor's own forwarding headers.
      FORWARDED_ALLOW_IPS: "*"
    ulimits:
      nofile: 65536
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    # A table in play holds an advisory lock, and there is room for about a hundred times this many.
    command: ["postgres", "-c", "max_locks_per_transaction=512"]
    environment:
      POSTGRES_USER: upcard
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?Choose a password for the database}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "upcard"]
      interval: 5s

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    environment:
      DOMAIN: ${DOMAIN:?Give the name that points at this machine}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  database:
  certificates:
