import pytest

from hangjack_events.errors import Refusal
from hangjack_players.people.usernames import looks_of, new_username


def clash(first, second):
    return bool(looks_of(new_username(first)) & looks_of(new_username(second)))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ian", "ian"),
        ("Ian", "lan"),
        ("bill", "BiII"),
        ("bill", "bi11"),
        ("bob", "B0B"),
        ("bob", "\u0412\u041e\u0412"),
        ("anansi", "\u0430nansi"),
        ("anansi", "\uff41nansi"),
        ("Mango", "rnango"),
        ("mango", "\u041cANGO"),
        ("straße", "STRASSE"),
        ("josé", "jose\u0301"),
        ("νικος", "ΝΙΚΟΣ"),
    ],
)
def test_names_that_read_the_same_clash(first, second):
    assert clash(first, second)


@pytest.mark.parametrize(
    ("first", "second"), [("mail", "mall"), ("ann", "anh"), ("josé", "jose"), ("राम", "रमा")]
)
def test_names_that_read_differently_do_not(first, second):
    assert not clash(first, second)


@pytest.mark.parametrize(
    "name",
    [
        "ab",
        "x" * 33,
        "a b c",
        "<b>x",
        "_ann",
        "an\0n",
        "ann\u200b",
        "ann\u3164",
        "ann\ufe0f",
        "\u202eann",
        "an\u200cn",
        "ann\u034f",
    ],
)
def test_a_bad_name_is_refused_with_the_rule(name):
    with pytest.raises(Refusal, match="A username has"):
        new_username(name)
