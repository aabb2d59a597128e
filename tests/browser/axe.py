"""Runs axe-core on whatever a page shows."""

from tests.browser.site import ROOT

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def violations(page):
    """Each breach of WCAG 2.2 AA that axe-core finds, as a line of text."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    page.evaluate("document.getAnimations().forEach((animation) => animation.cancel())")
    results = page.evaluate("tags => axe.run({runOnly: tags, resultTypes: ['violations']})", WCAG_22_AA)
    return [
        f"{rule['id']}: {node['html'][:120]} {node['failureSummary']}"
        for rule in results["violations"]
        for node in rule["nodes"]
    ]
