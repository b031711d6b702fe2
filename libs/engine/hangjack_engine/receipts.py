"""The requests that have taken effect in a room, at 20 bytes each. In a dict they would outweigh the room."""

from struct import Struct

# Python's hash of a string is keyed afresh in each process, so nobody can aim for a collision. By chance,
# one request in 2**50 would be taken for a repeat, in a room that holds a thousand.
_MARK = Struct("q")
_ENTRY = Struct("qiiI")
_NO_STEP = -1

#: The user, and the request's id.
Key = tuple[str, str]


class Receipts:
    """Maps a request to the step that it named, the `seq` that it was answered with, and its checksum."""

    __slots__ = ("_entries",)

    def __init__(self) -> None:
        self._entries = bytearray()

    def __len__(self) -> int:
        return len(self._entries) // _ENTRY.size

    def __contains__(self, key: Key) -> bool:
        return self.get(key) is not None

    def __setitem__(self, key: Key, receipt: tuple[int | None, int, int]) -> None:
        step, seq, crc = receipt
        self._entries += _ENTRY.pack(hash(key), _NO_STEP if step is None else step, seq, crc)

    def get(self, key: Key) -> tuple[int | None, int, int] | None:
        if (at := self._entries.rfind(_MARK.pack(hash(key)))) < 0:
            return None
        _, step, seq, crc = _ENTRY.unpack_from(self._entries, at)
        return None if step == _NO_STEP else step, seq, crc
