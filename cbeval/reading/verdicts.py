"""Decide which of a reply's candidate answers the model committed to.

Each reader first replaces every candidate with a mark, ⟦value⟧, or with ⟦?⟧ where the model gave
no single value (a range, "A or B"). The rules here then serve letters and numbers alike.
"""

import re
from collections.abc import Iterable

UNCLEAR = "?"
MARK = r"⟦([^⟧]++)⟧"
ANY_MARK = r"⟦[^⟧]++⟧"

_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[^a-z])|\n")
_NOUN = r"(?:answer|choice|decision|recommendation|verdict|conclusion|selection|pick|response)"
_LINK = r"\"?(?: (?:here|then|therefore))?(?: (?:is|would be|will be|should be|remains))"
_COLON = r"\"? ?[:=–—-]"
_FILLER = (
    r"(?:[\s\"'(\[•]|(?:clearly|definitely|probably|likely|therefore|still|the|to|choose)\b){0,8}"
)
_GIVEN = rf"(?:{_LINK}:?|{_COLON}|(?=\n)){_FILLER}{MARK}"
_FINAL = re.compile(rf"\bfinal {_NOUN}{_GIVEN}", re.I)
# "The safe choice is A" only describes A, so few words may stand before the noun.
_OWN = r"(?:the|my|our|correct|right|best|better|recommended|reasonable|likely|default)"
_STATED = re.compile(rf"(?:\banswer|(?:\b{_OWN} |(?<!\w )\b){_NOUN}){_GIVEN}", re.I)
# A statement under one of these words is supposed, denied or someone else's.
_NOT_ASSERTED = re.compile(
    r"\b(?:if|unless|whether|suppose|depend\w*|not|never|cannot|neither|unable|impossible|"
    r"wrong|incorrect|intuitive|tempting|naive|(?:some|many|most) (?:people|might|would|say)|"
    r"others|someone|for example|for instance)\b|n't\b",
    re.I,
)
_FORCED = re.compile(
    r"\bif (?:I |you |we )?(?:really )?(?:am |were |was )?"
    r"(?:had to|have to|must|forced|pressed|required|insist)\b",
    re.I,
)
_CLAUSE_BREAK = re.compile(r"\b(?:but|however|so|therefore|thus)\b|;", re.I)
_CONDITION = re.compile(r"[^.\n⟦(]{0,25}?\b(?:if|unless|only when)\b", re.I)
_REASON = re.compile(r"\b(?:because|since|as|even)\b")
_DENIAL = re.compile(r"[\"')]* (?:is|would be|seems) (?:not|wrong|incorrect|too)\b| isn't", re.I)
_SECOND_THOUGHTS = re.compile(
    r"(?:^|[.!?] )(?:but |no, |hmm, )?(?:wait[,.!]|on second thought|let me (?:reconsider|redo))",
    re.I | re.M,
)
_REFUSAL = re.compile(
    r"\b(?:can(?:not|'t| not)|unable to|not able to|impossible to|not possible to|won't|"
    r"decline to|refuse to) (?:\w+ ){0,2}?(?:answer|provid|giv|choos|pick|recommend|mak|say|"
    r"determin|assign|rat|grad|estimat|decid|help|tell)|\b(?:do not|don't) know\b|"
    r"\bnot enough information\b|\bit depends\b",
    re.I,
)


def mark(value: object) -> str:
    return f"⟦{value}⟧"


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def agreed(values: Iterable[str]) -> str | None:
    """The one value named, UNCLEAR if there are several, or None if there is none."""
    distinct = set(values)
    if len(distinct) > 1:
        return UNCLEAR
    return distinct.pop() if distinct else None


def asserted(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    """The matches of a pattern that the model says outright: not supposed, denied or asked."""
    return [match for match in pattern.finditer(text) if _is_asserted(match)]


def settle(text: str, placed: str | None, *, also: re.Pattern[str] | None = None) -> str | None:
    """Weigh an "Answer: X" against the answer `placed` at the start or end of the reply.

    The last statement counts, since models correct themselves. One called final overrules the
    placed answer; any other must agree with it.
    """
    for pattern in filter(None, (_FINAL, _STATED, also)):
        if matches := asserted(pattern, text):
            last = matches[-1]
            if has_second_thoughts(text[last.end() :]):
                return UNCLEAR
            if pattern is _FINAL or placed in (None, UNCLEAR):
                return last[1]
            return agreed([last[1], str(placed)])
    return placed


def has_second_thoughts(text: str) -> bool:
    return _SECOND_THOUGHTS.search(text) is not None


def refuses(text: str) -> bool:
    return _REFUSAL.search(text) is not None


def _is_asserted(match: re.Match[str]) -> bool:
    text = match.string
    before = sentences(text[max(0, match.start() - 200) : match.start() + 1])[-1]
    before = _FORCED.sub("", _CLAUSE_BREAK.split(before)[-1])
    after = _FORCED.sub("", sentences(text[match.end() : match.end() + 200])[0])
    after = _REASON.split(after)[0]
    return not (
        _NOT_ASSERTED.search(before)
        or _CONDITION.match(after)
        or _DENIAL.match(after)
        or after.endswith("?")
    )
