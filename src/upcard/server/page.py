"""Serves the built page: compressed, cached, and under a strict content security policy."""

import gzip
import html
import json
from functools import lru_cache
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import URL, Headers
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from upcard.core.errors import Picklable

PAGE = Path(__file__).parent.parent / "page"

PREVIEW = "preview.jpg"
"""The picture that a chat shows for a pasted link."""

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src-attr 'unsafe-inline'; "
        "img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

# Browsers refuse scripts and WebAssembly of the wrong type, and the system's own table is often wrong on
# Windows. These are also the kinds of file that are worth compressing.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}

_BUILD_IT = (
    "The page is not built. With Node 20.19 or later, run `make page`, "
    "or `npm ci` and `npm run build` in web/."
)
_INSTALL_AGAIN = """\
This copy of Upcard has no page for the browser, because it was built without Node.
To get the page, install Node 20.19 or later (https://nodejs.org), and then install Upcard again:

    pip install --force-reinstall --no-cache-dir {source}

The library and the other commands need no page: try `upcard play`."""


class PageNotBuilt(Picklable):
    def __init__(self) -> None:
        in_checkout = (PAGE.parents[2] / "web" / "package.json").is_file()
        super().__init__(_BUILD_IT if in_checkout else _INSTALL_AGAIN.format(source=_installed_from()))


def _installed_from() -> str:
    """The clone or the git URL, as the installer recorded it (PEP 610)."""
    try:
        origin = json.loads(distribution("upcard").read_text("direct_url.json") or "{}")
    except PackageNotFoundError:
        origin = {}
    if vcs := origin.get("vcs_info"):
        return f"{vcs['vcs']}+{origin['url']}@{vcs['commit_id']}"
    return origin["url"] if "dir_info" in origin else "CLONE_OR_GIT_URL"


def built(folder: Path | None = None) -> Path:
    """Return `folder`, by default the package's own, if it holds a built page."""
    folder = folder or PAGE
    if not (folder / "index.html").is_file():
        raise PageNotBuilt
    return folder


def front_page(folder: Path, address: str) -> str:
    """The text of index.html, for a site at this address. A chat needs its picture's address in full."""
    text = (folder / "index.html").read_text(encoding="utf-8")
    return text.replace(f'content="{PREVIEW}"', f'content="{html.escape(address)}{PREVIEW}"')


class Page(StaticFiles):
    """The page as an ASGI app, to be mounted after any other routes."""

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__(directory=built(folder), html=True)

    async def get_response(self, path: str, scope: Scope) -> Response:
        try:
            response = await super().get_response(path, scope)
        except HTTPException as error:
            # Outside a Starlette app this would be a 500, which the page takes for a host in trouble.
            return PlainTextResponse(error.detail, error.status_code, error.headers)
        if isinstance(response, FileResponse) and (kind := TYPES.get(Path(response.path).suffix)):
            response.headers["Content-Type"] = kind
            response = await _encoded(response, scope)
        # Everything in assets/ is named by its content, so it never changes.
        forever = Path(path).parts[:1] == ("assets",)
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if forever else "no-cache"
        response.headers["Vary"] = "Accept-Encoding"
        response.headers.update(SECURITY_HEADERS)
        return response


async def _encoded(file: FileResponse, scope: Scope) -> Response:
    """The file in the smallest form that the browser takes. The build leaves a Brotli copy beside most."""
    path, etag = Path(file.path), file.headers["ETag"]
    headers = {"Content-Type": file.headers["Content-Type"], "ETag": f"W/{etag}"}
    accepted = {name.strip() for name in Headers(scope=scope).get("Accept-Encoding", "").split(",")}
    if path.name == "index.html":
        folder = str(URL(scope=scope).replace(query="")).removesuffix(path.name)
        return Response(front_page(path.parent, folder), headers=headers)
    if "br" in accepted and (brotli := path.with_name(f"{path.name}.br")).is_file():
        return FileResponse(brotli, headers=headers | {"Content-Encoding": "br"})
    if "gzip" in accepted:
        body = await run_in_threadpool(_gzip, path, etag)
        return Response(body, headers=headers | {"Content-Encoding": "gzip"})
    return file


@lru_cache(maxsize=256)
def _gzip(path: Path, etag: str) -> bytes:
    """Compress each version of a file once: the largest takes half a second."""
    return gzip.compress(path.read_bytes(), compresslevel=6)
