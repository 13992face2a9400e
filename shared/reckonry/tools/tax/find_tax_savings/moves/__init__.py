"""Every move, declared by a function that yields it for those who may make it."""

from reckonry.tools.tax.find_tax_savings.move import Move, Situation
from reckonry.tools.tax.find_tax_savings.moves import at_work, claims, deposits, giving, investing, owners

# The search fills them in this order, so those that usually save most on a dollar come first.
_DECLARATIONS = (
    deposits.take_back_excess,
    at_work.payroll_hsa,
    at_work.care_account,
    deposits.hsa,
    giving.from_an_ira,
    investing.harvest_losses,
    at_work.workplace_plan,
    deposits.traditional_ira,
    owners.sole_proprietors_plans,
    owners.corporations_plan,
    deposits.roth_ira,
    deposits.college_savings,
    giving.bunch_gifts,
    giving.give_shares,
    investing.roth_conversion,
    investing.harvest_gains,
    claims.avoid_the_penalty,
    claims.care_credit,
    claims.education_credit,
    claims.renters_credit,
)


def open_moves(now: Situation) -> list[Move]:
    return [move for declare in _DECLARATIONS for move in declare(now) if move.most >= 1 and move.deadline >= now.today]
