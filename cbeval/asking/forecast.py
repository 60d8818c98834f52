"""How long a local run will take, from the pace of its answers."""

import time

from cbeval.asking.cost import likely_input_tokens
from cbeval.asking.pricing import Plan
from cbeval.chat import Reply, Request
from cbeval.settings.run import Settings
from cbeval.terminal import messages

SECONDS_TO_TELL = 25
# A batch's answers come in rounds, so a stretch can end amid one. Several batches even that out.
FEWEST_ANSWERS = 24
# Unless they take this long.
LONGEST_WATCH_SECONDS = 300
# The answers of one pass are all handed over within this time.
HANDOVER_SECONDS = 1.0
# A written token takes as long as this many that are read.
WRITTEN = 3
WORTH_SHORTENING = 600
# A forecast is corrected when a later one differs by this factor.
FAR_OFF = 1.5


class Forecast:
    def __init__(self, plan: Plan, settings: Settings, can_stop: bool) -> None:
        tallies = [stage.likely for stage in plan.stages.values()]
        self._untimed = sum(own.input_tokens + WRITTEN * own.output_tokens for own in tallies)
        self._plan, self._savings = plan, _savings(plan, settings, can_stop)
        self._done = self._started = self._ended = self._timed_seconds = 0.0
        self._watch_seconds, self._answers, self._told_minutes = float(SECONDS_TO_TELL), 0, 0

    def note(self, request: Request, reply: Reply) -> None:
        """The clock starts at the first answer, past the loading.

        Passes can answer one prompt or hundreds, so the work that counts is that of the passes
        which the clock saw: not the first, and all of the last. One stretch after another is timed,
        in case the pace changes, and its pace is taken only for the work that is left.
        """
        now = time.monotonic()
        self._started = self._started or now
        if self._ended and now > self._ended + HANDOVER_SECONDS:
            seconds = self._ended - self._started
            self._timed_seconds += seconds
            self._untimed = max(0, self._untimed - self._done)
            self._tell(self._timed_seconds + seconds * self._untimed / self._done)
            self._started, self._ended, self._done, self._answers = self._ended, 0.0, 0.0, 0
            self._watch_seconds = min(4 * self._watch_seconds, LONGEST_WATCH_SECONDS)
        if now > self._started + HANDOVER_SECONDS:
            self._done += likely_input_tokens(request) + WRITTEN * (reply.output_tokens or 1)
            self._answers += 1
        watched = now - self._started
        has_enough = self._answers >= FEWEST_ANSWERS or watched >= LONGEST_WATCH_SECONDS
        if has_enough and watched >= self._watch_seconds:
            self._ended = self._ended or now

    def _tell(self, seconds: float) -> None:
        minutes = max(1, round(seconds / 60))
        # A minute either way is rounding.
        told = self._told_minutes
        if told and max(minutes, told) <= FAR_OFF * min(minutes, told) + 1:
            return
        self._told_minutes = minutes
        span = (
            f"{minutes} minute{'s' * (minutes > 1)}"
            if minutes < 100
            else f"{minutes / 60:.1f} hours"
        )
        less = f" For less: {'; '.join(self._savings)}." * (seconds >= WORTH_SHORTENING)
        messages.print(f"At this pace, its {self._plan.prompts:,} prompts take about {span}.{less}")


def _savings(plan: Plan, settings: Settings, can_stop: bool) -> list[str]:
    asked = " ".join(name for name, stage in plan.stages.items() if stage.likely.prompts)
    ways = {
        "max_minutes=30, which reports what it has by then": not settings.max_minutes,
        "suite=standard": "sweep" in asked,
        "explain=none": "explain" in asked,
        "bias.only=[...]": len(plan.stages) > 4,
        "limit=10": not settings.limit,
    }
    return [
        *(way for way, helps in ways.items() if helps and can_stop),
        "a smaller model, or a GPU",
    ]
