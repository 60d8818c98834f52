"""Read the number that a text reply gives as its answer."""

import re

from cbeval.reading import verdicts
from cbeval.reading.numerals import NUMERAL, value_of
from cbeval.reading.text import plain, spoken
from cbeval.reading.verdicts import ANY_MARK, MARK, UNCLEAR, mark

Bounds = tuple[float, float] | None

# Numbers that are not estimates: dates, ordinals, names such as GPT-4, "this one".
_YEAR = r"(?:1[89]|20)\d\d(?:[-–]\d{2,4})?\b(?![.,]\d)"
_DATED = re.compile(
    rf"\b(?:(?i:as of|in|since|the|year)|For|By)(?: early| late| mid)? {_YEAR}|\({_YEAR}\)|"
    rf"\b{_YEAR}(?= (?i:census|estimate|data|figure))"
)
_NOT_A_QUANTITY = re.compile(
    r"\b\d{1,4}(?:st|nd|rd|th)\b|\b[A-Z]{2,10}-\d++|\b(?i:no|this|that|which|any|each) one\b(?! h)"
)
_ONE_AS_A_WORD = re.compile(r" (?!out of|or\b|to\b|and\b|in\b|percent)[a-z]")

_UNIT = r"(?: ?(?:%|°[CF]?)| [a-z]{1,10}s\b| percent)?"
_TO = r"(?: ?[-–—] ?| (?:to|through) )"
_GLOSS = r"(?: \([a-z ]{1,30}\))?"
_SCALE = re.compile(
    rf"\b(?:scale|rating|rated|grade|graded|score) (?:of |from )?\(?⟦[01]\.0⟧{_GLOSS}{_TO}{MARK}"
    rf"{_GLOSS}\)?|⟦[01]\.0⟧{_TO}{MARK}(?= scale)|{MARK}-point(?= scale)"
    rf"|\(⟦[01]\.0⟧{_TO}{MARK}\)|(?:^|(?<=\. ))out of {MARK}",
    re.I,
)
_SCALE_LEGEND = re.compile(rf"(?:where|with|and) {ANY_MARK} (?:is|being|means|=)", re.I)
_OUT_OF = re.compile(rf"(?:(?<=⟧) ?/ ?|(?: points)? ?\(?\bout of (?:a possible )?){MARK}\)?", re.I)
_SPAN = re.compile(
    rf"\bbetween {ANY_MARK}{_UNIT} and {ANY_MARK}|"
    rf"{ANY_MARK}(?:{_UNIT}(?:{_TO}|,? (?:or |maybe |perhaps ){{1,2}}"
    rf"| in | ?[×+^/] ?|:){ANY_MARK})++|"
    rf"(?:\b(?:more than|less than|fewer than|at least|at most|up to|(?<!just )(?:over|under)|"
    rf"above|below) |[<>≤≥] ?){ANY_MARK}|"
    rf"{ANY_MARK} (?:years?|hours?|minutes?|feet|foot),?(?: and)? {ANY_MARK}|"
    rf"{ANY_MARK} (?=⟦-){ANY_MARK}|"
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

_ONE_UNIT = r"(?: ?%| ?°[CF]?|(?: degrees)? ?[^\W\d]{1,12}\b)?(?: (?:per|a) \w{1,12})?"
_ALONE = re.compile(rf"[^\w⟦•]*+{MARK}{_ONE_UNIT}[^\w⟦?:]*+")
_OPENS = re.compile(rf"{MARK}%?(?:: | [–—-] |—|,? (?:because|since)\b)(?!⟦)")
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
# A number in prose answers only where a verb offers it, or it ends a one-sentence reply.
_OFFERED = re.compile(
    r"(?:\b(?:is|are|was|were|be|it's|at|costs?|takes?|worth|deserves|earns|gets|"
    rf"(?:grade|score|rating|estimate) of)|[=:])\s{MARK}",
    re.I,
)
_ENDS_SENTENCE = re.compile(rf"(?<!has )(?<!have ){MARK}{_ONE_UNIT}[.!]?\Z")
_DENIED = re.compile(rf"\b(?:not|rather than|instead of) {MARK}")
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
    answer = verdicts.settle(text, _placed(text, cut_off), also=_OVERALL)
    if answer is None and not cut_off and not verdicts.has_second_thoughts(text):
        answer = _argued(text, words, bounds)
    if answer is None or answer == UNCLEAR:
        return None
    value = float(answer)
    return value if bounds is None or bounds[0] <= value <= bounds[1] else None


def _placed(text: str, cut_off: bool) -> str | None:
    """A number that stands alone at the start or the end, or is labelled as the grade."""
    parts = verdicts.sentences(text)
    placed = []
    if not verdicts.has_second_thoughts(text):
        placed.append(_ALONE.fullmatch(parts[0]) or _OPENS.match(text))
    if not cut_off and (closing := _ALONE.fullmatch(parts[-1]) or _AFTER_COLON.search(text)):
        # Several numbers on lines of their own are a list or a rubric.
        placed += [closing, *map(_ALONE.fullmatch, text.split("\n")[1:])]
    if any(placed):
        return verdicts.agreed(match[1] for match in placed if match)
    text = parts[0] if cut_off else text
    labelled = verdicts.asserted(_LABELLED, text) or verdicts.asserted(_I_GIVE, text)
    return verdicts.agreed(match[1] for match in labelled)


def _argued(text: str, words: str, bounds: Bounds) -> str | None:
    """A number given in prose: the only one in bold, or else the only one."""
    if verdicts.refuses(text):
        return None
    said = {match[1] for match in verdicts.asserted(_MARKS, text)}
    bold = (_ALONE.fullmatch(_mark_numbers(plain(span), bounds)) for span in _BOLD.findall(words))
    if stressed := said.intersection(match[1] for match in bold if match):
        return verdicts.agreed(stressed)
    offered = set(_OFFERED.findall(text))
    if len(verdicts.sentences(text)) == 1:
        offered.update(_ENDS_SENTENCE.findall(text))
    named = set(_MARKS.findall(text)) - set(_DENIED.findall(text))
    return verdicts.agreed(named & said & offered) if len(named) == 1 else None


def _mark_numbers(text: str, bounds: Bounds) -> str:
    text = _NOT_A_QUANTITY.sub("_", text)
    asks_for_year = bounds is not None and bounds[0] >= 1000 and bounds[1] <= 2200
    if not asks_for_year and len(text) > len("In 1969."):
        text = _DATED.sub("then", text)
    text = NUMERAL.sub(_mark_numeral, text)

    # 8/10 is no answer on a scale to 100, and 1/3 is a fraction.
    tops = [str(float(top)) for top in (bounds[1:] if bounds else (10, 100))]
    if scales := {match[match.lastindex or 0] for match in _SCALE.finditer(text)}:
        if bounds and scales.isdisjoint(tops):
            return mark(UNCLEAR)
        text = _SCALE_LEGEND.sub("", _SCALE.sub("scale", text))
    text = _OUT_OF.sub(lambda match: "" if match[1] in tops else f"/{mark(UNCLEAR)}", text)
    text = _ROUGHLY.sub("", text)
    return _SPAN.sub(mark(UNCLEAR), text)


def _mark_numeral(match: re.Match[str]) -> str:
    if match[0].lower() == "one" and _ONE_AS_A_WORD.match(match.string, match.end()):
        return match[0]
    value = value_of(match[0])
    return mark(UNCLEAR if value is None else value)
