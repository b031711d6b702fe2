from typing import Literal

import pytest
from pydantic import Field, create_model

from hangjack_games.choices import Choice, labelled
from scripts.references.option_fields import option_fields


def field_for(kind, default, **details):
    (field,) = option_fields(create_model("Options", house_rule=(kind, Field(default, **details))))
    return field


def test_a_bool_is_a_switch_with_its_title_and_description():
    field = field_for(bool, False, title="Renege", description="Need not follow.")
    assert field == {"name": "house_rule", "label": "Renege", "hint": "Need not follow.", "kind": "switch"}


def test_a_bounded_int_is_a_number_under_its_own_name():
    field = field_for(int, 3, ge=0, le=9)
    assert field == {"name": "house_rule", "label": "House rule", "kind": "number", "min": 0, "max": 9}


def test_labelled_choices_come_first_and_the_rest_go_by_their_values():
    worded = labelled(Choice(None, "As the preset", "It decides."), Choice(2, "Two"))
    assert field_for(Literal["no_trumps", 2] | None, None, json_schema_extra=worded)["choices"] == [
        {"value": None, "label": "As the preset", "hint": "It decides."},
        {"value": 2, "label": "Two"},
        {"value": "no_trumps", "label": "No trumps"},
    ]


def preset_filling(**fills):
    worded = labelled(Choice("club", "Club", fills=fills))
    preset = (Literal["club"], Field("club", json_schema_extra=worded))
    return option_fields(create_model("Options", preset=preset, worth=(Literal[1, 2] | None, None)))


def test_a_field_that_a_preset_fills_in_offers_only_real_values():
    preset, worth = preset_filling(worth=2)
    assert preset["choices"] == [{"value": "club", "label": "Club", "fills": {"worth": 2}}]
    assert [choice["value"] for choice in worth["choices"]] == [1, 2]
    with pytest.raises(ValueError, match="cannot fill in `worth` with 3"):
        preset_filling(worth=3)


@pytest.mark.parametrize(
    ("kind", "details", "problem"),
    [
        (str, {}, "fits no control"),
        (int, {"ge": 0}, "fits no control"),
        (Literal[1, 2], {"json_schema_extra": labelled(Choice(3, "Three"))}, "has a label for 3"),
    ],
)
def test_an_option_that_the_form_cannot_show_is_refused_by_name(kind, details, problem):
    with pytest.raises(ValueError, match=f"`house_rule` {problem}"):
        field_for(kind, 1, **details)
