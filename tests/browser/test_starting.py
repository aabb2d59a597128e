"""The engine starts where it can. Where it can't, the page names the cause and offers the way out."""

import json
import re
import shutil
import subprocess
from hashlib import sha256

from playwright.sync_api import expect
from starlette.applications import Starlette
from starlette.routing import Mount

import upcard
from tests.browser import player
from tests.browser.devices import USER_AGENTS
from tests.browser.saves import open_game, saved_game
from tests.browser.screens import NARROW, button, faults, go
from tests.browser.site import ROOT, Server
from upcard.server.page import Page

GAME = upcard.new_game("oh-hell", seed=1, dealer=3)

# Each of Pyodide's two wasm-gc modules is known by what it exports.
CRASH_AS_IOS_18_DOES = """
const usesGc = (module) => WebAssembly.Module.exports(module).some(({ name }) => name === "%s") &&
    WebAssembly.Module.exports(module).length <= 2;
const crash = (module) => { if (usesGc(module)) throw new RangeError("wasm-gc"); return module; };
const { instantiate, Instance } = WebAssembly;
WebAssembly.instantiate = (source, imports) =>
    instantiate(source instanceof WebAssembly.Module ? crash(source) : source, imports);
WebAssembly.Instance = function (module, imports) { return new Instance(crash(module), imports); };
"""
WILL_NOT_COMPILE = "WebAssembly.instantiateStreaming = () => WebAssembly.compile(new Uint8Array(8))"


def before_the_worker(page, script, times=None):
    def prefix(route):
        response = route.fetch()
        route.fulfill(response=response, body=f"{{{script}}}\n{response.text()}")

    page.context.route("**/assets/worker-*.js", prefix, times=times)


def test_webkit_before_26_is_known_by_its_user_agent():
    program = """
        import { OLD_WEBKIT } from "./web/scripts/old-webkit.js";
        const agents = Object.entries(JSON.parse(process.argv[1]));
        const old = agents.filter(([, agent]) => OLD_WEBKIT.test(agent));
        console.log(JSON.stringify(old.map(([name]) => name)));
    """
    command = ["node", "--input-type=module", "--eval", program, json.dumps(USER_AGENTS)]
    old = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert sorted(old) == ["Chrome on iPhone", "iPad 18", "iPhone 18", "iPhone app"]


def test_webkit_before_26_is_spared_wasm_gc(new_page):
    page = new_page(user_agent=USER_AGENTS["iPhone 18"])
    exports = ("trampoline_call", "JsvError_Check")
    before_the_worker(page, "".join(f"{{{CRASH_AS_IOS_18_DOES % name}}}" for name in exports))
    open_game(page, GAME)
    player.act(page, "2")
    player.wait(page)
    assert len(saved_game(page, "oh-hell").moves) == 4


def test_others_use_it_and_a_start_that_fails_is_not_blamed_on_the_download(new_page, page_errors):
    for device, module in [("iPhone 26", "trampoline_call"), (None, "JsvError_Check")]:
        page = new_page(user_agent=USER_AGENTS.get(device))
        before_the_worker(page, CRASH_AS_IOS_18_DOES % module)
        open_game(page, GAME)
        expect(page.get_by_role("alert")).to_contain_text(re.compile("could not start it.*wasm-gc", re.S))
    page.context.unroute_all()
    button(page, "Try again").tap()
    player.wait(page)
    page_errors[:] = [error for error in page_errors if "wasm-gc" not in error]


def test_webassembly_that_will_not_compile_is_reported_at_once(phone):
    before_the_worker(phone, WILL_NOT_COMPILE)
    open_game(phone, GAME)
    expect(phone.get_by_role("alert")).to_contain_text("CompileError")


def test_a_start_that_fails_once_is_made_again_unasked(phone):
    workers = []
    phone.on("worker", lambda worker: workers.append(worker))
    before_the_worker(phone, WILL_NOT_COMPILE, times=1)
    open_game(phone, GAME)
    player.act(phone, "2")
    player.wait(phone)
    assert len(saved_game(phone, "oh-hell").moves) == 4
    assert len(workers) == 2


def test_without_webassembly_the_menu_and_the_table_say_so(new_page):
    phone = new_page(NARROW)
    phone.add_init_script("delete globalThis.WebAssembly")
    phone.goto("./")
    expect(phone.get_by_role("alert")).to_contain_text("Lockdown Mode")
    expect(button(phone, "Try again")).to_be_in_viewport(ratio=1)
    expect(phone.get_by_role("link", name="Friends")).to_be_in_viewport(ratio=1)
    assert faults(phone) == []
    open_game(phone, GAME)
    expect(phone.get_by_role("alert")).to_contain_text("Lockdown Mode")


def test_a_start_that_hangs_is_given_up_and_can_be_tried_again(phone):
    phone.clock.install()
    before_the_worker(phone, "await new Promise(() => {})")
    with phone.expect_worker():
        open_game(phone, GAME)
    phone.clock.run_for(62_000)
    expect(phone.get_by_role("alert")).to_contain_text("has not started after a minute")
    phone.context.unroute_all()
    with phone.expect_worker():
        button(phone, "Try again").tap()
    expect(phone.get_by_role("alert")).to_have_count(0)


def test_a_file_that_an_upgrade_took_away_leads_to_the_new_version(new_page, page_errors, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    with Server(Starlette(routes=[Mount("/", Page(folder))])) as server:
        page = new_page(url=server.url)
        for file in ("weights-oh?hell*.zip", "worker-*.js", "pyodide-*", "rules-*.zip"):
            page.goto("licenses.txt")
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            [gone] = (folder / "assets").glob(file)
            away = gone.rename(tmp_path / "away")
            open_game(page, GAME.apply("1"), level="strong" if "hell" in file else "casual", fixedEffort=True)
            expect(page.get_by_role("alert")).to_contain_text("has been updated")
            away.rename(gone)
        with page.expect_navigation():
            button(page, "Load the new version").tap()
        player.wait(page)
        # Pyodide leaves its own failed download uncaught.
        page_errors[:] = [error for error in page_errors if "Failed to load" not in error]

        shutil.rmtree(folder / "assets")
        in_dialog = page.get_by_role("dialog").get_by_role("alert")
        button(page, "How to play").tap()
        expect(in_dialog).to_contain_text("has been updated")
        button(page, "Close").tap()
        button(page, "Hint").tap()
        expect(in_dialog).to_contain_text("has been updated")
        # A hint also sends for the computer players, so the table behind soon says the same.
        expect(button(page, "Load the new version")).to_be_visible()
        button(page, "Close").tap()
        go(page, "#/settings")
        expect(page.get_by_role("heading", name="That did not work")).to_be_visible()
        expect(page.get_by_role("alert")).to_contain_text("has been updated")


def test_pyodides_folder_is_named_by_all_that_it_holds(site):
    [folder] = (site / "assets").glob("pyodide-*")
    contents = b"".join(path.read_bytes() for path in sorted(folder.iterdir()) if path.suffix != ".br")
    assert folder.name == f"pyodide-{sha256(contents).hexdigest()[:12]}"
