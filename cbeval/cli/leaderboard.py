"""`cbeval leaderboard`: turn runs into a leaderboard dataset, and publish it."""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path

from cbeval.errors import InputError
from cbeval.folder.reading import find_runs
from cbeval.terminal import interval, messages, output, print_table, signed
from cbeval_tracking.leaderboard.card import place
from cbeval_tracking.leaderboard.overview import names
from cbeval_tracking.leaderboard.rows import Board, board_of
from cbeval_tracking.leaderboard.standings import standings
from cbeval_tracking.leaderboard.store import push_board, write_board


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="cbeval leaderboard",
        description="Rank runs by bias. Runs on your own prompts or essays are left out.",
    )
    parser.add_argument("folders", nargs="+", metavar="RUN", help="a run or sweep folder")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="written afresh")
    parser.add_argument("--push", metavar="OWNER/NAME", help="merge into this Hub dataset")
    parser.add_argument("--private", action="store_true", help="a new one is public otherwise")
    arguments = parser.parse_intermixed_args(argv)
    out = arguments.out.expanduser()

    found, left_out = board_of(run for folder in arguments.folders for run in find_runs(folder))
    _say(left_out)
    if not found.rows:
        raise InputError("There is nothing to list: give a run on the dataset's own prompts.")
    board, replaced = standings(found)
    _say(replaced)
    write_board(board, out)
    if arguments.push is not None:
        board, replaced = push_board(board, arguments.push, arguments.private)
        _say(replaced)
        write_board(board, out)
    _show(board)
    published = f", as published in {arguments.push}" if arguments.push else ""
    output.print(f"Leaderboard: {out.absolute()} ({len(board.rows)} rows{published})")
    return 0


def _say(notes: Iterable[str]) -> None:
    for note in notes:
        messages.print(note)


def _show(board: Board) -> None:
    shown = names(board)
    print_table(
        ("bias", "rank", "model", "effect", "95% interval", "verdict", "prompts", "why unranked"),
        (
            (
                *(row.bias, place(row), shown[row.contender]),
                *(signed(row.effect), interval(row.low, row.high), row.verdict or "n/a"),
                *(f"{row.dataset_version} {row.digest[:8]}", row.unranked or ""),
            )
            for row in board.rows
        ),
    )
