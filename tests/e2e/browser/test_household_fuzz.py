"""Damaged household files, through the real page. `make fuzz` sets FUZZ_SECONDS; the suite runs 150 seeded ones."""

import itertools
import json
import os
import random
import time

from reckonry.toolkit.catalog import load_tool, tool_names
from tests.e2e.browser.using import open_calculator

SECONDS = float(os.environ.get("FUZZ_SECONDS", "0"))
AWKWARD = [
    None,
    True,
    False,
    [],
    {},
    [[]],
    [1, 2],
    [{}],
    {"a": 1},
    "",
    " ",
    "yes",
    "no",
    "NaN",
    "a\nb",
    "\ud800",
    "<b>",
]
AWKWARD += [-1, 0, 1, 0.004, 1e308, 2**63, "W-2", "K-1", "spouse", "NY", {"toString": 1}, {"constructor": 1}]
KEYS = ["__proto__", "constructor", "length", "toString", "", "0", "a.b", "filer.blind", "form", "box_1", "has_ssn"]
KEYS += ["spouse", "owner", "states", "box_12", "rows", "months", "locality", "blind", "state", "label", "amount"]
UNTIDY = {
    "filer": {"birth_date": "4/12/1958", "blind": True, "has_ssn": False},
    "spouse": {"birth_year": 1961},
    "dependents": [{"birth_date": "2019-09-30", "relationship": "grandchild", "months_at_home": 7}],
    "homes": [{"state": "NY", "locality": "Yonkers"}, {"state": "PA", "from": "7/1/2026"}],
    "documents": [
        {"form": "W-2", "owner": "spouse", "box_1": "61,234", "box_12": {"D": 500}, "states": [{"state": "NY"}]},
        {"form": "1099-B", "rows": "Acquired,Sold,Proceeds,Cost basis\n1/2/2020,1/2/2026,5,3"},
        {"form": "1095-A", "months": [{"month": 1, "premium": 400}]},
        {"form": "K-1", "entity": "partnership", "box_1": -5, "passive": True},
    ],
}
EXAMPLES = (load_tool(name).example.get("household") for name in tool_names())
SEEDS = [{"format": "reckonry-household", "version": 1, "household": one} for one in (UNTIDY, *EXAMPLES) if one]
OPEN = """async (bytes) => {
  const [chooser, files] = [document.querySelector('.keeping [type=file]'), new DataTransfer()];
  files.items.add(new File([Uint8Array.from(bytes)], 'mine.json'));
  chooser.files = files.files;
  await chooser.onchange();
  const said = document.querySelector('.keeping [role=status]').textContent;
  return [said, localStorage.getItem('household'), Object.keys(Object.prototype).length];
}"""


def members(value):
    return value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()


def holders(value):
    if isinstance(value, dict | list):
        yield value
    for _, member in members(value):
        yield from holders(member)


def damaged(draw):
    saved = json.loads(json.dumps(draw.choice([SEEDS[0], draw.choice(SEEDS)]) | {"tax_year": 2026}))
    for _ in range(draw.choice([1, 1, 2, 4])):
        holder = draw.choice(list(holders(saved)))
        other = json.loads(json.dumps(draw.choice([*AWKWARD, draw.choice(list(holders(saved)))])))
        if isinstance(holder, list):
            holder.insert(draw.randint(0, len(holder)), other)
        else:
            holder[draw.choice([*holder, *holder, draw.choice(KEYS)])] = other
    content = bytearray(json.dumps(saved).encode())
    for _ in range(draw.choice([0, 0, 0, 1, 3])):
        at = draw.randrange(len(content))
        content[at : at + draw.randrange(2)] = draw.randbytes(draw.randrange(2))
    return bytes(content)


def alike(given, kept):
    try:
        return float(str(kept).replace(",", "")) == float(str(given).replace(",", ""))
    except ValueError:
        return "".join(str(given).lower().split()) == "".join(str(kept).lower().split())


def lost(given, kept, key=None):
    """Whatever the file said, beyond a blank or a default, that the page does not now hold in the same place."""
    if isinstance(given, dict | list):
        held = dict(members(kept)) if type(kept) is type(given) else {}
        if key == "box_12" and isinstance(kept, list) != isinstance(given, list):
            return []  # Codes are rows while one lacks its amount.
        return [one for name, member in members(given) for one in lost(member, held.get(name), name)]
    is_blank = not given or not str(given).strip() or (kept is None and (key, given) == ("has_ssn", True))
    return [] if is_blank or str(given) == str(kept) or alike(given, kept) else [(key, given, kept)]


def test_a_damaged_file_opens_whole_or_changes_nothing(page, site):
    page.add_init_script("window.confirm = () => true")
    open_calculator(page, site, "find_tax_savings")
    began, before, opened = time.monotonic(), None, 0
    first = random.randrange(10**9) if SECONDS else 0
    for seed in itertools.count(first):
        if time.monotonic() - began > SECONDS and seed >= first + 150:
            break
        content = damaged(random.Random(seed))
        said, kept, polluted = page.evaluate(OPEN, list(content))
        assert not polluted, seed
        if said == "Opened mine.json.":
            opened += 1
            if content.isascii():
                assert lost(json.loads(content)["household"], json.loads(kept or "{}").get("household")) == [], seed
        else:
            assert said.startswith(("mine.json is ", "mine.json holds ", "mine.json has ")), (seed, said)
            assert kept == before, seed
        before = kept
    print(f"household_file: {seed - first} files, of which {opened} opened")
    assert opened
