import pytest
from typer.testing import CliRunner

from hangjack.main import app
from hangjack_wallet.economy.loading import default_text, load_economy
from tests.support.checkout import ROOT


def check(tmp_path, content):
    path = tmp_path / "economy.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return CliRunner().invoke(app, ["wallet", "check", str(path)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_printed_default_loads_however_an_editor_saves_it(tmp_path, encoding):
    printed = CliRunner().invoke(app, ["wallet", "defaults"]).stdout
    assert check(tmp_path, printed.replace("\n", "\r\n").encode(encoding)).exit_code == 0
    assert load_economy(tmp_path / "economy.toml") == load_economy()


def test_what_a_file_leaves_out_keeps_its_default(tmp_path):
    check(tmp_path, '[rewards]\nwelcome = 5\n[lounge.only]\nname = "Only"\nstake = 1')
    economy, default = load_economy(tmp_path / "economy.toml"), load_economy()
    assert (economy.rewards.welcome, economy.rewards.victory) == (5, default.rewards.victory)
    assert (list(economy.lounge), economy.item) == (["only"], default.item)


@pytest.mark.parametrize(
    ("before", "after", "problem"),
    [
        ("stake = 1000", "stake = 1.000", "lounge.captains_deck.stake: 1.000 could mean two things"),
        ("stake = 1000", "stake = 1,000", "not valid TOML: Expected newline or end of document"),
        ("stake = 1000", "stake = true", "lounge.captains_deck.stake: should be a whole number"),
        ('"USD"', '"UDS"', "pack.handful.currency: should be a three-letter code of ISO 4217, such as USD"),
        ("[70, 30]", "[70, 300]", "tournament.all_fours_cup.prizes[2]: should be less"),
        ("stake = 1000", "stake = 0", "lounge.captains_deck.stake: should be greater than or equal to 1"),
        ("welcome =", "welcom =", "rewards.welcom: no such field"),
        ("lounge.rum_shop", 'lounge."Rum Shop"', "lounge.Rum Shop: an id is"),
        ('game = "psychic"', 'game = "ascent"', "tournament.psychic_open.game: should be one of all_fours"),
        ("[50, 25, 25]", "[50, 50, 25]", "tournament.psychic_open: prizes add up to 125"),
        ('art = "psychic"', 'art = "psycho"', "ad.psychic.art: should be one of all_fours"),
        ("item.mauby", "item.tea", "item.tea.art: should name a drink picture: coconut_water"),
    ],
)
def test_a_mistake_names_its_entry(tmp_path, before, after, problem):
    result = check(tmp_path, default_text().replace(before, after))
    assert result.exit_code == 1
    assert problem in result.stderr


@pytest.mark.parametrize("price", ["1.000", '"1.000"'])
def test_a_price_has_three_decimals_only_where_its_currency_has(tmp_path, price):
    pack = f'[pack.a]\nname = "A"\ncoins = 1\nprice = {price}\ncurrency = '
    for currency in ("JPY", "EUR"):
        refused = check(tmp_path, f'{pack}"{currency}"').stderr
        assert "pack.a.price: 1.000 could mean two things; write 1000 or 1" in refused
    check(tmp_path, f'{pack}"kwd"')
    assert load_economy(tmp_path / "economy.toml").pack["a"].money == (1, "KWD")


def test_prizes_that_leave_the_house_most_of_the_fees_are_refused(tmp_path):
    result = check(tmp_path, default_text().replace("[70, 30]", "[7, 3]"))
    assert result.exit_code != 0
    assert "the house would keep 90 percent" in str(result.exception) + result.output


def test_a_file_in_another_encoding_is_refused_by_line(tmp_path):
    assert "line 2 is not UTF-8" in check(tmp_path, "\n# Curaçao".encode("cp1252")).stderr


def test_every_item_has_its_own_art():
    folder = ROOT / "web/src/features/shop/art"
    pictures = {path.stem: path.read_text() for path in folder.glob("*.svg")}
    assert set(pictures) == set(load_economy().item)
    assert len(set(pictures.values())) == len(pictures) >= 24
