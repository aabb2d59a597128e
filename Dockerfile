FROM node:24-bookworm-slim AS node

FROM python:3.13-slim-bookworm AS build
COPY --from=node /usr/local/ /opt/node/
ENV PATH="$PATH:/opt/node/bin" UV_PROJECT_ENVIRONMENT=/opt/upcard UV_COMPILE_BYTECODE=1
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
# The page takes Python from the environment that builds it, so the lock holds there too.
RUN uv sync --locked --no-default-groups --extra postgres --no-install-project \
    && uv export --locked --no-emit-project --no-hashes --quiet --output-file locked.txt \
    && uv pip install --python /opt/upcard --no-deps --build-constraints locked.txt .

FROM python:3.13-slim-bookworm
COPY --from=build /opt/upcard /opt/upcard
COPY deploy/entrypoint.py /opt/
RUN useradd --uid 1000 upcard && install -d -o upcard /data
ENV PATH="/opt/upcard/bin:$PATH" PYTHONUNBUFFERED=1
ENV UPCARD_HOST=0.0.0.0 PORT=8500 UPCARD_DATA=/data UPCARD_PUBLIC=1
VOLUME /data
EXPOSE 8500
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(f'http://127.0.0.1:{os.environ[\"PORT\"]}/healthz')"]
ENTRYPOINT ["python", "/opt/entrypoint.py"]
CMD ["upcard", "--no-browser"]
