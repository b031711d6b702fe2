"""Closing the sockets of sessions that have ended. A periodic check finds those whose notice was lost."""

from collections.abc import Collection

from hangjack_events import subjects
from hangjack_events.notices import SessionsEnded
from hangjack_events.requests.sessions import CheckSessions
from hangjack_gateway.sockets.subscriptions import Subscriptions
from hangjack_runtime.service import Service

SESSION_CHECK_INTERVAL_S = 30.0
MAX_SESSIONS_A_CHECK = 2000
CLOSE_SESSION_ENDED = 4001


class EndedSessions:
    def __init__(self, service: Service, subscriptions: Subscriptions) -> None:
        self._service = service
        self._subscriptions = subscriptions

    async def start(self) -> None:
        await self._service.bus.listen(subjects.SESSIONS_ENDED, self._on_sessions_ended)
        self._service.tasks.every(SESSION_CHECK_INTERVAL_S, self._check_sessions)

    def _on_sessions_ended(self, data: bytes, _reply: str) -> None:
        self._close_sessions(set(SessionsEnded.model_validate_json(data).sessions))

    async def _check_sessions(self) -> None:
        sessions = list({connection.caller.session for connection in self._subscriptions.connections()})
        for first in range(0, len(sessions), MAX_SESSIONS_A_CHECK):
            check = CheckSessions(sessions=sessions[first : first + MAX_SESSIONS_A_CHECK])
            self._close_sessions(set((await self._service.calls.ask(check)).sessions))

    def _close_sessions(self, sessions: Collection[str]) -> None:
        if not sessions:
            return
        for connection in self._subscriptions.connections():
            if connection.caller.session in sessions:
                self._service.tasks.spawn(connection.close(CLOSE_SESSION_ENDED, "session ended"))
