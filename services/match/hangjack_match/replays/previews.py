"""What a replay's link shows in a chat app. The app keeps it past any erasure, so it names nobody."""

from hangjack_engine.options import game_named
from hangjack_events.request import Caller
from hangjack_events.requests.previews import LinkPreview, PreviewReplay
from hangjack_match.replays.log_reader import LogReader


async def preview_replay(logs: LogReader, _caller: Caller, call: PreviewReplay) -> LinkPreview:
    access = await logs.admit(call.room, Caller())
    return LinkPreview(
        title=f"Replay of a match of {game_named(access.game).title}",
        description="Watch it move by move, with every card on show.",
    )
