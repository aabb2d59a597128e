name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
          cache-dependency-path: web/package-lock.json
      - run: make test

  image:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: docker build --tag upcard .
      - name: Open a table on a disk that is root's, and find it again after a restart
        run: |
          ask() { curl --fail --silent --retry 20 --retry-all-errors --retry-delay 1 "$@"; }
          sudo mkdir /srv/tables
          docker run --detach --name upcard --volume /srv/tables:/data --health-interval 1s \
            --env PORT=9000 --publish 127.0.0.1:9000:9000 upcard
          ask http://127.0.0.1:9000/ | grep '<title>'
          table=$(ask --data '{"game": "hearts"}' http://127.0.0.1:9000/api/tables | jq -r .id)
          docker restart upcard
          ask "http://127.0.0.1:9000/api/tables/$table"
          docker exec upcard grep '^Uid:.1000' /proc/1/status
          timeout 30 sh -c 'until docker ps --quiet --filter health=healthy | grep .; do sleep 1; done'
      - name: Start, list and stop the containers as docs/server.md says
        working-directory: deploy
        run: |
          printf 'DOMAIN=localhost\nDATABASE_PASSWORD=%s\n' "$(openssl rand -hex 16)" > .env
          docker compose up --build --detach
          curl --fail --silent --insecure --retry 60 --retry-all-errors --retry-delay 1 https://localhost/healthz
          docker compose ps
          docker compose down
