"""From runs and earlier boards to a leaderboard that is written, shown and, if asked, published."""

from collections.abc import Iterable
from pathlib import Path

from cbeval.errors import InputError
from cbeval.folder.reading import Run, find_runs
from cbeval.records.leaderboard import Board
from cbeval.terminal import interval, messages, output, print_table, signed
from cbeval_tracking.leaderboard.card import place
from cbeval_tracking.leaderboard.overview import names
from cbeval_tracking.leaderboard.rows import board_of
from cbeval_tracking.leaderboard.standings import standings
from cbeval_tracking.leaderboard.store import ROWS, push_board, read_board, write_board


def make_leaderboard(
    folders: Iterable[str | Path],
    out: Path,
    push: str | None = None,
    public: bool = False,
    submitted: Iterable[Run] = (),
) -> Board:
    """Each folder holds runs, or is a leaderboard. `push` names the Hub dataset to merge into."""
    found = [_board_in(Path(folder).expanduser()) for folder in folders]
    found.append(board_of(submitted, submitted=True)[0])
    if not any(board.rows for board in found):
        raise InputError("There is nothing to list: give a run on the dataset's own prompts.")
    board, replaced = standings(*found)
    _say(replaced)
    write_board(board, out)
    if push is not None:
        board, replaced = push_board(board, push, public)
        _say(replaced)
        write_board(board, out)
    _show(board)
    published = f", as published in {push}" if push else ""
    output.print(f"Leaderboard: {out.absolute()} ({len(board.rows)} rows{published})")
    return board


def _board_in(folder: Path) -> Board:
    if (folder / ROWS).is_file():
        return read_board(folder, str(folder))
    board, left_out = board_of(find_runs(folder))
    _say(left_out)
    return board


def _say(notes: Iterable[str]) -> None:
    for note in notes:
        messages.print(note)


def _show(board: Board) -> None:
    shown = names(board)
    is_mixed = any(row.tier != "judgment" for row in board.rows)
    print_table(
        ("bias", "rank", "model", "effect", "95% interval", "verdict", "prompts", "why unranked"),
        (
            (
                row.bias + " (judgment)" * (is_mixed and row.tier == "judgment"),
                *(place(row), shown[row.contender]),
                *(signed(row.effect), interval(row.low, row.high), row.verdict or "n/a"),
                *(f"{row.dataset_version} {row.digest[:8]}", row.unranked or ""),
            )
            for row in board.rows
        ),
    )
