"""Talk at a friends' table, those who watch it, and seats that change hands."""

import re
import secrets

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.axe import violations
from tests.browser.devices import DESKTOP, PHONE, SIZES
from tests.browser.friends import at_home, button
from tests.browser.layout import crowding, settle
from tests.server import guests
from tests.server.hosting import Hosted

AWKWARD = [
    "<img src=x onerror=alert(1)> <b>see</b> https://example.org/",
    "W" * 300,
    "Q" + "\u0301" * 200 + "algo",
    "שלום 123 abc",
]
_COVERED = """() => {
    const box = (element) => element.getBoundingClientRect();
    const all = (selector) => [...document.querySelectorAll(selector)];
    const foot = visualViewport.offsetTop + visualViewport.height;
    const faults = [];
    for (const part of all("[data-part=hand], [data-part=trick], [data-part=seat], [data-part=panel]"))
        for (const talk of all("[data-talk], [data-part=talk], .toast")) {
            const [a, b] = [box(part), box(talk)];
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 1 && down > 1) faults.push(`${talk.className} covers a ${part.dataset.part}`);
        }
    for (const part of all("[data-talk] :is(input, button, [data-lines])")) {
        const { left, right, top, bottom } = box(part);
        if (left < 0 || right > innerWidth || top < 0 || bottom > foot) faults.push("talk is out of sight");
        if (part.matches("[data-lines]") && part.scrollWidth > part.clientWidth) faults.push("too wide");
    }
    return faults;
}"""
# Chromium has no keyboard to show, so this reports one as a phone does.
_KEYBOARD = """(height) => {
    Object.defineProperty(visualViewport, "height", { get: () => innerHeight - height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
TAKES_SIDES = re.compile(r"(?i)\b(you|your|us|them)\b")


@pytest.fixture(scope="module")
def host(site, tmp_path_factory):
    with Hosted(tmp_path_factory.mktemp("data"), site, chat_lines=100) as running:
        yield running


@pytest.fixture
def page_of(host, new_page):
    """Opens a guest's place in a browser. Their socket stays, and can move for them."""

    def opened(guest, size=PHONE):
        page = new_page(size, at_home(host), storage={f"table.{guest.table_id}": {"token": guest.token}})
        page.goto(f"#/friends/{guest.table_id}")
        return page

    return opened


def say(guest, text):
    guest.do("say", text=text, nonce=secrets.token_hex(8))


def field(page):
    return page.get_by_role("textbox", name="Message")


def send(page, text):
    field(page).fill(text)
    field(page).press("Enter")


def unfold(page, name):
    page.locator("summary", has_text=name).click()


def covered(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.wait_for_function("width => innerWidth === width", arg=size[0])
    settle(page)
    return [f"{size}: {fault}" for fault in page.evaluate(_COVERED)]


@pytest.mark.parametrize(
    ("game", "options", "moment"),
    [
        ("spades", {}, lambda scene: scene["trick"] and len(scene["trick"]["plays"]) == 3),
        ("oh-hell", {"players": 7, "schedule": [7]}, lambda scene: scene["trick"]),
        ("five-hundred", {"players": 6}, lambda scene: True),
    ],
)
def test_talk_and_notices_cover_no_card_and_no_seat(host, page_of, game, options, moment):
    players = guests.dealt(host, options.get("players", 4), game, **options)
    mover = guests.play(players, until=moment)
    for text in AWKWARD:
        say(players[0], text)
    page = page_of(mover)
    player.wait(page)
    assert [fault for size in SIZES for fault in crowding(page, size)] == []

    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    button(page, "Say something").tap()
    expect(page.locator("[data-lines] p")).to_contain_text([text[:20] for text in AWKWARD])
    expect(page.locator("[data-lines] :is(a, img, b)")).to_have_count(0)
    players[0].do("set-timer", seconds=600)
    expect(page.get_by_text("The turn timer is on")).to_be_visible()
    assert [fault for size in reversed(SIZES) for fault in covered(page, size)] == []

    field(page).focus()
    page.evaluate(_KEYBOARD, 290)
    assert covered(page, SIZES[0]) == []
    button(page, "Your turn").tap()
    expect(page.locator("[data-talk]")).to_have_count(0)
    page.wait_for_function("document.querySelector('main').clientHeight === innerHeight")


def test_talk_from_the_lobby_to_the_result(host, page_of):
    ann, bob = players = guests.lobby(host, 2, players=2, schedule=[1])
    hers, his = page_of(ann, DESKTOP), page_of(bob)
    button(hers, "Say something").click()
    send(hers, "x" * 301)
    expect(hers.get_by_role("alert")).to_contain_text("up to 300 characters")
    expect(field(hers)).to_have_value("x" * 301)
    expect(button(his, "Say something")).to_be_visible()
    send(hers, "Ready?")
    expect(field(hers)).to_have_value("")
    expect(his.locator("[data-heard]")).to_have_text("Ann: Ready?")
    ann.do("deal")

    # What is unread, and who is muted, outlast a reload.
    his.reload()
    expect(his.locator("[data-unread]")).to_have_text("1")
    expect(his.locator("[data-heard]")).to_be_empty()
    his.locator("[data-latest]").tap()
    button(his, "Players").tap()
    unfold(his, "Ann")
    expect(button(his, "Remove")).to_have_count(0)
    his.get_by_role("switch", name="Mute Ann").check()
    assert violations(his) == []
    his.reload()
    button(his, "Say something").last.tap()
    button(hers, "Ouch").click()
    expect(hers.locator("[data-reaction]")).to_be_visible()
    send(his, "Who said that?")
    expect(his.locator("[data-lines] p")).to_have_text(["Bob Who said that?"])
    assert his.locator("[data-reaction]").count() == 0

    button(hers, "Players").click()
    unfold(hers, "Chat and video call")
    hers.get_by_label("Link to a video call").fill("meet.example.org/family")
    button(hers, "Save").click()
    call = his.get_by_role("link", name="Join the video call at meet.example.org")
    expect(call).to_have_attribute("href", "https://meet.example.org/family")
    assert (call.get_attribute("rel"), call.get_attribute("target")) == ("noopener noreferrer", "_blank")
    assert violations(his) == []
    hers.keyboard.press("Escape")

    # The summary waits for a line that is being typed.
    field(his).fill("Well")
    guests.play(players)
    expect(hers.locator("[data-summary]")).to_be_visible()
    his.keyboard.type(" played")
    expect(field(his)).to_have_value("Well played")
    his.keyboard.press("Enter")
    expect(his.locator("[data-summary]")).to_be_visible()
    player.play_to_end(hers)
    expect(hers.locator("dialog [data-latest]")).to_contain_text("Well played")

    hers.locator("dialog").get_by_role("button", name="Players").click()
    unfold(hers, "Chat and video call")
    hers.get_by_role("switch", name="Chat", exact=True).click()
    button(hers, "Turn off").click()
    player.play_to_end(his)
    his.locator("dialog [data-latest]").tap()
    talk = his.get_by_role("dialog", name="Talk")
    expect(talk).to_contain_text("Chat is off.")
    expect(talk.get_by_role("textbox")).to_have_count(0)
    button(talk, "Good game").tap()
    expect(talk.locator("[data-lines] p")).to_have_text([re.compile("Good game")])


def test_a_watcher_is_on_no_side_until_they_take_a_seat(host, page_of):
    ann, _, cy = players = guests.dealt(host, 3, "euchre")
    di = guests.let_in(players, "Di")
    hers, watchers = page_of(ann), page_of(di)
    expect(button(hers, "Di is watching")).to_have_text("1")
    expect(watchers.get_by_role("img", name="Ann holds 5 cards")).to_be_visible()
    expect(button(watchers, "Undo")).to_have_count(0)
    assert not TAKES_SIDES.search(watchers.locator("body").aria_snapshot())
    guests.play(players, until=lambda scene: scene["deal"] == 1)
    player.wait(watchers)
    assert not TAKES_SIDES.search(watchers.title() + watchers.locator("body").aria_snapshot())
    for page in (hers, watchers):
        player.wait(page)
        player.press(page, player.GO_ON)

    bot = ann.catch_up().scene["seats"][3]["name"]
    button(watchers, "Ask to play").tap()
    button(watchers, "Never mind").tap()
    button(watchers, "Ask to play").tap()
    expect(watchers.get_by_text("waiting for Ann, Bob and Cy")).to_be_visible()
    for each in players:
        each.do("answer-knock", id=each.knock_of("Di"), agree=True)
    expect(watchers.locator("button[data-card]").first).to_be_visible()
    expect(hers.locator("[data-latest]")).to_contain_text(f"Di takes over from {bot}.")

    button(hers, "Menu").tap()
    button(hers, "Players").tap()
    unfold(hers, "Bob")
    button(hers, "Remove Bob").tap()
    hers.get_by_role("button", name="Remove", exact=True).tap()
    expect(watchers.locator("[data-heard]")).to_contain_text("A bot takes over from Bob.Bob has left.")

    guests.let_in([ann], "Ed")
    unfold(hers, "Ann")
    button(hers, "Hand my seat to Ed").tap()
    button(hers, "Hand over and watch").tap()
    expect(button(hers, "Ann is watching")).to_be_visible()
    expect(hers.locator("button[data-card]")).to_have_count(0)

    button(watchers, "Ann is watching").tap()
    unfold(watchers, "Di")
    button(watchers, "Leave for good").tap()
    button(watchers, "Leave for good").last.tap()
    cy.until(lambda: cy.names == ["Ed", None, "Cy", None])
