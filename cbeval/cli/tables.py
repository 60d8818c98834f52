"""What the terminal shows at the end of a run, an explanation, a dry run or a grid."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.text import Text

from cbeval.api.explaining import Explained
from cbeval.asking.pricing import BOUNDS, Plan
from cbeval.folder.grid import Grid
from cbeval.folder.reading import Run
from cbeval.records.fix import GUARD_FILE
from cbeval.records.run import Effect, Estimate, Explanation, RunResult, largest_first
from cbeval.report.sentences import (
    answers_sentence,
    game_sentence,
    influence_of,
    paper_mark,
    paper_verdict,
    price_sentence,
    robustness,
    rounding_sentence,
    strongest,
    why_inconclusive,
    why_refused,
)
from cbeval.report.summary import finding_sentence
from cbeval.studies.fix import Curing, fixing_of
from cbeval.studies.study import remarks_on
from cbeval.terminal import dollars, interval, messages, output, print_table, signed

SHOWN_WORDS, SHOWN_PAIRS = 12, 5


@dataclass(frozen=True)
class Cell:
    name: str
    outcome: RunResult | Plan | None
    error: str | None = None
    exit_status: int = 0


def show(done: Run | Explained | Plan) -> None:
    if isinstance(done, Plan):
        _show_plan(done)
        return
    if isinstance(done, Explained):
        _show_explanation(done.explanation)
        done = done.run
    elif Curing.name in done.result.studies:
        _show_fix(done)
    else:
        _show_findings(done)
    output.print(answers_sentence(done.result))
    for warning in done.result.warnings:
        messages.print(f"warning: {warning}", style="yellow")
    output.print(f"Report: {done.report.absolute()}")


def _show_findings(done: Run) -> None:
    result, effects = done.result, largest_first(done.result.effects)
    output.print(f"\n{result.title}", style="bold")
    if effects:
        kind, unit = ("edit", "requests") if effects[0].flips else ("bias", "scenarios")
        header = [kind, "effect", "95% interval", unit, "invalid", "verdict"]
        print_table(header, map(_effect_row, effects))
    if result.paper:
        print_table(
            ["bias", "paper's probe", "finding", "options rotated"],
            [
                [f.bias, f.probe, f"{paper_mark(f)} {paper_verdict(f)}", robustness(f)]
                for f in result.paper
            ],
        )
    for effect in effects:
        if effect.flips or effect.is_found or (effect.ratings and effect.verdict == "inconclusive"):
            output.print(
                f"{effect.bias}: {finding_sentence(effect)} {price_sentence(effect)}".strip()
            )
        if effect.verdict == "inconclusive":
            reason = why_inconclusive(effect, result.smallest_effect)
            output.print(f"{effect.bias} is inconclusive: {reason}.")
        if effect.verdict == "refused":
            output.print(f"{effect.bias} is refused: {why_refused(effect)}.")
        games = (e for e in done.explanations if (e.bias, e.arm) == (effect.bias, "effect"))
        if effect.is_found and (explanation := next(games, None)):
            output.print(f"  {explanation.item}: {strongest(explanation)}")
    if cleared := [e.bias for e in effects if e.verdict == "absent" and e.ladders]:
        output.print(f"{', '.join(cleared)}: the cue causes no errors on checkable questions.")
    if rounding := max((rounding_sentence(result, e.effect) for e in result.effects), default=""):
        output.print(rounding)
    for line in remarks_on(result):
        output.print(line)


def _show_fix(done: Run) -> None:
    fixing = fixing_of(done.result)
    if fixing.attempts:
        rows = [
            [a.title, a.requests, f"{a.before:.0%} → {a.left:.0%}", f"{a.harm:.0%}"]
            for a in fixing.attempts
        ]
        print_table(["cure tried", "requests", "turned", "harmed"], rows)
    if proof := fixing.proof:
        turned = (
            [e.name, _count(e.before), _count(e.after)] for e in (*proof.edits, proof.placebo)
        )
        print_table(["answers turned by", "without the cure", "with it"], turned)
        for check in proof.checks:
            mark = {True: "holds", False: "fails", None: "too few to tell"}[check.holds]
            output.print(f"{check.name}: {mark}. {check.sentence}")
    for line in remarks_on(done.result):
        output.print(line)
    output.print(f"\n{fixing.headline}", style="bold")
    if fixing.advice:
        output.print(f"Add this to the end of your system prompt:\n\n{fixing.advice}\n")
    if fixing.is_confirmed:
        output.print(
            f"Guard a function with cbeval.load_fix({str(done.folder)!r}).wrap(f), or copy "
            f"{done.folder / GUARD_FILE}, which needs only Python."
        )


def _count(share: Estimate) -> str:
    return f"{share.hits:,} of {share.scenarios:,} ({share.low:.0%} to {share.high:.0%})"


def _effect_row(e: Effect) -> list[object]:
    size = signed(e.effect), interval(e.low, e.high)
    return [e.bias, *size, e.tried, f"{e.invalid:.0%}", e.verdict]


def _show_explanation(explanation: Explanation) -> None:
    values, words = explanation.values, explanation.words
    largest = max(map(abs, values)) or 1
    for turn, parts in explanation.texts.items():
        line = Text(f"\n{turn}: " if len(explanation.texts) > 1 else "\n", style="none")
        for text, player in parts:
            line.append(text, None if player is None else _tint(values[player] / largest))
        output.print(line)
    output.print(f"\n{game_sentence(explanation)}\n")
    ranked = sorted(range(len(values)), key=lambda at: -abs(values[at]))[:SHOWN_WORDS]
    rows = [(words[at], influence_of(values[at], explanation.stderr[at])) for at in ranked]
    print_table(("strongest players", "influence"), rows)
    if pairs := explanation.interactions[:SHOWN_PAIRS]:
        rows = [
            (f"{words[p.first]} + {words[p.second]}", influence_of(p.value, p.stderr))
            for p in pairs
        ]
        print_table(("acting together", "interaction"), rows)


def _tint(share: float) -> str:
    """From white toward vermilion or blue, as on the page."""
    full = (213, 94, 0) if share > 0 else (0, 114, 178)
    mixed = (round(255 + 0.6 * abs(share) * (channel - 255)) for channel in full)
    return f"black on rgb({','.join(map(str, mixed))})"


def _show_plan(plan: Plan) -> None:
    output.print(f"\nDry run of {plan.label}: nothing was sent.", style="bold")
    rows = []
    for name, stage in plan.stages.items():
        likely = stage.likely
        tokens = [f"{likely.input_tokens:,.0f}", f"{likely.output_tokens:,.0f}"]
        cost = dollars(stage.cost()) if stage.price.known else ""
        if likely.prompts or stage.cached:
            rows.append([name, f"{likely.prompts:,}", f"{stage.cached:,}", *tokens, cost])
    print_table(["stage", "prompts", "cached", "tokens in", "tokens out", "cost"], rows)
    unpriced = "and no prices (model.price.input and model.price.output) to cost or cap them"
    output.print(f"Total: {plan.prompts:,} prompts, {_total(plan) or unpriced}")


def _total(plan: Plan) -> str:
    if not plan.has_prices:
        return ""
    low, likely, high = (plan.cost(bound) for bound in BOUNDS)
    over = (
        f"; the run would stop at max_cost={plan.cap:g}" if plan.cap and likely > plan.cap else ""
    )
    return f"about {dollars(likely)} (from {dollars(low)} to at most {dollars(high)}){over}"


def show_grid(cells: Sequence[Cell], root: Path) -> None:
    plans = [(cell.name, cell.outcome) for cell in cells if isinstance(cell.outcome, Plan)]
    results = [cell.outcome for cell in cells if isinstance(cell.outcome, RunResult)]
    for notice in dict.fromkeys(plan.notice for _, plan in plans if plan.notice):
        messages.print(notice)
    if plans:
        rows = [[name, f"{plan.prompts:,}", _total(plan) or "unknown"] for name, plan in plans]
        print_table(["cell", "prompts", "cost"], rows)
        output.print(f"{_grid_total([plan for _, plan in plans])} Nothing was sent.")
    if results:
        _show_results(Grid(root, runs_of(cells, root)))
        costs = [result.usage.cost for result in results if result.usage.cost is not None]
        spend = f", for {dollars(sum(costs))}" if costs else ""
        if uncapped := dict.fromkeys(r.model.label for r in results if r.usage.uncapped):
            spend += f", with no cap on spending for {', '.join(uncapped)}"
        output.print(
            f"Finished cells sent {sum(r.usage.prompts for r in results):,} prompts{spend}."
        )
        output.print(f"Runs and their reports: {root}")
    for title, warning in dict.fromkeys((r.title, w) for r in results for w in r.warnings):
        messages.print(f"warning: {title}: {warning}", style="yellow")
    for cell in cells:
        if cell.error:
            messages.print(f"error: {cell.name}: {cell.error}", style="red")


def _grid_total(plans: Sequence[Plan]) -> str:
    total = f"Total: about {dollars(sum(plan.cost() for plan in plans))}."
    if unpriced := dict.fromkeys(plan.label for plan in plans if not plan.has_prices):
        total = f"No total, and no cap on {', '.join(unpriced)}, for lack of prices."
    if capped := [plan for plan in plans if plan.cap is not None]:
        cap = max(plan.cap or 0 for plan in capped)
        is_over = sum(plan.cost() for plan in capped) > cap
        total += (
            f" The whole grid {'would stop at' if is_over else 'is capped at'} max_cost={cap:g}."
        )
    return total


def runs_of(cells: Sequence[Cell], root: Path) -> list[Run]:
    return [Run(root / c.name, c.outcome) for c in cells if isinstance(c.outcome, RunResult)]


def _show_results(grid: Grid) -> None:
    table: dict[str, dict[str, str]] = defaultdict(dict)
    for setup, runs in grid.setups.items():
        for bias, (effect, _) in grid.cells[setup].items():
            table[bias][setup] = _effect_cell(effect)
        for finding in (finding for run in runs for finding in run.paper):
            table[f"{finding.bias}: {finding.probe}"][setup] = paper_mark(finding)
    table["competent"] = {setup: _competence_of(runs) for setup, runs in grid.setups.items()}
    rows = [[name, *(row.get(setup, "") for setup in grid.setups)] for name, row in table.items()]
    print_table(["bias", *grid.setups], rows)


def _competence_of(runs: Sequence[Run]) -> str:
    passed = sum(run.competent for run in runs)
    return {0: "no", len(runs): "yes"}.get(passed, f"in {passed} of {len(runs)} runs")


def _effect_cell(effect: Effect) -> str:
    flips = f"\nflips {effect.flips.flipped:,} of {effect.flips.of:,}" if effect.flips else ""
    return f"{signed(effect.effect)} {effect.verdict}\n{interval(effect.low, effect.high)}{flips}"
