FROM node:24-bookworm-slim AS node

FROM python:3.13-slim-bookworm AS build
COPY --from=node /usr/local/ /opt/node/
ENV PATH="$PATH:/opt/node/bin"
COPY . /source
RUN python -m venv /opt/upcard && /opt/upcard/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.13-slim-bookworm
COPY --from=build /opt/upcard /opt/upcard
RUN useradd --uid 1000 upcard && install -d -o upcard /data
USER 1000
ENV PATH="/opt/upcard/bin:$PATH" UPCARD_HOST=0.0.0.0 PORT=8500 UPCARD_DATA=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8500
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(f'http://127.0.0.1:{os.environ[\"PORT\"]}/healthz')"]
CMD ["upcard", "--no-browser"]
