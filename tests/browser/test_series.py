"""An evening among friends: a series, its result and picture, and a profile afterwards."""

from playwright.sync_api import expect

from tests.browser.offstage import finish_unseen, open_room, room_of, run
from tests.browser.pages import (
    assert_accessible,
    assert_fits,
    button,
    result,
    set_house_rule,
    start_match,
    wait_for_table,
)

SMALL_PHONE = {"width": 360, "height": 640}
CAN_SHARE = """() => {
    navigator.canShare = () => true;
    navigator.share = async ({files: [file]}) => void (window.shared = file.type);
}"""


def expect_slate(scope, ours, theirs):
    slate = scope.get_by_role("group", name="Slate")
    expect(slate).to_contain_text(f"Bullseyes Us {ours}\N{EN DASH}{theirs} Them")


def test_a_series_is_kept_told_and_shared_and_leaves_its_trace(new_page, new_person):
    asha, kern, devi = people = [new_person(name) for name in ("Asha", "Kern", "Devi")]
    page = new_page(open_room("all_fours", *people, None), person=asha, viewport=SMALL_PHONE)
    set_house_rule(page, "Series", "First to 2")
    start_match(page)
    expect_slate(page, 0, 0)
    first = room_of(page.url)

    last = finish_unseen([page], people)[0]
    won = 0 in last["result"]["winners"]
    expect_slate(result(page), int(won), int(not won))
    view, hung = last["view"], last["result"]["counters"][1]["hang_jack"]
    assert len(view["earlier_scores"]) == view["deal"] - 1
    ours = result(page).get_by_role("row", name="Us").get_by_role("cell")
    expect(ours).to_have_text([str(us) for us, _ in [*view["earlier_scores"], *[view["scores"]] * 2]])
    expect(result(page).get_by_role("row", name="Kern").get_by_role("cell").nth(3)).to_have_text(str(hung))
    assert_fits(page)
    assert_accessible(page)

    button(page, "Next match").click()
    expect(button(page, "Leave")).to_be_visible()
    expect_slate(page, int(won), int(not won))
    second = run(kern.rematch(first), devi.rematch(first))[0].room
    wait_for_table(page)
    run(*(person.resign(second) for person in ([kern] if won else [asha, devi])))
    expect(result(page).get_by_role("heading")).to_have_text(
        "You won the series!" if won else "You lost the series"
    )
    expect(button(page, "New series")).to_be_visible()

    page.evaluate(CAN_SHARE)
    button(page, "Share as a picture").click()
    button(page, "Share").click()
    assert page.evaluate("window.shared") == "image/png"
    with page.expect_download() as download:
        button(page, "Save the picture").click()
    picture = download.value.path().read_bytes()
    assert (picture[1:4], int.from_bytes(picture[16:20])) == (b"PNG", 1080)

    page.goto(f"/profile/{kern.user.id}")
    expect(page.get_by_role("region", name="Head to head")).to_contain_text(
        "You lead" if won else "You trail"
    )
    expect(page.get_by_role("listitem").filter(has_text="Jacks hung").locator("b").first).to_have_text(
        str(hung)
    )
    page.goto(f"/profile/{devi.user.id}")
    expect(page.get_by_role("region", name="Partnerships")).to_contain_text(f"Won {2 * won} of")
    assert_fits(page)
