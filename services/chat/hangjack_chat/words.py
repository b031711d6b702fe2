"""Masking the words on the operator's list."""

import unicodedata
from collections.abc import Iterable
from pathlib import Path

from hangjack_events.edited_files import decode_text
from hangjack_runtime.service import BadSetting

MAX_LIST_BYTES = 256 * 1024


def _plain(text: str) -> str:
    """Without case, accents or width, so that those are no disguise."""
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return "".join(char for char in decomposed if unicodedata.category(char) not in ("Mn", "Cf"))


def _words_of(text: str) -> list[tuple[int, int, str]]:
    """The start, end and plain form of each run of letters and digits."""
    words, start = [], None
    for place, char in enumerate(text + " "):
        category = unicodedata.category(char)
        if category[0] in "LN" or (start is not None and (category[0] == "M" or category == "Cf")):
            start = place if start is None else start
        elif start is not None:
            words.append((start, place, _plain(text[start:place])))
            start = None
    return words


class WordList:
    """Only whole words match, so that an innocent word with a listed one inside it is left alone."""

    def __init__(self, entries: Iterable[str] = ()) -> None:
        self._phrases = {tuple(word for _, _, word in _words_of(entry)) for entry in entries} - {()}
        self._lengths = {len(phrase) for phrase in self._phrases}

    @classmethod
    def read(cls, path: Path) -> "WordList":
        try:
            data = path.read_bytes()
            if len(data) > MAX_LIST_BYTES:
                raise BadSetting(
                    f"HANGJACK_CHAT_WORD_LIST is wrong: {path} is over {MAX_LIST_BYTES // 1024} KiB"
                )
            text = decode_text(data)
        except OSError as error:
            raise BadSetting(f"HANGJACK_CHAT_WORD_LIST is wrong: {path}: {error.strerror}") from None
        except ValueError as error:
            raise BadSetting(f"HANGJACK_CHAT_WORD_LIST is wrong: {path}: {error}") from None
        lines = (line.partition("#")[0] for line in text.splitlines())
        return cls(entry for line in lines for entry in line.replace(";", ",").split(","))

    def mask(self, text: str) -> str:
        words, masked = _words_of(text), list(text)
        for length in self._lengths:
            for first in range(len(words) - length + 1):
                run = words[first : first + length]
                if tuple(word for _, _, word in run) in self._phrases:
                    for start, end, _ in run:
                        masked[start:end] = "*" * (end - start)
        return "".join(masked)
