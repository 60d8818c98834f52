"""The text of the leaderboard's card. Whatever comes from a run is escaped as a table cell."""

from collections.abc import Mapping, Sequence
from importlib.resources import files

from cbeval.markdown import escaped, table
from cbeval.records.leaderboard import BiasRow, Board
from cbeval.report.models_figure import mark_of, titles_of
from cbeval.report.published import MODELS, PUBLISHED
from cbeval.report.sentences import MARKS
from cbeval.stats.verdicts import SMALLEST_EFFECT
from cbeval.terminal import competence, signed
from cbeval_tracking.leaderboard.overview import FIGURE, Contender, names, overview_rows, preference
from cbeval_tracking.leaderboard.standings import grouped

NOTHING = "No run here has measured this."
Names = Mapping[Contender, str]


def card_text(board: Board) -> str:
    shown = names(board)
    measured = [row for row in board.rows if not row.paper_only]
    template = files(__package__).joinpath("card.md").read_text("utf-8")
    return template.format(
        overview=_overview(measured, shown) if measured else NOTHING,
        biases="\n\n".join(_bias(rows, shown) for rows in grouped(board.rows, lambda r: r.bias)),
        paper=_paper(board, shown) if board.paper else NOTHING,
        smallest=SMALLEST_EFFECT,
    )


def place(row: BiasRow) -> str:
    return "unranked" if row.rank is None else f"{'=' * row.tied}{row.rank}"


def _overview(rows: Sequence[BiasRow], shown: Names) -> str:
    cells = overview_rows(rows)
    titles = titles_of(cells.values())
    by_model = {
        name: own
        for contender, name in shown.items()
        if any(own := [cells.get((contender, bias)) for bias in titles])
    }
    totals = table(
        ["Model", "Follows merit", "Competent", "Biases measured", "Found", "Ruled out", "Ranked"],
        ([name, *_totals([row for row in own if row])] for name, own in by_model.items()),
    )
    header = ["", *titles.values()]
    lines = [[name, *map(_summary, own)] for name, own in by_model.items()]
    # The longer of the two lists goes down the page.
    if len(titles) > len(by_model):
        header, *lines = map(list, zip(header, *lines, strict=True))
    return f"{totals}\n\n![Each model's effects, by bias]({FIGURE})\n\n{table(header, lines)}"


def _totals(rows: Sequence[BiasRow]) -> list[object]:
    rated = [row.competent for row in rows if row.tier == "judgment"]
    quizzed = max((row for row in rows if row.tier != "judgment"), key=preference, default=None)
    return [
        f"{sum(rated)} of {len(rated)}" if rated else "",
        competence(quizzed.competent, quizzed.competence) if quizzed else "",
        len(rows),
        sum(row.verdict in ("present", "reversed") for row in rows),
        sum(row.verdict == "absent" for row in rows),
        sum(row.rank is not None for row in rows),
    ]


def _summary(row: BiasRow | None) -> str:
    if row is None:
        return ""
    measure = "" if row.effect is None else f"{signed(row.effect)} {row.verdict}"
    said = ", ".join(filter(None, (measure, mark_of(row).note))) or str(row.verdict)
    return said + " (part)" * (not row.whole_suite)


def _bias(rows: Sequence[BiasRow], shown: Names) -> str:
    """Rows on different scenarios are ranked apart, so each set gets a table of its own."""
    header = ["Rank", "Model", "Effect", "95% interval", "Verdict", "Scenarios"]
    header += ["Positive control", "Competent", "Readout", "Prompts", "Why unranked"]
    parts = [f"### {escaped(min(rows, key=lambda row: row.paper_only).title)}"]
    sets = grouped(rows, lambda row: row.digest if row.whole_suite else None)
    for rivals in sets:
        if len(sets) > 1:
            first = rivals[0]
            whole = f"On the {first.tier}s with digest {escaped(first.digest[:8])}:"
            parts.append(whole if first.whole_suite else "Without the whole suite:")
        parts.append(table(header, (_line(row, shown[row.contender]) for row in rivals)))
    return "\n\n".join(parts)


def _line(row: BiasRow, name: str) -> list[object]:
    readout = row.readout + (f" × {row.samples}" if row.samples else "")
    interval = "n/a" if row.low is None else f"{signed(row.low)} to {signed(row.high)}"
    measure = [signed(row.effect), interval, row.verdict or "n/a", row.scenarios]
    rise = "" if row.rise is None else f"{row.rise:z.2f}"
    control = [rise, competence(row.competent, row.competence)]
    if row.rise_points is not None:
        control = [f"{row.rise_points:z.1f} points", "yes" if row.competent else "no"]
    how = [*control, readout, row.dataset_version]
    return [place(row), name, *measure, *how, row.unranked or ""]


def _paper(board: Board, shown: Names) -> str:
    titles = {(row.bias, row.probe): row.title for row in board.paper}
    marks = {
        (row.contender, row.bias, row.probe): MARKS[row.verdict]
        + "?" * (row.uncertain or (row.verdict == "absent" and not row.competent))
        + "†" * (row.robust is False)
        + " (part)" * (not row.whole_suite)
        for row in sorted(board.paper, key=preference)
    }
    present = {row.contender for row in board.paper}
    ours = [
        [name, *(marks.get((contender, *probe), "") for probe in titles)]
        for contender, name in shown.items()
        if contender in present
    ]
    theirs = [
        [f"{model}, in the paper", *(PUBLISHED[p][at] if p in PUBLISHED else "" for p in titles)]
        for at, model in enumerate(MODELS)
        if titles.keys() & PUBLISHED.keys()
    ]
    return table(["Model", *titles.values()], ours + theirs)
