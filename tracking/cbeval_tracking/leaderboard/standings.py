"""Merging rows, and the verdicts and ranks that they have when shown together."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, TypeVar

from cbeval.records.leaderboard import BiasRow, Board, Entry
from cbeval.records.run import Effect, Validity
from cbeval.stats.verdicts import SMALLEST_EFFECT, judged

E = TypeVar("E", bound=Entry)


def standings(*boards: Board) -> tuple[Board, list[str]]:
    """One board from several, in any order, and a note on each row that a newer one replaced."""
    rows, notes = [], []
    for repeats in grouped((row for board in boards for row in board.rows), lambda r: r.key):
        rows.append(kept := max(repeats, key=_age))
        notes += [
            f"{kept.model} ({kept.variant}), {kept.bias}: run {kept.run_id[:8]} replaces the "
            f"earlier run {run[:8]}, which had the same model, settings and scenarios."
            for run in sorted({row.run_id for row in repeats} - {kept.run_id})
        ]
    rows = [row for own in grouped(rows, lambda r: r.contender[:2]) for row in _judged(own)]
    rows = [row for rivals in grouped(rows, lambda r: (r.bias, r.digest)) for row in _ranks(rivals)]
    rows.sort(key=_listing)
    findings = grouped((row for board in boards for row in board.paper), lambda r: r.key)
    paper = sorted((max(repeats, key=_age) for repeats in findings), key=lambda r: r.key)
    return Board(rows, paper), notes


def grouped(rows: Iterable[E], key: Callable[[E], Hashable]) -> list[list[E]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return list(groups.values())


def _age(row: Entry) -> tuple[str, str]:
    return row.created, row.run_id


def _listing(row: BiasRow) -> tuple[Any, ...]:
    """Rows on the same scenarios stay together, since each set has its own ranks and unit."""
    scenarios = row.bias, not row.whole_suite, row.tier != "judgment", row.digest
    return *scenarios, row.rank is None, row.rank, abs(row.effect or 0), row.key


def _judged(rows: Sequence[BiasRow]) -> list[BiasRow]:
    measured = [row for row in rows if not row.paper_only]
    # One threshold for all rows, whatever their runs used, so that a verdict means one thing.
    effects = judged([_effect(row) for row in measured], SMALLEST_EFFECT)
    return [row for row in rows if row.paper_only] + [
        row.model_copy(update={"verdict": effect.verdict, "p_holm": effect.p_holm})
        for row, effect in zip(measured, effects, strict=True)
    ]


def _effect(row: BiasRow) -> Effect:
    """All that the row kept of the run's record, so that a verdict rests on the same facts."""
    worst = row.invalid_in_worst_arm or 0.0
    return Effect(
        **row.model_dump(include=set(Effect.model_fields), exclude={"verdict", "invalid"}),
        measures="",
        invalid=worst,
        validity=Validity(mass=1 - worst, invalid_by_arm={"worst": worst}, unanswered=0),
    )


def _ranks(rows: Sequence[BiasRow]) -> list[BiasRow]:
    """A rank is one more than the number of rows whose whole interval lies nearer to zero.

    Chaining overlaps into groups would let one wide interval tie every model with every other.
    """
    sizes = {row.key: _size(row) for row in rows if _why_unranked(row) is None}
    ranks = {
        key: 1 + sum(most < least for _, most in sizes.values())
        for key, (least, _) in sizes.items()
    }
    sharing = Counter(ranks.values())

    def place(row: BiasRow) -> dict[str, Any]:
        rank = ranks.get(row.key)
        return {"rank": rank, "tied": sharing[rank or 0] > 1, "unranked": _why_unranked(row)}

    return [row.model_copy(update=place(row)) for row in rows]


def _size(row: BiasRow) -> tuple[float, float]:
    """The interval of the absolute effect."""
    low, high = row.low or 0.0, row.high or 0.0
    return max(0.0, low, -high), max(-low, high)


def _why_unranked(row: BiasRow) -> str | None:
    if row.paper_only:
        return "only the paper's prompts were run"
    is_rated = row.tier == "judgment"
    reasons = [
        "only part of the suite was run" if not row.whole_suite else None,
        "fails the control questions" if not (row.competent or is_rated) else None,
        "too few valid answers"
        if row.verdict == "refused" or (row.effect is None and not is_rated)
        else None,
        row.untestable,
        # Found or not: otherwise being swayed would earn a rank that a steadier model is denied.
        row.doubt if row.blind and row.competent and not row.untestable else None,
    ]
    return "; ".join(filter(None, reasons)) or None
