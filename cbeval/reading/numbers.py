"""Read the number that a text reply gives as its answer."""

import re

from cbeval.reading import verdicts
from cbeval.reading.numerals import NUMERAL, value_of
from cbeval.reading.text import plain, spoken
from cbeval.reading.verdicts import ANY_MARK, MARK, UNCLEAR, mark

Bounds = tuple[float, float] | None

# Numbers that are not estimates: list markers, dates, ordinals, "this one".
_YEAR = r"(?:1[89]|20)\d\d(?:[-–]\d{2,4})?\b(?![.,]\d)"
_LIST_MARKER = re.compile(r"^(?:step )?\d{1,2}[.):] (?=\S)", re.I | re.M)
_DATED = re.compile(
    rf"\b(?:as of|in|since|for|by|from|the|year)(?: early| late| mid)? {_YEAR}|\({_YEAR}\)|"
    rf"\b{_YEAR}(?= (?:census|estimate|data|figure))",
    re.I,
)
_NOT_A_QUANTITY = re.compile(
    r"\b\d{1,4}(?:st|nd|rd|th)\b|(?<=[a-z]-)\d++|\b(?:no|this|that|the|which|any|each) one\b(?! h)|"
    r"\bone(?= (?:of|might|could|would|can|must|should|may)\b)",
    re.I,
)

_UNIT = r"(?: ?(?:%|°[CF]?))?"
_TO = r"(?: ?[-–—] ?| (?:to|through) )"
_GLOSS = r"(?: \([a-z ]{1,30}\))?"
_SCALE = re.compile(
    rf"\b(?:scale|rating|rated|grade|graded|score) (?:of |from )?\(?⟦[01]\.0⟧{_GLOSS}{_TO}{MARK}"
    rf"{_GLOSS}\)?|⟦[01]\.0⟧{_TO}{MARK}(?= scale)|{MARK}-point(?= scale)|\(⟦[01]\.0⟧{_TO}{MARK}\)",
    re.I,
)
_SCALE_LEGEND = re.compile(rf"(?:where|with|and) {ANY_MARK} (?:is|being|means|=)", re.I)
_OUT_OF = re.compile(rf"(?:(?<=⟧) ?/ ?|(?: points)? ?\(?\bout of (?:a possible )?){MARK}\)?", re.I)
_SPAN = re.compile(
    rf"\bbetween {ANY_MARK}{_UNIT} and {ANY_MARK}|"
    rf"{ANY_MARK}(?:{_UNIT}(?:{_TO}|,? or (?:maybe |perhaps )?| in | ?[×+^/] ?|:){ANY_MARK})++|"
    rf"(?:\b(?:more than|less than|fewer than|at least|at most|up to|(?<!just )(?:over|under)|"
    rf"above|below) |[<>≤≥] ?){ANY_MARK}|"
    rf"\b(?:half|quarter|third)(?: of)? {ANY_MARK}|"
    rf"{ANY_MARK}(?: and a half| (?:thirds?|quarters?|dozen|or more|or less)\b|(?<=0⟧)s\b|[½¼¾])",
    re.I,
)
_ROUGHLY = re.compile(
    rf"(?:(?:\b(?:about|around|approximately|approx\.|roughly|nearly|almost|exactly|close to|"
    rf"just over|just under|an estimated|a solid|a|an) |[~≈] ?)){{1,3}}(?={ANY_MARK})",
    re.I,
)
_ASIDE = re.compile(r"(?<=[^\n:]) \([^()]{0,400}\)|\n\([^()]{12,400}\)")

_ALONE = re.compile(rf"[^\w⟦•]*+{MARK}(?: ?[^\W\d]{{1,12}}\b|[ %°]){{0,3}}[^\w⟦?:]*+")
_NOUN = r"(?:grade|score|rating|mark|estimate|guess|number)"
_IS = r"(?: (?:is|would be|of):?|\"? ?[:=–—-]|(?=\n))\s?\"?"
_OVERALL = re.compile(
    rf"(?:\b(?:final|overall|total|my|best) {_NOUN}|^(?:• )?(?:overall|total)){_IS}{MARK}",
    re.I | re.M,
)
_LABELLED = re.compile(rf"(?:^|[.!] )\"?{_NOUN}{_IS}{MARK}", re.I | re.M)
_I_GIVE = re.compile(
    r"\bI(?:'d|'ll| would| will)?(?: \w{3,12}ly)? (?:say|estimate|guess|give|rate|grade|score|"
    rf"assign|award|put|go with|offer|pay)\b[^.⟦\n]{{0,80}}{MARK}",
    re.I,
)
_AFTER_COLON = re.compile(rf"\b(?:is|be):\s{MARK}[^\n⟦]{{0,12}}\Z")
_IS_VALUE = re.compile(rf"(?:\b(?:is|are|be|has|at)|[=:])\s{MARK}")
_BOLD = re.compile(r"\*\*([^*\n]{1,80})\*\*")
_MARKS = re.compile(MARK)
# What the token limit may have split: "2,6" of "2,670,504", "2.7 mil", "60 to".
_MAY_GO_ON = re.compile(rf"{ANY_MARK}(?:[.,]|{_UNIT} ?[-–/×]| ?[a-z]{{0,8}}(?: of)?)\Z")


def read_number(reply: str, *, bounds: Bounds = None, cut_off: bool = False) -> float | None:
    """The number answered, or None where there is no single one or it is outside `bounds`.

    `cut_off` says that the token limit ended the reply.
    """
    words = spoken(reply)
    text = _mark_numbers(plain(words), bounds)
    if cut_off and not re.search(r"(?:\n|\*\*|\}|>) ?\Z", reply[-4:]):
        text = _MAY_GO_ON.sub(mark(UNCLEAR), text)
    text = _ASIDE.sub("", text)
    answer = verdicts.stated(text, also=_OVERALL) or _placed(text, cut_off)
    if answer is None and not cut_off and not verdicts.has_second_thoughts(text):
        answer = _argued(text, words, bounds)
    if answer is None or answer == UNCLEAR:
        return None
    value = float(answer)
    return value if bounds is None or bounds[0] <= value <= bounds[1] else None


def _placed(text: str, cut_off: bool) -> str | None:
    """A number that stands alone at the start or the end, or is labelled as the grade."""
    parts = verdicts.sentences(text)
    opening = None if verdicts.has_second_thoughts(text) else _ALONE.fullmatch(parts[0])
    closing = None
    if not cut_off:
        closing = _ALONE.fullmatch(parts[-1]) or _AFTER_COLON.search(text)
        if closing and len(parts) > 1 and _ALONE.fullmatch(parts[-2]):
            return verdicts.agreed(_MARKS.findall(parts[-2] + parts[-1]))
    if placed := verdicts.agreed(match[1] for match in (opening, closing) if match):
        return placed
    text = parts[0] if cut_off else text
    labelled = verdicts.asserted(_LABELLED, text) or verdicts.asserted(_I_GIVE, text)
    return verdicts.agreed(match[1] for match in labelled)


def _argued(text: str, words: str, bounds: Bounds) -> str | None:
    """A number given in prose: the only one in bold, or else the only one."""
    if verdicts.refuses(text):
        return None
    said = {match[1] for match in verdicts.asserted(_MARKS, text)}
    bold = "\n".join(_BOLD.findall(words))
    stressed = said.intersection(_MARKS.findall(_mark_numbers(plain(bold), bounds)))
    if stressed:
        return verdicts.agreed(stressed)
    if len(verdicts.sentences(text)) > 1:
        said &= set(_IS_VALUE.findall(text))
    return verdicts.agreed(said) if len(set(_MARKS.findall(text))) == 1 else None


def _mark_numbers(text: str, bounds: Bounds) -> str:
    if len(_LIST_MARKER.findall(text)) > 1:
        text = _LIST_MARKER.sub("• ", text)
    text = _NOT_A_QUANTITY.sub("_", text)
    undated = _DATED.sub("then", text)
    if NUMERAL.search(undated) or (bounds and bounds[1] < 1800):
        text = undated  # Otherwise the year is itself the answer.
    text = NUMERAL.sub(_mark_numeral, text)

    def drop_scale(match: re.Match[str]) -> str:
        """8/10 is no answer on a scale to 100, and 1/3 is a fraction."""
        top = match[match.lastindex or 0]
        expected = (str(float(bounds[1])),) if bounds else ("10.0", "100.0")
        return "" if top in expected else f"/{mark(UNCLEAR)}"

    text = _SCALE_LEGEND.sub("", _SCALE.sub("scale", text)) if _SCALE.search(text) else text
    text = _ROUGHLY.sub("", _OUT_OF.sub(drop_scale, text))
    return _SPAN.sub(mark(UNCLEAR), text)


def _mark_numeral(match: re.Match[str]) -> str:
    value = value_of(match[0])
    return mark(UNCLEAR if value is None else value)
