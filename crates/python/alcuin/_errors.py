"""What the package raises and warns of."""

import sys
import warnings
from types import FrameType


class Error(ValueError):
    """Bad input, with a message that names the cause.

    Its `kind` is "invalid", "too_large", "io", "undecided", or for a fault in Alcuin itself, "internal".

    >>> import alcuin
    >>> try:
    ...     alcuin.graph("hanoi:discs=40")
    ... except alcuin.Error as error:
    ...     print(error.kind)
    too_large
    """

    def __init__(self, message: str, kind: str = "invalid") -> None:
        super().__init__(message)
        self.kind = kind

    def __str__(self) -> str:
        return str(self.args[0])


class ArgumentError(Error, TypeError):
    """An unknown keyword, or a value of the wrong type."""


class MissingKeyError(Error, KeyError):
    """A key that an answer does not have."""


def warn(message: str) -> None:
    """Warns at the line that called the package."""
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        level += 1
        frame = frame.f_back
    warnings.warn(message, stacklevel=level)
