"""The ways in which a server fails for a moment."""

import random
import time

from support.fake_server import completion


def one_in_five(seed=0, stall=1.0):
    """A `fault` for the fake server. A stalled request outlasts a shorter client timeout."""
    draw = random.Random(seed)
    faults = [
        (429, {"error": {"message": "Slow down"}}, {"Retry-After": "0.01"}),
        (429, [{"error": {"message": "Slow down"}}], {}),
        (500, {"error": {"message": "Oops"}}, {}),
        (503, "<html>Unavailable</html>", {}),
        (200, "<html>Hello from a proxy</html>", {}),
        (200, {"error": {"message": "Upstream failed"}}, {}),
        (200, {"choices": []}, {}),
        (200, completion(None), {}),
        "drop",
        "stall",
    ]

    def fault(body):
        chosen = draw.choice(faults) if draw.random() < 0.2 else None
        if chosen == "stall":
            time.sleep(stall)
            return "drop"
        return chosen

    return fault
