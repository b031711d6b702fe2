import pytest

from hangjack_games.castle_duel import GAME
from hangjack_games.castle_duel.deck import MAX_KINDS, Options
from hangjack_games.castle_duel.events import Played
from hangjack_games.content import content_files
from hangjack_games.game import ContentError, ContentFile, Over
from hangjack_games.playout import play_out
from tests.games.castle_duel.duels import duel, play
from tests.support.checkout import ROOT

DRAGON = '[card.dragon]\nname = "Dragón"\nkind = "special"\ncopies = 2\nfoe_health = -6\nown_food = -4\n'


def rules_with(text):
    data = text if isinstance(text, bytes) else text.encode()
    return GAME.configure(Options(), [*content_files(GAME.id), ContentFile("extra.toml", data)])


def test_the_deck_has_39_cards_of_14_kinds():
    rules = rules_with("")
    assert (len(rules.deck()), len(rules.cards)) == (39, 14)


def test_a_card_from_a_file_alone_can_be_played():
    table = duel("dragon", rules=rules_with(DRAGON)).when(0, play("dragon"))
    table.then(Played(seat=0, card="dragon", health=(10, 4), food=(6, 10)))


def test_a_later_file_changes_or_removes_a_card():
    cards = rules_with("[card.curse]\ncopies = 0\n[card.archers]\nfoe_health = -4").cards
    assert "curse" not in cards
    assert (cards["archers"].foe_health, cards["archers"].own_food) == (-4, -3)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_loads(encoding):
    assert rules_with(DRAGON.replace("\n", "\r\n").encode(encoding)) == rules_with(DRAGON)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (DRAGON.replace("-6", "-60"), "extra.toml: card.dragon: foe_health: .* -10"),
        (DRAGON.replace("own_food", "own_fod"), "extra.toml: card.dragon: own_fod: "),
        (DRAGON.replace("copies = 2", "copies = true"), "extra.toml: card.dragon: copies: .* whole number"),
        (DRAGON.replace('kind = "special"', ""), "extra.toml: card.dragon: kind: is required"),
        (DRAGON.replace("card.dragon", "card.Dragon"), "extra.toml: card.Dragon: an id is"),
        (DRAGON.replace("card.", "cards."), "extra.toml: cards: unknown section"),
        (DRAGON.replace("[card.dragon]", "[[card]]"), "extra.toml: card: a card is headed"),
        ("card.dragon = 3", "extra.toml: card.dragon: should be a table"),
        (DRAGON.replace("= 2", "="), "extra.toml: .*line 4"),
        (DRAGON.encode("cp1252"), "extra.toml: .* save the file as UTF-8"),
        ("".join(DRAGON.replace("dragon", f"d{n}") for n in range(MAX_KINDS)), "extra.toml: .*54 different"),
    ],
    ids=range(11),
)
def test_a_mistake_is_named_by_file_entry_and_field(text, problem):
    with pytest.raises(ContentError, match=problem):
        rules_with(text)


def only_dragons(copies):
    removed = "".join(f"[card.{name}]\ncopies = 0\n" for name in rules_with("").cards)
    return rules_with(removed + DRAGON.replace("= 2", f"= {copies}").replace("-6", "-2").replace("-4", "0"))


def test_a_deck_must_fill_two_hands():
    with pytest.raises(ContentError, match="the deck has 9 cards, and two hands need 10"):
        only_dragons(9)


def test_the_bots_can_finish_a_duel_with_the_smallest_deck():
    *_, last = play_out(GAME, only_dragons(10), [GAME.bots["hard"], GAME.bots["normal"]], seed=0)
    assert isinstance(GAME.status(last.after), Over)
    assert last.after.reshuffles > 1


def test_the_manual_lists_the_deck_and_its_example_loads():
    page = (ROOT / "docs/players/games/castle-duel.md").read_text("utf-8")
    for card in rules_with("").cards.values():
        own, foe = (
            [f"{n:+} {what}" for what in ("health", "food") if (n := getattr(card, f"{side}_{what}"))]
            for side in ("own", "foe")
        )
        cells = [card.name, card.kind, card.copies, ", ".join(own + ["skip"] * card.skip), ", ".join(foe)]
        assert "".join(f"| {cell} " if cell else "| " for cell in cells) + "|" in page
    guide = (ROOT / "docs/operators/content.md").read_text("utf-8").partition("## Castle Duel")[2]
    assert rules_with(guide.split("```toml")[1].split("```")[0]).cards["dragon"].foe_health == -7
