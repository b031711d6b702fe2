"""One run, from an empty folder to its report."""

import shutil
import signal
import tempfile
from collections.abc import Callable, Coroutine, Iterable
from functools import partial
from itertools import count
from pathlib import Path
from time import monotonic, strftime
from typing import Protocol, TypeVar

import uvloop

from hangjack_ops.launcher.folder import DataFolder
from hangjack_ops.launcher.scratch import ScratchStack
from hangjack_ops.launcher.signals import STOP_SIGNALS, stop_as_on_ctrl_c
from hangjack_runtime.tuning import allow_open_files
from hangjack_tools.chaos.auditor import run_audits
from hangjack_tools.chaos.injection import FaultResult, PlannedFault, inject_faults, planned_faults
from hangjack_tools.chaos.processes import StackProcesses
from hangjack_tools.chaos.report import ChaosReport, Pauses
from hangjack_tools.chaos.state import ChaosPlan, RunState
from hangjack_tools.chaos.traffic import stack_settings

# This allows for people, spectators and their idle HTTP connections.
MAX_SOCKETS_A_MATCH = 16

Say = Callable[[str], None]


class Stack(Protocol):
    def start(self) -> object: ...

    def stop(self) -> None: ...


S = TypeVar("S", bound=Stack)


def run_chaos(plan: ChaosPlan, say: Say, *, keep: bool) -> ChaosReport:
    scratch = partial(
        ScratchStack, env=stack_settings(), match_workers=plan.match_workers, gateways=plan.gateways
    )
    return run_on(
        scratch,
        lambda stack: inject_and_audit_stack(stack, RunState(stack.url, plan), say),
        plan,
        say,
        keep=keep,
    )


def run_on(
    stack_in: Callable[[Path], S],
    exercise: Callable[[S], Coroutine[None, None, ChaosReport]],
    plan: ChaosPlan,
    say: Say,
    *,
    keep: bool,
) -> ChaosReport:
    """The stack always stops. Its folder stays if that was asked for, or the audit failed."""
    allow_open_files(1024 + plan.matches * MAX_SOCKETS_A_MATCH)
    stop_as_on_ctrl_c()
    folder = Path(tempfile.mkdtemp(prefix="hangjack-chaos-"))
    stack = stack_in(folder)
    try:
        say(f"Starting a scratch stack in {folder}, with seed {plan.seed}.")
        stack.start()
        report = uvloop.run(exercise(stack))
        keep = keep or not report.passed
        return report
    finally:
        for number in STOP_SIGNALS:  # An impatient second Ctrl-C would leave processes behind.
            signal.signal(number, signal.SIG_IGN)
        stack.stop()
        if keep:
            say(f"The stack's data and log are kept in {folder}.")
        else:
            shutil.rmtree(folder)


async def inject_and_audit_stack(stack: ScratchStack, run: RunState, say: Say) -> ChaosReport:
    faults = planned_faults(run, StackProcesses(DataFolder(stack.data_dir)))
    return await inject_and_audit(run, faults, stack.database_url, say)


async def inject_and_audit(
    run: RunState, faults: Iterable[PlannedFault], database_url: str, say: Say
) -> ChaosReport:
    began, numbers, evidence = monotonic(), count(1), run.evidence

    def tell(result: FaultResult) -> None:
        say(
            f"{strftime('%H:%M:%S')} {next(numbers):>4} {result.kind:<20} pause {result.pause_s:5.2f} s"
            f" {evidence.moves_acknowledged:>9,} moves so far"
        )

    results = await inject_faults(run, faults, tell)
    seconds = round(monotonic() - began)
    say(f"{strftime('%H:%M:%S')} Auditing.")
    findings = await run_audits(database_url, evidence)
    return ChaosReport(
        passed=not any(finding.problem_count for finding in findings),
        seed=run.plan.seed,
        seconds=seconds,
        faults=len(results),
        fewest_live_matches=min((result.live_matches for result in results), default=0),
        checked=dict(evidence.checked),
        pauses=Pauses.by_kind(results),
        audits=findings,
    )
