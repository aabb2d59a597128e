"""Guided hands for newcomers. The build plays them through, so the page needs no Python to show one."""
