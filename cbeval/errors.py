"""Expected failures. Each carries one message, with cause and remedy, and an exit status."""


class CbevalError(Exception):
    """A failure that the command line prints without a traceback."""

    exit_status = 2


class InputError(CbevalError):
    """Bad input or settings: running the same command again will not help."""


class Stopped(CbevalError):
    """The run ended early, and the same command resumes it."""

    exit_status = 3
