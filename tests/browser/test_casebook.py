"""From a solved game to its page of the casebook, and the recap and replay behind that."""

import pytest
from playwright.sync_api import expect

from tests.support.audit import faults
from tests.support.playing import ROOKIE, guess, set_table, start, with_children


@pytest.mark.both_hosts
@pytest.mark.with_shapes
def test_a_solved_case_is_a_page_of_her_book_alone_and_every_way_leads_back(device, server):
    child = with_children(device(), a={"name": "Ada"}, b={"name": "Ben", "face": "cat"})
    code = set_table(child, server.url, "toy", [{"person": {"child": "a"}, "step": 5}, ROOKIE])
    child.api("PUT", "/answers/toy", {"answer": ["plum", "ball", "1:00"]})
    guess(start(child)).tap("lobby", "home", "casebook", "case toy")
    expect(child.page.locator(".culprits .shadow")).to_have_count(5)
    assert faults(child, may_scroll=True) == []

    child.tap("suspect plum")
    expect(child.page.locator('.case-page .now [data-picture*="plum"]').last).to_be_visible()
    assert faults(child, may_scroll=True) == []
    child.tap("recap", "watch")
    child.wait_for_screen("replay")
    child.tap("home", "close")
    expect(child.control(f"solved {code} 1")).to_be_visible()

    child.tap("home", "child:b", "casebook", "case toy")
    expect(child.page.locator(".culprits .shadow")).to_have_count(6)
    child.tap("past", f"game {code} 1")
    expect(child.page.locator(".past-answer")).to_contain_text("Professor Plum")
    child.tap("close")
    assert (child.screen, child.errors) == ("casebook", [])
