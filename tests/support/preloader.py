"""A program that imports the services once, and forks a `hangjack` for each line that it reads.

A line is JSON, with `arguments`, `env` and `log`. The answer is a line with the pid. At the end of its
input it stops what still runs, so a killed test run leaves no stack behind.
"""

import json
import multiprocessing
import os
import runpy
import sys
from functools import partial

from hangjack_ops.launcher.forking import Fork
from hangjack_ops.services import SERVICES, load_service
from hangjack_ops.variables import known_variables


def run_command(arguments, log):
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
        print(Fork(partial(run_command, order["arguments"], order["log"]), order["env"], ()).pid, flush=True)
    for child in multiprocessing.active_children():
        child.terminate()


if __name__ == "__main__":
    main()
