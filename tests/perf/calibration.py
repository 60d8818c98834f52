"""How often the 95% intervals hold a planted effect, and how often no bias is called one.

python tests/perf/calibration.py [RUNS]
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.calibration import calibrate

CASES = [
    ("logprobs", 0.0),
    ("logprobs", 0.2),
    ("sampled", 0.0),
    ("sampled", 0.2),
    ("saturated", 0.05),
]

if __name__ == "__main__":
    runs = int(sys.argv[1]) if sys.argv[1:] else 500
    for seed, (kind, effect) in enumerate(CASES):
        coverage, alarms = calibrate(kind, effect, runs, seed)
        shares = ", ".join(f"{bias} {share:.1%}" for bias, share in coverage.items())
        print(f"{kind}, effect {effect}: any bias called in {alarms:.1%}; {shares}", flush=True)
