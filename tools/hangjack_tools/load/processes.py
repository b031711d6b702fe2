"""The processes of a stack on this machine: their memory and CPU, and restarting its gateways."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

import psutil

from hangjack_ops.launcher.folder import DataFolder


@dataclass(frozen=True)
class Usage:
    """The memory of each role, and the role and CPU time of each pid."""

    private_bytes: Counter[str]
    cpu_s: dict[int, tuple[str, float]]

    def cpu_s_since(self, earlier: "Usage", role: str) -> float:
        return sum(
            seconds - earlier.cpu_s.get(pid, (role, 0))[1]
            for pid, (its_role, seconds) in self.cpu_s.items()
            if its_role == role
        )


def read_usage(folder: DataFolder) -> Usage:
    """The services are forks of one process, so memory counts only the pages that each has to itself."""
    usage = Usage(Counter(), {})
    for record in folder.stack_record().processes:
        with suppress(psutil.Error):
            if (leader := record.find()) is None:
                continue
            for process in (leader, *leader.children(recursive=True)):
                role = "bot search" if record.role == "match" and process is not leader else record.role
                with suppress(psutil.Error):
                    usage.private_bytes[role] += process.memory_full_info().uss
                    usage.cpu_s[process.pid] = (role, sum(process.cpu_times()[:2]))
    return usage


def restart_gateways(folder: DataFolder) -> None:
    """The supervisor starts new ones."""
    for record in folder.stack_record().processes:
        if record.role == "gateway" and (process := record.find()):
            process.terminate()
