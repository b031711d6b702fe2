"""Time one pairing pass over many tickets, for each game."""

import argparse
from random import Random
from time import process_time

from hangjack_games.game import AnyGame
from hangjack_games.registry import GAMES
from hangjack_lobby.matchmaking.pairing import Party, pair

PARTNERED_SHARE = 0.25
BLOCKS_EACH = 5


def crowd(game: AnyGame, tickets: int, rng: Random) -> list[Party]:
    sides = game.sides(max(game.seat_counts))
    has_partners = len(set(sides)) < len(sides)
    waiting, parties = [f"user{number}" for number in range(tickets)], []
    while waiting:
        size = 2 if has_partners and len(waiting) > 1 and rng.random() < PARTNERED_SHARE else 1
        parties.append(
            Party(
                users=tuple(waiting.pop() for _ in range(size)),
                skill=rng.gauss(1500, 300),
                waited_s=rng.uniform(0, 20),
                avoids=frozenset(f"user{rng.randrange(tickets)}" for _ in range(BLOCKS_EACH)),
            )
        )
    return parties


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tickets", type=int, default=10_000)
    tickets = parser.parse_args().tickets
    for game in GAMES.values():
        parties = crowd(game, tickets, Random(0))
        began = process_time()
        tables = pair(game, parties)
        cpu_ms = (process_time() - began) * 1000
        print(f"{game.id}: {sum(map(len, tables)):,} of {tickets:,} seated in {cpu_ms:.0f} ms of CPU")


if __name__ == "__main__":
    main()
