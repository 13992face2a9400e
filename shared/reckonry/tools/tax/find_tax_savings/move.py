"""How a move is declared, and what a declaration may look at."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import date
from decimal import Decimal
from typing import Literal, NamedTuple

from reckonry.engines.household import Person
from reckonry.engines.household.lots import Lot
from reckonry.engines.tax.federal.form_1040 import FederalReturn
from reckonry.engines.tax_savings.cliffs import Cliffs
from reckonry.engines.tax_savings.outlay import Outlay
from reckonry.law import Law
from reckonry.tools.household.documents import Document
from reckonry.tools.household.facts import Adult, HouseholdFacts
from reckonry.tools.household.read_retirement import is_old_enough_to_give
from reckonry.tools.tax.find_tax_savings.arguments import TaxSavings

Owner = Literal["filer", "spouse"]
Effect = Literal["saves", "defers", "pays_later", "avoids_penalty"]
Change = Callable[[HouseholdFacts, int], HouseholdFacts]
SHARED_BY_SPOUSES = "the family's HSA limit"
"""The one pool, other than cash, that two separate returns draw on."""


@dataclass(frozen=True, slots=True, eq=False)
class Move:
    """Something that a household may do, in any amount up to `most`. It is dropped once its deadline has passed."""

    name: str
    title: str
    action: str
    """A sentence, in which {amount} stands for the dollars, and {your} for "your" or "your spouse's"."""
    deadline: date
    most: Decimal
    change: Change
    _: KW_ONLY
    effect: Effect = "saves"
    owner: Owner | None = None
    """On the return that it changes."""
    ties_up_cash: bool = True
    is_a_gift: bool = False
    """Whether the amount leaves the household for good, and so counts against the saving."""
    shares: Mapping[str, Decimal] = field(default_factory=dict)
    """The dollars in each pool that other moves draw on too, such as a job's pay."""
    step: int = 1
    over: Callable[[FederalReturn], Decimal] | None = None
    """What a return shows to be past a limit that other moves can shift. The amount is cut by any rise in it."""
    fits: Callable[[Outlay, int], bool] | None = None
    """With this, the amount is the most that fits, not the one that saves most, and the move stands alone."""
    paid_back: Callable[[int], Decimal] | None = None
    """What later years' bills rise by, where that can be worked out."""
    seen_by_a_spouse: Change | None = None
    """Joining a plan at work ends the IRA deduction on a spouse's separate return too: IRC 219(g)(1), (3)(B)(iii)."""
    lots: Callable[[int], Iterable[Lot]] | None = None
    only_if: str = ""
    """A condition that the facts do not settle. It keeps the move out of the best set."""
    note: str = ""
    has_a_better_twin: bool = False
    """Whether another move does all that this one does, so that the best set need not try it."""

    @property
    def may_join_a_set(self) -> bool:
        return not (self.fits or self.only_if or self.has_a_better_twin)


class Filer(NamedTuple):
    """An adult on the return."""

    place: int
    owner: Owner
    facts: Adult
    person: Person


class Situation(NamedTuple):
    """One return as it stands."""

    asked: TaxSavings
    law: Law
    today: date
    facts: HouseholdFacts
    outlay: Outlay
    cliffs: Cliffs
    lots: Sequence[Lot]
    price: Callable[[HouseholdFacts], Outlay]

    @property
    def filed(self) -> FederalReturn:
        return self.outlay.filed

    @property
    def year_end(self) -> date:
        return date(self.law.year, 12, 31)

    @property
    def adults(self) -> list[Filer]:
        """One who has died can make no move."""
        people, spouse = self.outlay.bills.unit.people, self.facts.spouse
        adults = [Filer(0, "filer", self.facts.filer, people[0])]
        if spouse and people[1:] and not spouse.died_on:
            adults.append(Filer(1, "spouse", spouse, people[1]))
        return adults

    def ira_withdrawals(self, adult: Filer) -> list[tuple[int, Document]]:
        """The 1099-Rs out of which this adult could give to charity."""
        own = self.documents("1099-R", adult) if is_old_enough_to_give(self.law, adult.facts) else []
        return [(place, boxes) for place, boxes in own if boxes.get("ira", boxes.get("to_charity"))]

    def own_corporations(self, adult: Filer) -> list[tuple[int, Document]]:
        """The K-1s of the S corporations in which this adult works."""
        own = self.documents("K-1", adult)
        return [
            (place, boxes) for place, boxes in own if boxes["entity"] == "s_corporation" and not boxes.get("passive")
        ]

    def documents(self, form: str, adult: Filer) -> list[tuple[int, Document]]:
        """Each with its place, the largest box 1 first."""
        own = [
            (place, boxes)
            for place, boxes in enumerate(self.facts.documents or ())
            if boxes.form == form and boxes.get("owner", "filer") == adult.owner
        ]
        return sorted(own, key=lambda one: -one[1].amount("box_1"))


def always(_after: Outlay, _amount: int) -> bool:
    """The `fits` of a move that has one right amount."""
    return True
