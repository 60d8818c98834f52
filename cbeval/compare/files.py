"""A comparison's folder: JSON for scripts, Markdown for a pull request, and one page."""

from pathlib import Path

from cbeval.compare import figures, text
from cbeval.compare.records import Comparison
from cbeval.errors import InputError
from cbeval.folder.ownership import check_writable, owned_files, replace_contents
from cbeval.measure.sweep import barrier_text
from cbeval.report.page import DRAWN_BIASES
from cbeval.report.sentences import paper_mark
from cbeval.report.style import data_url, png, render_page, styled

JSON, MARKDOWN, PAGE = FILES = ("compare.json", "compare.md", "compare.html")


def write_files(comparison: Comparison, folder: Path) -> None:
    check_writable(folder, FILES)
    # These are cbeval's own, so they would be swept away, and a run may have been paid for.
    if others := sorted(owned_files(folder) - set(FILES)):
        raise InputError(
            f"{folder} holds other results ({others[0]}); give the comparison a folder of its own."
        )

    def write(staging: Path) -> None:
        (staging / JSON).write_text(comparison.model_dump_json(indent=1) + "\n", "utf-8")
        (staging / MARKDOWN).write_text(text.markdown(comparison), "utf-8")
        (staging / PAGE).write_text(_page(comparison), "utf-8")

    replace_contents(folder, write, last=JSON)


def _page(comparison: Comparison) -> str:
    with styled():
        return render_page(
            "compare.html",
            comparison=comparison,
            text=text,
            figures=figures,
            drawn=DRAWN_BIASES,
            inline=lambda figure: data_url(png(figure)),
            paper_mark=paper_mark,
            barrier_text=barrier_text,
        )
