"""How a request is turned down."""

from pydantic import ValidationError

MAX_PROBLEMS_NAMED = 3
MAX_PROBLEM_CHARS = 160


class Refusal(Exception):
    """`code` is for programs and `message` is a sentence for the player."""

    def __init__(self, code: str, message: str, *, retryable: bool = False) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.retryable = retryable


def unavailable() -> Refusal:
    return Refusal("unavailable", "The server did not answer in time. Try again.", retryable=True)


def describe_problems(error: ValidationError) -> str:
    """Name the first few wrong fields without echoing their values."""
    problems = [
        f"{'.'.join(map(str, problem['loc']))}: {problem['msg'].removeprefix('Value error, ')}".removeprefix(
            ": "
        )
        for problem in error.errors(include_url=False, include_input=False)[:MAX_PROBLEMS_NAMED]
    ]
    return "; ".join(problem[:MAX_PROBLEM_CHARS] for problem in problems)
