"""How a tool asks a person for its arguments: `FORM`, in the `form.py` of its folder.

Only pages and views read it, so a call never imports it. A field names its argument by a path with dots, such as
`refinance.term_years`. The schema supplies the rest: the kind of box, its unit, its default and its limits.
"""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from reckonry.units.months import MONTH_NAMES

Value = str | int | bool
MONTHS = dict(enumerate(MONTH_NAMES, 1))
"""The choices of an argument that is a month."""


class When:
    """Holds while the argument at `path` is one of `values`, or, with no values, while it is filled in and not 0 or no.

    `path` may also be the `name` of an `Either`, whose values are its options' labels.
    """

    negated = False

    def __init__(self, path: str, *values: Value) -> None:
        self.path, self.values = path, values


class Unless(When):
    """Holds while the same `When` would not."""

    negated = True


Conditions = When | Sequence[When]
"""All of them must hold. What they hide is neither shown nor sent."""


@dataclass(frozen=True, slots=True)
class Slider:
    """Turns its field beside the answer. It widens to take in the value, and is shown only if the answer used it."""

    low: float | str
    """A number, or the path of one in the envelope, such as `result.age_in_rule_year`."""
    high: float | str
    step: float | None = None
    """A round step is chosen if there is none. Keep to about 60 stops, which one call can fetch."""
    _: KW_ONLY
    label: str = ""
    """Where the field's own is longer than about 20 letters."""
    when: Conditions = ()
    """For a field that applies, but moves no figure unless this holds."""


@dataclass(frozen=True, slots=True)
class Ask:
    """One argument: a number, text, a yes or no, one choice, several choices, or numbers parted by spaces."""

    path: str
    label: str
    hint: str = ""
    _: KW_ONLY
    choices: Mapping[Any, str] | None = None
    """A person's name for each value that is offered, in order."""
    blank: str = ""
    """What leaving it empty means, where the schema has no default to show: "This year". "No" or "Yes" makes a
    tick box, and the name of a choice has that one stand chosen."""
    unit: Literal["$", "%", ""] | None = None
    """Where the schema does not tell."""
    slider: Slider | None = None
    box: str = ""
    """Its number on a paper form."""
    when: Conditions = ()
    stays_if_filled: bool = False
    """Whatever `when` says, where hiding its value would change the answer unseen."""


@dataclass(frozen=True, slots=True)
class Paste:
    """A large box, with a button that fills it from a file. The argument gets the text as it stands."""

    path: str
    label: str
    hint: str = ""
    _: KW_ONLY
    sample: str = ""
    """A few lines in the expected form, shown while the box is empty."""
    accept: str = ".csv,.tsv,.txt"
    when: Conditions = ()


@dataclass(frozen=True, slots=True)
class Sheet:
    """One of several kinds of row, such as a W-2 among documents."""

    name: str
    """The value of the schema's discriminator."""
    title: str
    fields: Sequence["Part"]
    common: bool = False
    """Whether it is offered before the fold of the rest."""


@dataclass(frozen=True, slots=True)
class Rows:
    """A list of objects. The paths of its fields, and first of all those of their conditions, start from the row."""

    path: str
    label: str
    noun: str
    """One row, in lower case: "debt" gives "Add a debt" and "Debt 2"."""
    fields: Sequence["Part"]
    _: KW_ONLY
    hint: str = ""
    sheets: Sequence[Sheet] = ()
    """In place of `fields`, where rows are of several kinds."""
    opens_with: int = 0
    """How many rows stand ready while there are fewer."""
    inherits: str = ""
    """A field that these rows replace. The first row that is added starts with its value."""
    box: str = ""
    when: Conditions = ()


@dataclass(frozen=True, slots=True)
class Paper:
    """Fields in the boxes of a paper form, two to a line."""

    boxes: Mapping[str, Sequence["Part"]]
    lines: Sequence[Sequence[str]]
    """The keys of the boxes on each. A box alone fills its line, and one that is repeated runs down."""
    _: KW_ONLY
    hint: str = ""
    when: Conditions = ()


@dataclass(frozen=True, slots=True)
class Nested:
    """An object with an editor of its own, which is the household. Its fields' paths start from it."""

    path: str
    label: str
    fields: Sequence["Part"]
    _: KW_ONLY
    hint: str = ""
    when: Conditions = ()


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    fields: Sequence["Part"] = ()
    _: KW_ONLY
    sets: Mapping[str, Any] = field(default_factory=dict)
    """Arguments that choosing it supplies, by path."""


@dataclass(frozen=True, slots=True)
class Either:
    """A plain choice between ways to answer, such as dollars or percent. Only the chosen option's fields count."""

    label: str
    options: Sequence[Option]
    _: KW_ONLY
    hint: str = ""
    name: str = ""
    """For a condition elsewhere to refer to."""
    may_be_empty: bool = False
    """Whether an option with empty boxes means what the others would. If not, the page asks for its boxes."""
    when: Conditions = ()


@dataclass(frozen=True, slots=True)
class Group:
    title: str
    fields: Sequence["Part"]
    _: KW_ONLY
    hint: str = ""
    folded: bool = False
    """For what few people need. It opens by itself when it holds a value."""
    when: Conditions = ()


Part = Ask | Paste | Rows | Either | Group | Paper | Nested


@dataclass(frozen=True, slots=True)
class Form:
    question: str
    """As a person would ask it, for the home page: "How big should my emergency fund be?"."""
    groups: Sequence[Group]
    _: KW_ONLY
    example: Mapping[str, Any] | None = None
    """What the page opens on, where the tool's own example has more than most people need."""
    omitted: Sequence[str] = ()
    """The paths of arguments that only a program would want. Every other but `household` needs a field."""
    private: Sequence[str] = ()
    """Arguments that are kept out of the page's address, as the household and all pasted text are."""
    answers_as_typed: bool = False
    """Whether the page calculates after each edit, without being asked."""
    related: Sequence[str] = ()
    """The tools that a person is likely to want next."""
