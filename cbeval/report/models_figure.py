"""The figure of a grid and of the leaderboard: models by biases, with intervals."""

import math
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from cbeval.records.leaderboard import BiasRow
from cbeval.records.run import Effect, Estimate
from cbeval.report.figures import draw_estimate, draw_zero, face_of
from cbeval.report.style import GREY, VERDICT_STYLE, new_figure, short
from cbeval.stats.ladders import LEAST_RISE, best_rise
from cbeval.stats.verdicts import CUE_ALONE, SMALLEST_EFFECT

MOST_MODELS = MOST_PANELS = 40
PANELS_ACROSS = 4
# This claims no more, since a model that reads well gets it too if the cases are few.
NO_MERIT = "not shown to follow merit"
HATCH, HATCH_COLOUR = "////", "#c4c4c4"


class Plotted(NamedTuple):
    estimate: Estimate
    verdict: str
    note: str
    """Why it can be neither cleared nor convicted."""


def mark_of(found: Effect | BiasRow) -> Plotted:
    if isinstance(found, Effect):
        rise, tried = best_rise(found.ladders) if found.ladders else None, found.tried
    else:
        rise, tried = found.rise, found.scenarios
    is_flat = rise is not None and rise < LEAST_RISE and found.verdict == "inconclusive"
    is_cued = str(found.untestable).startswith(CUE_ALONE)
    note = NO_MERIT if is_flat or is_cued or not found.competent else ""
    if found.verdict == "refused":
        note = "no valid answers"
    elif not tried:
        note = "not measured"
    estimate = Estimate(effect=found.effect, low=found.low, high=found.high)
    return Plotted(estimate, found.verdict or "inconclusive", note)


def titles_of(results: Iterable[Effect | BiasRow]) -> dict[str, str]:
    """By bias. Beside other measures, judgments come first and are marked, for their unit."""
    every = list(results)
    judged = {found.bias for found in every if found.tier == "judgment"}
    ordered = sorted(every, key=lambda found: (found.bias not in judged, found.title))
    mark = " (judgment)" * any(found.bias not in judged for found in every)
    return {found.bias: found.title + mark * (found.bias in judged) for found in ordered}


def models_by_biases(
    models: Mapping[str, Mapping[str, Effect | BiasRow]], smallest: float = SMALLEST_EFFECT
) -> Figure:
    """`models` goes by name and bias. A panel for each bias, with the models in the same order."""
    every = titles_of(found for own in models.values() for found in own.values())
    titles = list(every.items())[:MOST_PANELS]
    names = list(models)[:MOST_MODELS]
    across = min(PANELS_ACROSS, len(titles))
    down = math.ceil(len(titles) / across)
    figure = new_figure(0.9 + down * (0.5 + 0.2 * len(names)), 7.2)
    panels = list(figure.subplots(down, across, sharey=True, squeeze=False).flat)
    marks = []
    for axes, (bias, title) in zip(panels, titles, strict=False):
        draw_zero(axes, smallest)
        axes.set_title(short(title, 72 // across, 3), size=8.5)
        axes.tick_params(left=False, labelsize=8)
        axes.spines["left"].set_visible(False)
        axes.locator_params("x", nbins=3)
        for row, name in enumerate(names):
            if bias in models[name]:
                marks.append(mark_of(models[name][bias]))
                _draw(axes, row, marks[-1])
        low, high = axes.get_xlim()
        axes.set_xlim(min(low, -0.15), max(high, 0.35))
    for axes in panels[len(titles) :]:
        axes.remove()
    panels[0].set_yticks(range(len(names)), [_label(name) for name in names])
    panels[0].set_ylim(len(names) - 0.4, -0.6)
    figure.legend(handles=_key(marks), loc="outside upper center", ncols=5, fontsize=8)
    cut = "".join(
        f"\nThe first {len(drawn)} of {len(own)} {what}"
        for drawn, own, what in ((names, models, "models"), (titles, every, "biases"))
        if len(drawn) < len(own)
    )
    scales = f"shaded: within ±{smallest:g}; each panel has its own scale"
    figure.supxlabel(f"Effect with 95% interval ({scales}){cut}", size=8.5)
    return figure


def _draw(axes: Axes, row: int, mark: Plotted) -> None:
    colour, marker = VERDICT_STYLE[mark.verdict]
    if mark.note == NO_MERIT:
        axes.axhspan(row - 0.35, row + 0.35, fill=False, hatch=HATCH, ec=HATCH_COLOUR, lw=0)
    elif mark.note:
        place = axes.get_yaxis_transform()
        axes.text(
            0.98, row, mark.note, color=GREY, size=7, va="center", ha="right", transform=place
        )
        return
    draw_estimate(axes, row, mark.estimate, colour, marker, 4.5)


def _label(name: str, width: int = 32) -> str:
    """Cut in the middle, since names tend to differ at their ends."""
    flat = " ".join(name.split())
    # A Hub id is known without its owner.
    flat = flat if len(flat) <= width else re.sub(r"^[\w.-]+/", "", flat)
    return flat if len(flat) <= width else f"{flat[:8]}…{flat[9 - width :]}"


def _key(marks: list[Plotted]) -> list[Artist]:
    drawn = {mark.verdict for mark in marks if mark.estimate.effect is not None} - {"refused"}
    key: list[Artist] = [
        Line2D([], [], color=colour, marker=marker, mfc=face_of(colour), ms=4.5, label=verdict)
        for verdict, (colour, marker) in VERDICT_STYLE.items()
        if verdict in drawn
    ]
    hatched = Patch(fill=False, hatch=HATCH, ec=HATCH_COLOUR, lw=0, label=NO_MERIT)
    return key + [hatched] * any(mark.note == NO_MERIT for mark in marks)
