"""New content is deployed in the middle of a match."""

from hangjack_games.content import content_files
from tests.support.sockets import start_match


async def test_a_live_match_keeps_the_cards_that_it_began_with(start_stack, connect, tmp_path):
    stack = start_stack()
    person = await connect(stack)
    room = await start_match("castle_duel", person, same_screen=True)
    await person.move(room)
    before = await person.update(room)

    [deck] = content_files("castle_duel")
    (tmp_path / "castle_duel").mkdir()
    (tmp_path / "castle_duel" / "deck.toml").write_bytes(deck.data.replace(b'name = "', b'name = "New '))
    stack.stop()
    stack.env["HANGJACK_CONTENT_DIR"] = str(tmp_path)
    stack.start()

    back = await connect(stack, like=person)
    await back.ok("room.watch", room=room)
    assert (await back.update(room))["view"] == before["view"]
    assert (await back.play_to_end(room))["result"]["reason"] != "abandoned"
    assert "New " not in "".join(back.texts)
    await start_match("castle_duel", back, same_screen=True)
    assert "New " in "".join(back.texts)
