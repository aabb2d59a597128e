name: Test

on:
  push:
    branches: [main]
  pull_request:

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
      - name: Open a table, and find it again after a restart
        run: |
          ask() { curl --fail --silent --retry 20 --retry-all-errors --retry-delay 1 "$@"; }
          docker run --detach --name upcard --env PORT=9000 --publish 127.0.0.1:9000:9000 --health-interval 1s upcard
          ask http://127.0.0.1:9000/ | grep '<title>'
          table=$(ask --data '{"game": "hearts"}' http://127.0.0.1:9000/api/tables | jq -r .id)
          docker restart upcard
          ask "http://127.0.0.1:9000/api/tables/$table"
          test "$(docker exec upcard id -u)" != 0
          timeout 30 sh -c 'until docker ps --quiet --filter health=healthy | grep .; do sleep 1; done'
      - run: docker compose --file deploy/compose.yaml config --quiet
        env:
          DOMAIN: cards.example.org
          DATABASE_PASSWORD: for-this-check
