"""`hangjack wallet`: auditing the ledger, reconciling payments, and working with the economy file."""

from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hangjack.options import AsJson, DataDir, Panel
from hangjack_ops.errors import CommandError, UsageError
from hangjack_ops.output import print_json

if TYPE_CHECKING:
    from hangjack_events.requests.admin_coins import Reconciliation
    from hangjack_runtime.storage.database import Connection

AUDIT_LIMIT_S = 3600
EARLIEST_PAYMENT = datetime(2020, 1, 1, tzinfo=UTC)

wallet = typer.Typer(no_args_is_help=True, help="Look after coins and the economy file.")


def register(app: typer.Typer) -> None:
    app.add_typer(wallet, name="wallet", rich_help_panel=Panel.PLAYERS)


@wallet.command()
def audit(
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Check that the ledger sums to zero, balances equal their entries and no stake is stranded.

    Exits 1 if anything is wrong.
    """
    from hangjack_ops.coin_audit import coin_problems
    from hangjack_ops.database import ask_database
    from hangjack_wallet.inspection import coin_totals

    async def examine(db: "Connection") -> tuple[dict[str, int], list[str]]:
        return await coin_totals(db), [problem async for problem in coin_problems(db)]

    totals, problems = ask_database(data_dir, examine, AUDIT_LIMIT_S)
    if as_json:
        print_json({"ok": not problems, **totals, "problems": problems})
    else:
        summary = "{transfers:,} transfers. Players have {players:,}, holds {held:,} and the house {house:,}."
        typer.echo(summary.format(**totals))
        typer.echo("\n".join(problems) or "Coins add up, and no stake is stranded.")
    raise typer.Exit(1 if problems else 0)


@wallet.command()
def reconcile(
    since: Annotated[
        datetime | None,
        typer.Option(
            formats=["%Y-%m-%d"], help="Have the wallet read the lists again from this day, in UTC."
        ),
    ] = None,
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Show how far the wallet has read Stripe's and PayPal's own lists.

    Exits 1 if a list or a payment cannot be read, or a paid order has no buyer.
    """
    from hangjack_ops.database import in_schema
    from hangjack_runtime.storage.audit import operator
    from hangjack_wallet.payments.reconciling.status import reconcile_now, reconciliation_status

    start = since.replace(tzinfo=UTC) if since else None
    if start and not EARLIEST_PAYMENT <= start <= datetime.now(UTC):
        raise UsageError(f"--since should be a day from {EARLIEST_PAYMENT:%Y-%m-%d} to today.")

    async def examine(db: "Connection") -> "Reconciliation":
        if start:
            await reconcile_now(db, operator(), start)
        return await reconciliation_status(db)

    status = in_schema(data_dir, "wallet", examine)
    is_ok = not (status.failed or status.unclaimed or any(each.problem for each in status.lists))
    if as_json:
        print_json({"ok": is_ok, **status.model_dump(mode="json")})
    else:
        for each in status.lists:
            problem = f" It cannot be read: {each.problem}" if each.problem else ""
            typer.echo(
                f"{each.provider}, {each.list}: read up to {each.read_until:%Y-%m-%d %H:%M} UTC.{problem}"
            )
        if not status.lists:
            typer.echo("The wallet was last started with no payment provider.")
        typer.echo(f"Payments waiting to be read: {status.waiting:,}.")
        for failed in status.failed:
            typer.echo(f"{failed.provider} payment {failed.payment} cannot be read: {failed.problem}")
        if status.unclaimed:
            typer.echo(
                f"Paid orders with no buyer: {status.unclaimed:,}. They are on the console's Sales page."
            )
    raise typer.Exit(0 if is_ok else 1)


@wallet.command()
def defaults() -> None:
    """Print the built-in economy file, to save and edit."""
    from hangjack_wallet.economy.loading import default_text

    typer.echo(default_text().encode(), nl=False)


@wallet.command()
def check(
    file: Annotated[Path | None, typer.Argument(help="Default: HANGJACK_ECONOMY_FILE.")] = None,
) -> None:
    """Name the entry and field of every mistake in an economy file. Exits 1 if there is one."""
    from hangjack_events.edited_files.text import FileError
    from hangjack_wallet.economy.loading import load_economy
    from hangjack_wallet.settings import EconomySettings

    file = file or EconomySettings().economy_file
    try:
        economy = load_economy(file)
    except FileError as error:
        raise CommandError("\n".join(error.problems)) from None
    typer.echo(
        f"{file or 'The built-in economy'}: ok ({len(economy.lounge)} lounges,"
        f" {len(economy.tournament)} tournaments, {len(economy.item)} items,"
        f" {len(economy.pack)} packs, {len(economy.ad)} ads)"
    )
