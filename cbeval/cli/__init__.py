"""The command line. It imports a command's code only to run it, so that --help is quick."""

import atexit
import gc
import io
import sys
import traceback
from collections.abc import Sequence
from importlib import import_module

from cbeval.errors import CbevalError, Stopped
from cbeval.paths import bundled
from cbeval.version import VERSION

COMMANDS = ("explain", "compare", "leaderboard", "dataset", "report", "table", "log")
RESUME = "Answers so far are cached: the same command goes on from there."
HELP = """\
cbeval: does a language model have human cognitive biases, and which words cause them?

  cbeval                                       priming on a small local model; no key, no GPU
  cbeval bias=all model=gpt-4o dry_run=true    price a run, and send nothing
  cbeval model=local model.name=HUB_ID_OR_FOLDER          (or model=vllm)
  cbeval model=api model.name=NAME model.base_url=URL     (any OpenAI-compatible server)
  cbeval bias=custom bias.file=prompts.csv     columns: control, treatment, options, target
  cbeval bias=audit bias.file=requests.jsonl bias.answer=decision bias.options=[yes,no] model=...
  cbeval -m model=gpt-4o,gpt-6-luna bias=framing,anchoring variant=default,warned

  cbeval explain "PROMPT" --answer TEXT        which words make the model answer so?
  cbeval compare BASE NEW                      is the new model more biased? exits 1 if so
  cbeval leaderboard RUN... --out DIR          also: table, dataset, report, log (see their --help)

{groups}
  suite=     paper (the paper's prompts), standard (controlled scenarios), all
  explain=   none, top, all: which prompts get word attributions (explain.budget=N calls each)
  model.readout=sample model.samples=N         for models that give only text
  limit=N seed=N essays=FILE out=DIR cache=DIR refresh=true max_cost=USD (default 5)

--cfg prints every setting; -cd DIR adds your own configs. `mlflow ui` shows the runs.
Exit status: 0 done, 1 regression, 2 bad input, 3 stopped early (the same command resumes).\
"""


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        _collect_garbage_rarely()
    arguments = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    command = arguments.pop(0) if arguments and arguments[0] in COMMANDS else "run"
    if command == "run" and {"-h", "--help", "--version"} & set(arguments):
        print(VERSION if "--version" in arguments else _help())
        return 0
    try:
        return import_module(f"cbeval.cli.{command}").main(arguments)
    except KeyboardInterrupt:
        error: CbevalError = Stopped("Interrupted.")
    except CbevalError as expected:
        error = expected
    except Exception:
        # Python's own status for a crash is 1, which a CI gate would take for a regression.
        traceback.print_exc()
        error = CbevalError("cbeval failed unexpectedly; please report the lines above.")
    resumable = command in ("run", "explain") and error.exit_status == Stopped.exit_status
    print(f"error: {error}" + (f" {RESUME}" if resumable else ""), file=sys.stderr)
    return error.exit_status


def _collect_garbage_rarely() -> None:
    """Walking through all that the libraries import, again at exit, is a third of a short run."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def _help() -> str:
    from textwrap import fill

    lines = []
    for group in ("bias", "model", "variant"):
        names = sorted(path.stem for path in (bundled("conf") / group).glob("[!_]*.yaml"))
        first, rest = f"  {group + '=':<11}", " " * 13
        lines.append(
            fill(
                ", ".join(names),
                98,
                initial_indent=first,
                subsequent_indent=rest,
                break_on_hyphens=False,
            )
        )
    return HELP.format(groups="\n".join(lines))
