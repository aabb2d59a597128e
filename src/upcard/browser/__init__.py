"""The Python end of the page's worker. Each module here holds the calls of one part of the page."""
