"""How a command fails. docs/operators/running.md lists the exit codes."""

FAILED, MISUSED, INTERRUPTED = 1, 2, 130


class CommandError(Exception):
    """Something that the operator can put right. The command prints it as one line and exits."""

    def __init__(self, message: str, exit_code: int = FAILED) -> None:
        super().__init__(message)
        self.exit_code = exit_code


class UsageError(CommandError):
    """The command line or a setting is wrong in itself, so trying again cannot help."""

    def __init__(self, message: str) -> None:
        super().__init__(message, MISUSED)
