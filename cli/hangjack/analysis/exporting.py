"""Streaming one of the archive's tables into a file."""

from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path

from hangjack.analysis.columns import columns_of
from hangjack.analysis.files import whole_file
from hangjack.analysis.formats import FORMATS
from hangjack.analysis.source import read_archive
from hangjack_client.archive import Archive, EventRow, LedgerRow, MatchRow, Selection
from hangjack_client.archive.pages import Pages
from hangjack_client.archive.rows import Page
from hangjack_events.model import Model
from hangjack_ops.output import progress_bar

Read = Callable[[Pages, Selection], AsyncIterator[Page]]
Count = Callable[[Pages, Selection], Awaitable[int]]

TABLES: dict[str, tuple[type[Model], Read, Count]] = {
    "events": (EventRow, Pages.events, Pages.count_events),
    "matches": (MatchRow, Pages.matches, Pages.count_matches),
    "ledger": (LedgerRow, Pages.ledger, Pages.count_ledger),
}


def export_table(
    data_dir: Path | None, table: str, selection: Selection, form: str, out: Path, *, pseudonyms: bool
) -> int:
    """Returns how many rows it wrote."""
    row, read, count = TABLES[table]

    async def copy(archive: Archive) -> int:
        written = 0
        with progress_bar() as progress:
            bar = progress.add_task(table, total=None)
            if not progress.disable:
                progress.update(bar, total=await count(archive.pages, selection))
            async for page in read(archive.pages, selection):
                write(page)
                written += len(page[0])
                progress.update(bar, completed=written)
        return written

    with whole_file(out) as file, FORMATS[form](file, columns_of(row)) as write:
        return read_archive(data_dir, copy, pseudonyms=pseudonyms)
