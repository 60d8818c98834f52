"""The two consoles, and how numbers are written. Markup is off: users' text must stay text."""

from rich.console import Console

output = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
messages = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def dollars(amount: float) -> str:
    return f"${amount:,.2f}" if amount >= 0.995 else f"${amount:.4f}"


def signed(value: float | None) -> str:
    # Adding 0.0 turns a rounded -0.0 into 0.0.
    return "n/a" if value is None else f"{round(value, 3) + 0.0:+.3f}"


def interval(low: float | None, high: float | None) -> str:
    return "n/a" if low is None else f"[{signed(low)}, {signed(high)}]"
