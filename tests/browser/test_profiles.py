"""A profile that is used again must carry nothing from one test into the next."""

import pytest

from tests.browser.pages import DESKTOP, PHONE
from tests.browser.profiles import INERT_PATH, Profiles

KEPT = "[localStorage.length, sessionStorage.length, document.cookie, innerWidth]"
LEAVE_TRACES = "localStorage.left = sessionStorage.left = document.cookie = 'left=1'"


@pytest.fixture
def own_profiles(browser):
    profiles = Profiles(browser)
    yield profiles
    for profile in profiles.spare:
        profile.context.close()


def test_a_profile_is_wiped_and_one_with_a_lasting_change_is_dropped(own_profiles, stack):
    def take(viewport=PHONE):
        profile = own_profiles.take(viewport, new=False, base_url=stack.url, tapped=False)
        profile.page.goto(INERT_PATH)
        return profile

    first = take(DESKTOP)
    first.page.evaluate(LEAVE_TRACES)
    own_profiles.give_back(first)
    assert take() is first
    assert first.page.evaluate(KEPT) == [0, 0, "", PHONE["width"]]

    first.page.clock.install()
    scripted = take()
    scripted.page.add_init_script("window.left = 1")
    for profile in (first, scripted):
        own_profiles.give_back(profile)
    assert own_profiles.spare == []
