# Upcard with PostgreSQL, behind Caddy, which gets the certificate. docs/server.md says how to start it.
name: upcard

services:
  upcard:
    build: ..
    restart: unless-stopped
    deploy:
      replicas: ${UPCARD_PROCESSES:-2}
    environment:
      UPCARD_DATABASE: postgresql://upcard@database/upcard
      PGPASSWORD: ${DATABASE_PASSWORD:?Put a password for the database in deploy/.env}
      # Docker gives Caddy an address in one of these, and nothing else can reach this port.
      FORWARDED_ALLOW_IPS: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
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
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?Put a password for the database in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "upcard"]
      interval: 5s

  caddy:
    image: caddy:2
    restart: unless-stopped
    networks: [default, outside]
    ports:
      - "80:80"
      - "443:443"
    environment:
      DOMAIN: ${DOMAIN:?Put the name that points at this machine in deploy/.env}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  # It has only IPv4, on which the processes listen for each other.
  default:
    internal: true
  # Without IPv6 here, Docker itself passes on every visitor who comes that way, under one address of its own.
  outside:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd5e:c4a7:d31b::/64

volumes:
  database:
  certificates:
