"""The two consoles, and how numbers are written. Markup is off: users' text must stay text."""

import os
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderableType
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.segment import Segment
from rich.table import Column, Table

# Control characters but for tabs and line breaks, overrides of direction, and halves of a pair.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202d\u202e\ud800-\udfff]")


def printable(text: str, stand_in: str = "\ufffd") -> str:
    """Text from a file or a model must not drive the terminal that shows it."""
    return UNPRINTABLE.sub(stand_in, text)


class PlainConsole(Console):
    def __init__(self, **options: Any) -> None:
        super().__init__(markup=False, highlight=False, emoji=False, soft_wrap=True, **options)

    def render(
        self, renderable: RenderableType, options: ConsoleOptions | None = None
    ) -> Iterable[Segment]:
        for segment in super().render(renderable, options):
            yield segment if segment.control else Segment(printable(segment.text), segment.style)

    def on_broken_pipe(self) -> None:
        """A reader that has seen enough changes nothing. Rich would exit 1, as for a regression."""
        self.quiet = True
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())


output, messages = PlainConsole(), PlainConsole(stderr=True)
SECONDS_BETWEEN_LOG_LINES = 20


@contextmanager
def progress(total: int, done: int = 0) -> Iterator[Callable[[str, str], None]]:
    """Yields a function that counts a step, by stage and note. A log gets a line now and then."""
    bar = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.fields[note]}"),
        console=messages,
        transient=True,
        refresh_per_second=2,
        disable=not (messages.is_terminal or messages.is_jupyter),
    )
    task, logged = bar.add_task("asking", total=total, completed=done, note=""), time.monotonic()

    def advance(stage: str, note: str) -> None:
        nonlocal logged
        bar.update(task, advance=1, description=stage, note=note)
        if bar.disable and time.monotonic() - logged > SECONDS_BETWEEN_LOG_LINES:
            logged = time.monotonic()
            messages.print(f"{stage} {bar.tasks[0].completed:.0f}/{total} {note}")

    with bar:
        yield advance


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    header, *cells = ([printable(str(cell)) for cell in row] for row in (header, *rows))
    columns = zip(header, *cells, strict=True)
    widths = [max(map(cell_len, " ".join(column).split()), default=0) for column in columns]
    table = Table(
        *(Column(name, min_width=width) for name, width in zip(header, widths, strict=True)),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        padding=(0, 1, 0, 0),
    )
    for row in cells:
        table.add_row(*row)
    # A log file has no edge to wrap at. On a screen, lines run over before a word is split.
    console = output if output.is_terminal else PlainConsole(width=100_000)
    console.print(table, "", soft_wrap=False, crop=False)


def dollars(amount: float) -> str:
    return f"${amount:,.2f}" if amount >= 0.995 else f"${amount:.4f}"


def signed(value: float | None) -> str:
    return "n/a" if value is None else f"{value:+z.3f}"


def interval(low: float | None, high: float | None) -> str:
    return "n/a" if low is None else f"[{signed(low)}, {signed(high)}]"


def competence(passes: bool, score: float | None) -> str:
    return f"{'yes' if passes else 'no'} ({'n/a' if score is None else format(score, '.2f')})"
