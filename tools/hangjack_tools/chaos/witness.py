"""The ordinary client, keeping evidence."""

import secrets
from typing import TypeVar

from hangjack_client import Client, Update
from hangjack_events.request import Answer, Request
from hangjack_events.requests.match import Logged, Move
from hangjack_tools.chaos.evidence import Acknowledged, Evidence
from hangjack_tools.chaos.stopwatch import Stopwatch

A = TypeVar("A", bound=Answer)

PATIENCE_S = 120


class Witness(Client):
    def __init__(
        self, url: str, token: str | None, evidence: Evidence, moves: Stopwatch, others: Stopwatch
    ) -> None:
        super().__init__(url, token, patience_s=PATIENCE_S, on_update=self._note)
        self._evidence = evidence
        self._moves = moves
        self._others = others

    async def request(self, request: Request[A]) -> A:
        request = request.model_copy(update={"id": request.id or secrets.token_hex(12)})
        with (self._moves if isinstance(request, Move) else self._others).waiting():
            answer = await super().request(request)
        if isinstance(request, Move) and isinstance(answer, Logged):
            move = Acknowledged(self.user.id, request.id, request.move, answer.seq)
            self._evidence.note_move(request.room, move)
        return answer

    def _note(self, update: Update) -> None:
        self._evidence.note_update(self.user.id, update)
