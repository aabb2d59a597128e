"""A hand typed into Ask the coach, on a phone."""

from playwright.sync_api import expect

from tests.browser.screens import button, faults


def test_a_typed_hand_is_read_suit_by_suit_or_refused_with_a_form_that_works(phone):
    phone.goto("#/ask?v=1&game=euchre")
    box = phone.get_by_label("Or type them")
    box.fill("AJ.T9.J")
    button(phone, "Add").click()
    expect(phone.get_by_role("alert")).to_contain_text("has 3 suits, and needs all four. Write cards as")
    assert faults(phone) == []
    box.fill("AJ..T9.J")
    button(phone, "Add").click()
    expect(phone.locator("[data-wanted]")).to_have_text("Which card was turned?")
    box.fill("🂩")
    button(phone, "Add").click()
    expect(phone.locator("[data-wanted]")).to_have_text("What do you say?")
    assert "hand=AS,JS,TD,9D,JC&turned=9S" in phone.url
