"""A refusal's message reaches the screen, so it is a sentence whichever validator made it."""

import pytest

from hangjack_gateway.parsing import parse_request


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ('"user.profile","user":"a b"', "That is not a valid id for the user."),
        ('"admin.ban","user":"u","reason":"   "', "The reason cannot be empty."),
        ('"admin.ban","user":"u","reason":"a\\u0007"', "The reason cannot hold control characters."),
        ('"user.rename","name":"\\u3164"', "A name needs at least one visible character."),
        (f'"user.rename","name":"{"x" * 33}"', "The name can have at most 32 characters."),
        ('"room.join","code":"abc"', "A room code is four letters."),
        ('"room.create","game":"All Fours"', "The game is not in the expected form."),
        ('"room.swap","room":"r","seat":"1"', "The seat must be a whole number; the other is missing."),
        ('"room.get"', "Give either room or code."),
    ],
)
def test_a_wrong_field_is_explained_in_plain_words(fields, message):
    assert parse_request(f'{{"id":"1","type":{fields}}}'.encode()).message == message
