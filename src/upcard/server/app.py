"""Puts the server's routes together."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.routing import Mount

from upcard.server.page import Page


def create_app(page: Path | None = None) -> Starlette:
    return Starlette(routes=[Mount("/", Page(page))])
