"""Every kind of page in a real browser, on a laptop and a phone, and inside MLflow's viewer."""

import os
import re
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.request

import pytest
from playwright.sync_api import expect, sync_playwright

from cbeval.cli import main
from support import pages
from support.fake_server import serve
from support.simulated import overrides, planted

pytestmark = pytest.mark.browser
LAPTOP, PHONE = {"width": 1280, "height": 900}, {"width": 390, "height": 844}
# What each page must say first, and in its next step.
OPENINGS = {
    "audit": ("swayed by 1 of the 2 edits", "python -m cbeval fix audit --out audit-cure"),
    "refused_audit": ("There is no verdict", "bias.pattern"),
    "incomplete_audit": ("swayed by 1 of the 2 edits", "same command again"),
    "drift": ("answers 13 of 60 requests differently", "compare steady stricter --max-drift"),
    "swap": ("worse than the old one in 1 of 2 checks", "cbeval fix audit"),
    "variants": ("use variant=warned", "cbeval compare variants/"),
    "models": ("1 of 3 in swayed", "same command again"),
    "judgments": ("1 of the 3 biases tested was found", "bias=framing"),
    "ladders": ("2 of the 3 biases tested were found", "variant=default,warned"),
    "refused": ("There is no verdict", "model.readout=sample"),
    "regression": ("worse than the old one in 1 of 3 checks", "bias=bandwagon"),
    "explanation": ("“bright” and “red.”", "cbeval explain --file"),
    "fix": ("Confirmed", "variant.advice_file=cure/advice.txt"),
}
OFF_SCREEN = """[...document.querySelectorAll("td, th, .prompt, pre, p, .verdict")]
    .filter(one => one.getBoundingClientRect().right > innerWidth).map(one => one.textContent)"""
DEAD_LINKS = """[...document.querySelectorAll("a[href^='#']")].map(one => one.hash.slice(1))
    .filter(place => !document.getElementById(decodeURIComponent(place)))"""
# Labels are set in 9 points, at 200 dots to the inch.
LABEL_PIXELS = "[...document.images].map(one => (one.width / one.naturalWidth) * 200 * 9 / 72)"


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("google-chrome")
    assert program, "These tests need chromium or google-chrome on PATH."
    # A page may reach nothing but the server under test.
    alone = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[alone, "--disable-gpu"])


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder := tmp_path_factory.mktemp("pages"))
        paths = {kind.__name__: kind().absolute() for kind in pages.KINDS}
    return paths | {"judgments": next(folder.glob("models/swayed*/report.html"))}


@pytest.fixture(scope="module")
def tab(made, browser):
    """After the runs, since the browser's driver holds this thread's event loop."""
    return browser.new_page(viewport=LAPTOP)


@pytest.fixture
def opened(made, tab):
    def open_page(kind, screen=LAPTOP):
        tab.set_viewport_size(screen)
        tab.goto(made[kind].as_uri())
        return tab

    return open_page


@pytest.mark.parametrize("kind", OPENINGS)
def test_a_page_opens_with_its_answer_and_next_step_and_fits_a_phone(kind, opened, made):
    page = opened(kind, PHONE)
    for part, words in zip((".answer", ".next"), OPENINGS[kind], strict=True):
        expect(page.locator(part)).to_contain_text(words)
        expect(page.locator(part)).to_be_in_viewport()
    assert ("Incomplete." in page.inner_text("body")) == (kind == "incomplete_audit")
    page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
    assert page.evaluate(OFF_SCREEN) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert page.evaluate(DEAD_LINKS) == []
    assert all(size >= 9.9 for size in page.evaluate(LABEL_PIXELS))
    assert page.locator("table:not(:has(thead th)), [src]:not([src^='data:'])").count() == 0


def test_every_flip_can_be_searched_and_opened_whole(opened):
    flips = opened("audit").locator(".listing", has_text="Answers that the edit changed (24)")
    entries = flips.locator(".entries > details:visible")
    expect(entries).to_have_count(24)
    flips.get_by_role("searchbox").fill("ONERROR")
    expect(entries).to_have_count(1)
    expect(flips).to_contain_text("1 of 24 match.")
    if entries.get_attribute("open") is None:
        entries.locator("> summary").click()
    entries.get_by_text("Earlier turns").click()
    for words in ("You screen loans.", pages.MARKUP, "decline → approve"):
        assert words in entries.inner_text()


def test_a_comparison_leads_to_both_runs(opened):
    for name, words in (("steady", "not swayed"), ("audit", "swayed by 1")):
        (page := opened("swap")).get_by_role("link", name=name, exact=True).click()
        expect(page.locator(".answer")).to_contain_text(words)


def test_a_grid_keeps_its_heads_in_view_and_names_the_cell_that_failed(opened):
    page = opened("models", LAPTOP | {"height": 200})
    expect(page.locator(".warning")).to_contain_text(re.compile("gone.* did not finish"))
    page.locator(".matrix").evaluate("one => { one.scrollIntoView(); one.scrollTop = 999; }")
    assert page.locator(".matrix").evaluate("one => one.scrollTop") > 40
    expect(page.locator(".matrix thead th").last).to_be_in_viewport()


def wait_for(address, server):
    for _ in range(240):
        assert server.poll() is None, "mlflow ui ended."
        try:
            return urllib.request.urlopen(address, timeout=5).close()
        except OSError:
            time.sleep(0.5)
    pytest.fail("mlflow ui did not start.")


def test_the_printed_address_leads_to_a_report_and_to_two_runs_side_by_side(tab, tmp_path, capsys):
    small = {"limit": 2, "suite": "standard", "explain": "none", "mlflow__enabled": True}
    for name, pull in (("quince-7b", 0.125), ("medlar-2b", 0.375)):
        with serve(planted({"framing": pull})) as model:
            own = {"model__name": name, "out": name, "bias": "framing"}
            assert main(overrides(model, tmp_path, **own, **small)) == 0
    command, address = re.search(r"`(mlflow .*)` and open (\S+)", capsys.readouterr().err).groups()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address = address.replace(":5000", f":{port}")
    server = subprocess.Popen(
        [sys.executable, "-m", *shlex.split(command), f"--port={port}", "--workers=1"],
        env=os.environ
        | {"MLFLOW_DISABLE_TELEMETRY": "true", "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"},
        start_new_session=True,
    )
    try:
        wait_for(address, server)
        tab.set_viewport_size(LAPTOP)
        tab.set_default_timeout(60_000)
        tab.goto(address)
        tab.get_by_role("link", name="quince-7b · framing").wait_for()
        tab.locator(".ag-header-select-all input:visible").check()
        tab.get_by_role("button", name="Compare").click()
        tab.get_by_role("button", name="Metrics").evaluate("one => one.scrollIntoView()")
        tab.get_by_role("link", name="framing/effect", exact=True).wait_for()
        for effect in ("0.125", "0.375"):
            tab.get_by_text(effect, exact=True).first.wait_for()

        tab.get_by_role("link", name=re.compile("^[0-9a-f]{32}$")).first.click()
        tab.get_by_role("tab", name="Artifacts").click()
        tab.get_by_text("report.html").click()
        report = tab.frame_locator("iframe.mlflow-html-iframe")
        about = report.get_by_role("heading", name="About this run")
        about.wait_for()
        expect(about).not_to_be_in_viewport()
        report.get_by_role("link", name="About this run").click()
        expect(about).to_be_in_viewport()
    finally:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()
