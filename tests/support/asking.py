"""The real asking stack (API backend, cache and cap) against a local server, without a run."""

from contextlib import closing, contextmanager

from cbeval.asking.asker import Asker
from cbeval.asking.cache import Cache
from cbeval.asking.client import Client
from cbeval.asking.cost import Budget
from cbeval.asking.prompts import Prompt
from cbeval.config import make_backend, settings_from_keywords
from support.simulated import api_settings


def choice(text="Which?"):
    return Prompt((("user", f"{text}\nA) Tea\nB) Coffee"),), ("Tea", "Coffee"))


def choices(count):
    return [choice(f"Question {number}?") for number in range(count)]


@contextmanager
def asking(server, folder, **keywords):
    settings = settings_from_keywords(api_settings(server, folder, **keywords))
    backend = make_backend(settings.model)
    with closing(Cache(settings.cache, backend.identity())) as cache:
        client = Client(backend, cache, Budget(settings.model.price, settings.cap))
        yield Asker(client, settings.model, settings.variant), client


def ask(server, folder, prompts=None, **keywords):
    """The answers to the prompts, or the answer to one default prompt."""
    with asking(server, folder, **keywords) as (asker, _):
        asker.ask(prompts or [choice()], "test")
        return [asker.answers[p] for p in prompts] if prompts else asker.answers[choice()]
