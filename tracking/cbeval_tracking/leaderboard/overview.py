"""The board at a glance: names to show, one row for each model and bias, and the figure."""

import math
from collections import Counter
from collections.abc import Iterable

from matplotlib.lines import Line2D

from cbeval.report.figures import draw_zero
from cbeval.report.style import GREY, VERDICT_STYLE, new_figure, png, short, styled
from cbeval_tracking.leaderboard.rows import Board, Entry, Row
from cbeval_tracking.leaderboard.standings import SMALLEST_EFFECT

Contender = tuple[str, str, str]
MOST_DRAWN = 40
PANELS_ACROSS = 4


def names(board: Board) -> dict[Contender, str]:
    """Model and variant, and the setup too where two would otherwise look the same."""
    contenders = sorted({row.contender for row in (*board.rows, *board.paper)})
    setups = Counter((model, variant) for model, variant, _ in contenders)
    return {
        (model, variant, setup): model
        + f" ({variant})" * (variant != "default")
        + f" · {setup[:6]}" * (setups[model, variant] > 1)
        for model, variant, setup in contenders
    }


def preference(row: Entry) -> tuple[bool, str, str]:
    """Where there is room for one row only, it is the newest that ran the whole suite."""
    return row.whole_suite, row.created, row.run_id


def headline(rows: Iterable[Row]) -> dict[tuple[Contender, str], Row]:
    """The row that stands for each model and bias."""
    return {(r.contender, r.bias): r for r in sorted(rows, key=preference) if not r.paper_only}


def figure(board: Board) -> bytes | None:
    """A panel for each bias, with the models in the same order in all."""
    if not (cells := headline(board.rows)):
        return None
    titles = dict(sorted((row.bias, row.title) for row in cells.values()))
    measured = {contender for contender, _ in cells}
    everyone = [pair for pair in names(board).items() if pair[0] in measured]
    shown = everyone[:MOST_DRAWN]
    across = min(PANELS_ACROSS, len(titles))
    down = math.ceil(len(titles) / across)
    with styled():
        drawing = new_figure(0.9 + down * (0.6 + 0.27 * len(shown)), max(7.5, 2.8 + 1.9 * across))
        panels = list(drawing.subplots(down, across, sharex=True, sharey=True, squeeze=False).flat)
        for axes, (bias, title) in zip(panels, titles.items(), strict=False):
            draw_zero(axes, SMALLEST_EFFECT)
            axes.set_title(short(title, 24))
            axes.tick_params(labelbottom=True, left=False)
            axes.locator_params("x", nbins=4)
            for place, (contender, _) in enumerate(shown):
                row = cells.get((contender, bias))
                if row and row.verdict and row.effect is not None:
                    colour, marker = VERDICT_STYLE[row.verdict]
                    face = colour if row.rank else "white"
                    axes.plot([row.low, row.high], [place, place], color=colour, lw=1.6)
                    axes.plot(row.effect, place, marker, color=colour, mfc=face, ms=5)
                elif row:
                    axes.text(0, place, " no valid answers", color=GREY, size=7, va="center")
        for axes in panels[len(titles) :]:
            axes.remove()
        panels[0].set_yticks(range(len(shown)), [_label(name) for _, name in shown])
        panels[0].set_ylim(len(shown) - 0.4, -0.6)
        drawing.legend(handles=_key(cells.values()), loc="outside upper center", ncols=6)
        drawing.supxlabel(
            f"Effect with 95% interval (shaded: within ±{SMALLEST_EFFECT:g})"
            + f"; the first {len(shown)} of {len(everyone)} models" * (shown != everyone),
            size=9,
        )
        return png(drawing)


def _label(name: str, width: int = 42) -> str:
    """Cut in the middle, since names tend to differ at their ends."""
    flat = " ".join(name.split())
    return flat if len(flat) <= width else f"{flat[:12]}…{flat[13 - width :]}"


def _key(rows: Iterable[Row]) -> list[Line2D]:
    verdicts = {row.verdict for row in rows}
    return [
        Line2D([], [], color=colour, marker=marker, ms=5, label=verdict)
        for verdict, (colour, marker) in VERDICT_STYLE.items()
        if verdict in verdicts
    ] + [
        Line2D([], [], color="black", marker="o", mfc="white", ms=5, lw=0, label="hollow: unranked")
    ]
