"""Real WebKit, as WebKitGTK under a virtual display. Run as a program, it installs that if it can."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import (
    NoSuchElementException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import upcard
from tests.browser import player
from tests.browser.devices import IN_BRITISH_ENGLISH, PATIENCE_MS, PHONE, UNHURRIED
from tests.system import apt_install

PACKAGES = ["webkit2gtk-driver", "xvfb"]

# With no graphics card, painting directly is the quicker way. No tab lives long enough to repay the
# optimising compiler of WebAssembly.
QUICK_TO_START = {
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
    "JSC_useOMGJIT": "0",
}


def mini_browser():
    found = Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")
    return next(found, None) if shutil.which("WebKitWebDriver") and shutil.which("Xvfb") else None


@contextmanager
def display():
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def launch(home, user_agent, **environment):
    """A phone-sized tab, in a browser that keeps its files in the folder `home`."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(mini_browser())
    options.add_argument("--automation")
    options.add_argument(f"--user-agent={user_agent}")
    # To the page this is a wish for reduced motion, which spares painting each frame of an animation.
    settings = home / ".config/gtk-3.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=0\n")
    with display() as screen:
        environment = os.environ | {"DISPLAY": screen, "HOME": str(home)} | QUICK_TO_START | environment
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(*PHONE)
            yield Tab(driver)


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def load(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)
        self.driver.execute_script(UNHURRIED)

    def store(self, site, **entries):
        """Put the tests' settings and `entries` into the localStorage of `site`."""
        self.driver.get(site + "licenses.txt")
        for key, value in ({"settings": IN_BRITISH_ENGLISH} | entries).items():
            self.driver.execute_script(
                "localStorage.setItem(...arguments)", f"upcard.{key}", json.dumps(value)
            )

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait(self, expression):
        try:
            return WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.1).until(
                lambda _: self.evaluate(expression)
            )
        except TimeoutException:
            raise AssertionError(f"{expression}\n{self.evaluate('document.body.innerText')}") from None

    def wait_for_text(self, text):
        self.wait(f"document.body.innerText.includes({json.dumps(text)})")

    def find(self, selector):
        return self.wait(f"document.querySelector({json.dumps(selector)})")

    def click(self, selector):
        self._press(self.find(selector))

    def _press(self, element):
        ActionChains(self.driver, duration=0).click(element).perform()

    def press_button(self, name):
        self.wait_for_text(name)
        self.driver.find_element(By.XPATH, f"//button[starts-with(normalize-space(), '{name}')]").click()

    def go(self, address):
        """Go to another screen without loading the page, and so the engine, again."""
        self.driver.execute_script("location.hash = arguments[0]", address)

    def saved_game(self, slot):
        return upcard.loads(json.loads(self.evaluate(f"localStorage['upcard.save.{slot}']"))["record"])

    def play(self, until=lambda: False):
        """Press on to the result, or until the condition holds when the table needs the player."""
        while (selector := self.wait(f"({player.NEXT})()")) != player.RESULT and not until():
            try:
                self._press(self.driver.find_element(By.CSS_SELECTOR, selector))
            except (NoSuchElementException, StaleElementReferenceException):
                continue  # The last press was still on its way.


if __name__ == "__main__":
    if sys.platform == "linux" and not mini_browser():
        apt_install(*PACKAGES)
    print("WebKit:", mini_browser() or "not found, so its tests will be skipped")
