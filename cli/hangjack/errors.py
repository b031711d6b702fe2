class CommandError(Exception):
    """Something that the operator can put right. The command prints it as one line and exits."""

    def __init__(self, message: str, exit_code: int = 1) -> None:
        super().__init__(message)
        self.exit_code = exit_code
