"""A program that imports the services once, and forks a `hangjack` for each line that it reads.

A line is JSON, with the parameters of `run_command` and an `env`. The answer is a line with the pid.
At the end of its input it stops what still runs, so a killed test run leaves no stack behind.
"""

import json
import multiprocessing
import os
import runpy
import sys
from functools import partial

from argon2 import PasswordHasher

from hangjack_ops.launcher.forking import Fork
from hangjack_ops.services import SERVICES, load_service
from hangjack_ops.variables import known_variables
from hangjack_players.logins import passwords


def run_command(arguments, log, quick_hashes):
    if quick_hashes:
        passwords._ARGON2 = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.close(output)
    sys.argv[1:] = arguments
    # As the main module, or each search process of a bot would import this file.
    runpy.run_module("hangjack", run_name="__main__", alter_sys=True)


def main():
    for name in SERVICES:
        load_service(name)
    known_variables()
    for line in sys.stdin:
        order = json.loads(line)
        env = order.pop("env")
        print(Fork(partial(run_command, **order), env, ()).pid, flush=True)
    for child in multiprocessing.active_children():
        child.terminate()


if __name__ == "__main__":
    main()
