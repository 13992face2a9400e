"""The federal tax on gifts and estates, which states have one of their own, and when a gift to a 529 plan counts."""

from collections.abc import Mapping
from decimal import Decimal

from reckonry.law.families import IRS
from reckonry.law.table import Table
from reckonry.law.topic import Read, Topic


class GiftAndEstateTax(Table):
    annual_exclusion: Decimal
    noncitizen_spouse_exclusion: Decimal
    exemption: Decimal
    rate_percent: Decimal
    education_spread_years: int


class StateDeathTaxes(Table):
    estate_tax_over: Mapping[str, Decimal]
    estate_tax_over_federal_exemption: tuple[str, ...]
    inheritance_tax: tuple[str, ...]
    heirs_pay: Mapping[str, str]
    """For each of those states, its rates in a sentence."""


class State529Deadlines(Table):
    counted_until_filing: tuple[str, ...]


class Gifts(Topic):
    family = IRS
    file = "gifts"

    gift_and_estate_tax = Read(GiftAndEstateTax)
    state_death_taxes = Read(StateDeathTaxes)
    state_529_deadlines = Read(State529Deadlines)
