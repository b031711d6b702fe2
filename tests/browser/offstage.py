"""Players without a page. A page costs seconds of CPU, so use one only for what a test looks at."""

import asyncio
import threading
from functools import cache
from uuid import uuid4

from hangjack_engine.ruling import MIN_OWN_MOVES
from tests.browser.pages import BLANK
from tests.support.sockets import query

WAIT_SECONDS = 60


@cache
def _loop():
    """Playwright's own event loop has the main thread."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def start(*steps, seconds=3 * WAIT_SECONDS):
    """Sets calls of the Python client going, all at once, and returns the future of their results."""

    async def together():
        return await asyncio.wait_for(asyncio.gather(*steps), seconds)

    return asyncio.run_coroutine_threadsafe(together(), _loop())


def run(*steps):
    """As `start`, and waits for the results."""
    return start(*steps, seconds=WAIT_SECONDS).result()


def room_of(url):
    return url.rpartition("/")[2]


def open_room(game, host, *guests, **options):
    """Seats the people in order, with None for a computer. Returns the waiting room's address."""
    [seated] = run(host.create_room(game, **{"pace": "instant", "turn_seconds": 0, **options}))
    for guest in guests:
        run(guest.join_room(seated.code) if guest else host.add_bot(seated.room))
    return f"{host.url}/room/{seated.room}"


def start_table(game, host, *guests, **options):
    """As `open_room`, and starts the match."""
    url = open_room(game, host, *guests, **options)
    run(host.start(room_of(url)))
    return url


def first_to_move(url, person):
    """The seat that begins a match which this person has not been playing."""

    async def due():
        async for update in person.updates(room_of(url)):
            if update.to_move:
                return update.to_move[0]
        return None

    run(person.watch(room_of(url)))
    return run(due())[0]


def play_to_end(url, *people, choose=lambda update: update.legal[0]):
    """Returns each one's last update."""
    run(*(person.watch(room_of(url)) for person in people))
    updates = run(*(person.play(room_of(url), choose) for person in people))
    return [update.model_dump(mode="json") for update in updates]


def play_a_little(room, *people):
    """Three bids each in Psychic, none tied, after which a match counts as played."""

    async def play(place, person):
        await person.watch(room)
        steps = set()
        async for update in person.updates(room):
            if update.legal and update.step not in steps:
                steps.add(update.step)
                await person.move(update, update.legal[-place])
                if len(steps) == MIN_OWN_MOVES:
                    return

    run(*(play(place, person) for place, person in enumerate(people)))


def finish_unseen(pages, people, **how):
    """As `play_to_end`, but the pages leave meanwhile and so draw only the end."""
    url = pages[0].url
    for page in pages:
        page.goto(BLANK)
    updates = play_to_end(url, *people, **how)
    for page in pages:
        page.goto(url)
    return updates


def wait_longer_for_entropy(stack, *people):
    """A table that starts by itself waits 2 s for entropy, which a page on a busy machine can miss.

    From now on, these people's tables start only when it has all come.
    """
    name, users = f"patient_{uuid4().hex}", ",".join(person.user.id for person in people)
    function = (
        f"CREATE FUNCTION public.{name}() RETURNS trigger LANGUAGE plpgsql"
        " AS 'BEGIN NEW.due_at = now() + make_interval(hours => 1); RETURN NEW; END'"
    )
    trigger = (
        f"CREATE TRIGGER {name} BEFORE UPDATE ON lobby.rooms FOR EACH ROW"
        f" WHEN (NEW.due_at IS NOT NULL AND NEW.members && '{{{users}}}') EXECUTE FUNCTION public.{name}()"
    )
    for statement in (function, trigger):
        run(query(stack, statement))
