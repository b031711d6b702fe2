"""`hangjack events`: how the services' consumers are doing, and retrying the events that they parked."""

from datetime import timedelta
from typing import Annotated

import typer

from hangjack.options import MAX_BIGINT, AsJson, DataDir, Panel
from hangjack_ops.errors import CommandError
from hangjack_ops.output import print_json, print_table

events = typer.Typer(no_args_is_help=True, help="Look after the events that pass between services.")


def register(app: typer.Typer) -> None:
    app.add_typer(events, name="events", rich_help_panel=Panel.SERVER)


@events.command()
def lag(data_dir: DataDir = None, as_json: AsJson = False) -> None:
    """Show how far each consumer is behind the service whose events it reads, and what each outbox keeps."""
    from hangjack_ops.database import ask_database
    from hangjack_ops.messaging import consumers_of, outboxes_of

    consumers = ask_database(data_dir, consumers_of)
    if as_json:
        print_json(consumers)
        return
    figures, rows = ("Position", "Behind", "Oldest", "Parked"), []
    for state in consumers:
        cells = (state.position, state.behind, f"{state.behind_s:.1f} s", state.parked)
        rows.append((f"{state.service}.{state.consumer}", state.source, *map(str, cells)))
    print_table(("Consumer", "Reads", *figures), rows, right=figures)
    kept = [
        (one.service, str(one.kept), str(timedelta(seconds=int(one.oldest_s))), ", ".join(one.waiting_for))
        for one in ask_database(data_dir, outboxes_of)
    ]
    typer.echo()
    print_table(("Outbox", "Kept", "Oldest", "Not handled by"), kept, right=("Kept", "Oldest"))


@events.command()
def parked(
    data_dir: DataDir = None,
    limit: Annotated[int, typer.Option(min=1, max=100_000, help="The most to list for each service.")] = 100,
    as_json: AsJson = False,
) -> None:
    """List the events that a consumer kept failing on and set aside."""
    from hangjack_ops.database import ask_database
    from hangjack_ops.messaging import parked_events_of

    found = ask_database(data_dir, lambda db: parked_events_of(db, limit))
    if as_json:
        print_json(found)
        return
    for event in found:
        waiting = ", to be retried" if event.retry else ""
        typer.echo(
            f"{event.service}.{event.consumer} {event.position}: {event.type}, {event.parked_at}{waiting}"
        )
        typer.echo(f"  {event.error}\n  {event.data}")
    if not found:
        typer.echo("No event is parked.")


@events.command()
def retry(
    consumer: Annotated[
        str | None, typer.Argument(help="Such as lobby.results.", show_default="every consumer")
    ] = None,
    position: Annotated[
        int | None, typer.Argument(min=1, max=MAX_BIGINT, help="One event.", show_default="all of them")
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Have consumers try their parked events again, once the cause is mended."""
    from hangjack_ops.database import ask_database
    from hangjack_ops.messaging import mark_for_retry

    count = ask_database(data_dir, lambda db: mark_for_retry(db, consumer, position))
    if count:
        typer.echo(
            f"Marked {count} for a retry, which a running service makes within seconds. "
            "`hangjack events parked` lists any that fail again."
        )
    elif consumer:
        where = f" at {position}" if position else ""
        raise CommandError(f"{consumer!r} has no parked event{where}. See `hangjack events parked`.")
    else:
        typer.echo("No event is parked.")


@events.command()
def discard(
    consumer: Annotated[str, typer.Argument(help="Such as lobby.results.")],
    position: Annotated[int, typer.Argument(min=1, max=MAX_BIGINT, help="From `hangjack events parked`.")],
    data_dir: DataDir = None,
) -> None:
    """Give up on a parked event for good. Whatever it would have done, such as a payment, is not done."""
    from hangjack_ops.database import ask_database
    from hangjack_ops.messaging import discard_parked

    if not ask_database(data_dir, lambda db: discard_parked(db, consumer, position)):
        raise CommandError(f"{consumer!r} has no parked event at {position}. See `hangjack events parked`.")
    typer.echo(f"Discarded event {position} of {consumer}.")
