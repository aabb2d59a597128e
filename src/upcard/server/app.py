"""Puts the server's routes together."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.routing import Mount

from upcard.server.page import PAGE, Page


def create_app(page: Path = PAGE) -> Starlette:
    return Starlette(routes=[Mount("/", Page(page))])
