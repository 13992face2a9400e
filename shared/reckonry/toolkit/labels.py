"""The names of arguments, choices and table entries, as people read them."""

import re

_INITIALS = "aca agi aime apy cola cpi eitc fica fra hdhp hsa ira irmaa magi pia pmi qbi rmd sep uri"
_SPELLINGS = {
    **{word: word.upper() for word in _INITIALS.split()},
    "401k": "401(k)",
    "403b": "403(b)",
    "457b": "457(b)",
    "w2": "W-2",
    "401a17": "401(a)(17)",
    "402g": "402(g)",
    "415c": "415(c)",
    "catch up": "catch-up",
    "medicare": "Medicare",
    "one off": "one-off",
    "part b": "Part B",
    "part d": "Part D",
    "phase out": "phase-out",
    "post tax": "post-tax",
    "pre tax": "pre-tax",
    "long term": "long-term",
    "roth": "Roth",
    "self employed": "self-employed",
    "social security": "Social Security",
    "step2": "step 2",
    "step3": "step 3",
    "trad": "traditional",
    "w4": "W-4",
}
_RESPELLED = re.compile(rf"\b(?:{'|'.join(_SPELLINGS)})\b")


def label(name: object) -> str:
    """`pre_tax_401k_annual` reads as "Pre-tax 401(k) annual"."""
    words = _RESPELLED.sub(lambda match: _SPELLINGS[match[0]], str(name).replace("_", " "))
    return words[:1].upper() + words[1:]
