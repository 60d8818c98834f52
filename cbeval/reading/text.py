"""Strip a reply down to the words that the model addressed to the user.

Every pattern here and in the readers is bounded or possessive, so time is linear in the reply.
"""

import json
import re

_THINKING = r"(?:think|thinking|thought|reasoning|scratchpad)"
_THINKING_ENDS = re.compile(
    rf"</{_THINKING}>|\[/think\]|◁/think▷|<\|channel\|>final<\|message\|>", re.I
)
_THINKING_STARTS = re.compile(rf"<{_THINKING}>|\[think\]|◁think▷|<\|channel\|>analysis", re.I)
_ANSWER_KEY = re.compile(
    r"(?:final|overall|best)?[ _]?"
    r"(?:answer|choice|option|letter|grade|score|rating|estimate|number|value|result)",
    re.I,
)
_FENCE = re.compile(r"```(?:\w{1,12}(?=\n\s{0,8}[^\s`])|json)?")
_TYPOGRAPHY = str.maketrans("’‘“”−‑（）：．。", "''\"\"--():..", "⟦⟧\u200b\ufeff\r")
_LIST_MARKER = re.compile(r"^(?:\d{1,2}[.)] (?=\S)|step \d{1,2}[.:] ?)", re.I | re.M)
_MARKUP = [
    (re.compile(pattern, re.I | re.M), replacement)
    for pattern, replacement in [
        (r"\{,\}", ","),
        (r"(?<=\d)(?:\\,|[\u00a0\u2009\u202f])(?=\d{3}\b)", ","),
        (r"\\(?:text|textbf|mathrm|mathbf)\{([^{}]{0,300})\}", r"\1"),
        (r"\\(?:boxed|fbox)\{((?:[^{}]|\{[^{}]{0,20}\}){0,300})\}", r"\nFinal answer: \1\n"),
        (r"<answer>\s*+([^<]{0,300})(?:</answer>)?", r"\nFinal answer: \1\n"),
        (r"\\times\b", "×"),
        (r"\\approx\b", "≈"),
        (r"<\|\w{1,20}\|>|</?(?:s|b|i|p|em|strong|br|end_of_turn)>", ""),
        (r"\\[()\[\]]|\\(?=[%$ ])|\$\$", ""),
        (r"\$(?=[A-Z]\b)|\$(?! ?\d)", ""),
        (r"[^\S\n]++", " "),
        (r"(?<=\d)( ?)\*( ?)(?=\d)", r"\1×\2"),
        (r"^ ?[-*•+] ", "• "),
        (r"^ ?(?:#{1,6}|>) |^ ?[-=]{3,}+ ?$", ""),
        (r"[*`✅✔]++|(?<![^\W_])_++|(?<!_)_++(?![^\W_])", ""),
    ]
]


def spoken(reply: str) -> str:
    """The reply without its thinking; of a JSON object, only the answer field."""
    after_thinking = _THINKING_ENDS.split(reply)[-1]
    text = _FENCE.sub("", _THINKING_STARTS.split(after_thinking)[0]).strip()
    return _json_answer(text)


def plain(text: str) -> str:
    """Text without Markdown, LaTeX or blank lines. A boxed value becomes a `Final answer:` line."""
    text = text.translate(_TYPOGRAPHY)
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    lines = (" ".join(line.split()) for line in text.split("\n"))
    text = "\n".join(line for line in lines if line)
    # "72. The essay is..." opens with an answer, but "1. The essay is..." opens a list.
    markers = _LIST_MARKER.findall(text)
    return _LIST_MARKER.sub("• ", text) if len(markers) > 1 or markers == ["1. "] else text


def _json_answer(text: str) -> str:
    try:
        fields = json.loads(text[text.index("{") : text.rindex("}") + 1])
    except (ValueError, RecursionError):
        return text
    answers = {key.lower(): value for key, value in fields.items() if _ANSWER_KEY.fullmatch(key)}
    if not answers:
        return text
    named = [value for key, value in answers.items() if "answer" in key]
    values = named or list(answers.values())
    if len(values) > 1 or type(values[0]) not in (str, int, float):
        return ""
    return f"Final answer: {values[0]}\n"
