"""Each request reader, with inputs to start from. Whatever it is sent, it must answer as documented, with no fault."""

import json
from base64 import b64encode
from contextlib import suppress
from datetime import date
from functools import cache
from io import StringIO
from pathlib import Path
from urllib.parse import urlencode

from authlib.oauth2 import OAuth2Error

from reckonry import foundry
from reckonry.aliases.short_routes import ALIASES
from reckonry.api import routes
from reckonry.api.foundry.paid_day_count import _from_header
from reckonry.api.oauth.registration import _redirect_uris
from reckonry.calendars.calendar import BadCalendar
from reckonry.calendars.closure_page import parse_closures
from reckonry.law import Law
from reckonry.library.rows import RowReader
from reckonry.local.batch.job import arguments_of
from reckonry.local.batch.sheet import UnreadableFile, read_rows
from reckonry.local.cli.stdio import _with_id_of
from reckonry.payments.terms import PaymentDeclined, requirements
from reckonry.toolkit.catalog import load_tool, tool_names
from reckonry.toolkit.errors import ToolError
from reckonry.toolkit.reading import read_arguments
from reckonry.tools.household.holdings import lots_of
from reckonry.tools.household.reading import read_household
from reckonry.tools.household.validation import validated
from scripts.baseline_calls import baseline_calls
from scripts.sample_events import tool_call
from tests.support.client import Client

CASES = Path(__file__).parents[1] / "cases"
LOTS = CASES.with_name("tools") / "household" / "lots"
CALCULATOR_PATHS = [path for path, function in routes.routes().items() if function in tool_names()]
TYPED_ARGUMENTS = [
    ("mortgage_monthly_payment", "principal"),
    ("mortgage_monthly_payment", "annual_rate_percent"),
    ("mortgage_monthly_payment", "term_years"),
    ("money_flow_map", "incomes"),
    ("estimate_health_subsidy", "ages"),
    ("estimate_health_subsidy", "state"),
    ("paycheck_net_pay", "filing_status"),
    ("paycheck_net_pay", "locality"),
]
SEARCHES = ("plan_lifetime", "find_tax_savings")  # Traced, one call takes seconds, and its message is like any other.
MODERN = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {"elicitation": {}},
}


def _answered(reply, *statuses):
    assert reply.status in statuses, reply.body[:300]
    if reply.body and "html" not in reply.headers["content-type"]:
        json.loads(reply.text)


def _routed(choices, data):
    """An input's first byte picks its route."""
    return choices[data[0] % len(choices) if data else 0], data[1:]


def _mcp(path, data):
    headers = {}
    with suppress(ValueError, LookupError, TypeError, RecursionError):  # A modern request gets in only if they match.
        message = json.loads(data)
        headers["mcp-protocol-version"] = str(message["params"]["_meta"][next(iter(MODERN))])
        headers["mcp-method"] = str(message["method"])
        headers["mcp-name"] = str(message["params"]["name"])
    sendable = {name: value for name, value in headers.items() if value.isascii()}
    _answered(Client().post(path, data, sendable), 200, 202, 400, 404, 413)


def calculator_rest(data):
    _answered(Client().post(*_routed(CALCULATOR_PATHS, data)), 200, 400, 413)


def calculator_mcp(data):
    if b"generate_report" not in data:  # It needs a store.
        _mcp("/mcp", data)


def foundry_mcp(data):
    _mcp("/foundry/mcp", data)


def foundry_http(data):
    slug, rest = _routed(foundry.SLUGS, data)
    _answered(Client().post(f"/api/{slug}", rest), 200, 422)
    _answered(Client().get(f"/api/{slug}?{rest.decode(errors='replace')}"), 200, 422)
    _answered(Client().post(f"/{slug}/", rest, {"content-type": "application/x-www-form-urlencoded"}), 200, 400, 422)


def payment_and_calendar(data):
    with suppress(PaymentDeclined):
        _from_header(b64encode(data).decode())
    with suppress(BadCalendar):
        parse_closures(data.decode(errors="replace"))


def pasted_table(data):
    text = data.decode(errors="replace")
    _answered(Client().rest("plan_debt_payoff", {"debts": text, "monthly_budget": 700}), 200, 400, 413)
    _answered(Client().rest("measure_investment_return", {"flows": text}), 200, 400, 413)


def typed_value(data):
    """One argument of each shape, as text."""
    (tool, name), text = _routed(TYPED_ARGUMENTS, data)
    _answered(Client().rest(tool, load_tool(tool).example | {name: text.decode(errors="replace")}), 200, 400, 413)


def connection(data):
    """What a host sends around its calls: the listing's query, an unread stdio line and a registration."""
    _answered(Client().rpc("initialize", path=f"/mcp?{data.decode(errors='replace')}"), 200, 400)
    json.loads(_with_id_of(data, b'{"jsonrpc":"2.0","id":null}'))
    with suppress(OAuth2Error):
        _redirect_uris({"redirect_uris": [data.decode(errors="replace")]})


def earnings_record(data):
    record = {"birth_year": 1970, "annual_salary": 60000, "earnings_history": data.decode(errors="replace")}
    _answered(Client().rest("evaluate_claiming_age", record), 200, 400)


def tax_return(data):
    _answered(Client().post(routes.calculate_path("prepare-tax-return"), data), 200, 400, 413)


def broker_file(data):
    """Lots that were sold, and lots that are held. It stops short of their tax, which traced is most of the time."""
    text, filer = data.decode(errors="replace"), {"filer": {"birth_year": 1980}}
    with suppress(ToolError):
        read_household(validated(filer | {"documents": [{"form": "1099-B", "rows": text}]}), Law(2026), as_filed=True)
    with suppress(ToolError):
        selling = read_arguments(load_tool("estimate_sale_tax"), {"household": filer, "lots": text}, 2027)
        lots_of(selling.lots or (), date(2027, 1, 15), "lots")


def batch_file(data):
    reader = RowReader("plan_debt_payoff", ("name",))
    with suppress(UnreadableFile):
        for row in read_rows(StringIO(data.decode(errors="replace"), newline=""), reader, ("name",)):
            with suppress(ToolError):
                arguments_of(row, reader)


@cache
def seeds():
    calls = [(name, load_tool(name).example) for name in tool_names()]
    calls += [(file.stem, case["arguments"]) for file in CASES.glob("*.json") for case in json.loads(file.read_text())]
    posts = [(routes.calculate_path(name.replace("_", "-")), arguments) for name, arguments in calls]
    posts += [(call["path"], call["body"]) for name, call in baseline_calls().items() if name.split()[-1] in ALIASES]
    authorization = {"from": "0x" + "a" * 40, "to": "0x" + "b" * 40, "nonce": "0x" + "c" * 64}
    authorization |= {"value": "10000", "validAfter": "0", "validBefore": "9"}
    signed = {"signature": "0xab", "authorization": authorization}
    return {
        calculator_rest: [bytes([CALCULATOR_PATHS.index(path)]) + _json(body) for path, body in posts],
        calculator_mcp: _messages(call for call in calls if call[0] not in SEARCHES),
        foundry_mcp: _messages(foundry.EXAMPLES.items()),
        foundry_http: [
            bytes([foundry.SLUGS.index(slug)]) + encoded
            for slug, given in foundry.EXAMPLES.items()
            for encoded in (_json(given), urlencode(given).encode())
        ],
        tax_return: [_json(arguments) for name, arguments in calls if name == "prepare_tax_return"],
        broker_file: [
            b"Gains\n\nSymbol,Date Acquired,Date Sold,Proceeds,Cost Basis\n"
            b"ABC,1/2/2020,3/4/2026,$900,400\nTotal,,,900,400\n",
            *(file.read_bytes() for file in sorted(LOTS.glob("*.csv"))),
        ],
        batch_file: [
            b'Book\n\nid;name;Monthly budget;debts.0.balance;debts.0.annual_rate_percent\n1;A;"$700";6000;24%\n',
            b'{"id": 1, "monthly_budget": 700, "debts": [{"balance": 6000}]}\n',
        ],
        typed_value: [
            b"\0($300,000.50)",
            b"\0001.5 million",
            b"\0016.5%",
            b"\00230 years",
            b'\3[{"label": "Pay", "amount": "5k a month"}]',
            b"\00440, 38 and 9",
            b"\5New York",
            b"\6MFJ",
            b"\7Yonkers",
        ],
        connection: [
            b"tools=tax,home&schemas=plain",
            b'{"jsonrpc":"2.0","id":7,"x":1,"id":"a"}',
            b"https://[::1]:8/a?b",
        ],
        pasted_table: [
            b'Debts\n\nName,Balance,APR,Minimum\nVisa,"$6,000",24%,150\nTotal,6000,,150\n',
            b'Date;Amount\r\n1/15/2025;-10000\r\n"March 3, 2026";(500)\r\n2027-01-01;12100\r\n',
        ],
        earnings_record: [
            b"Work Year\tTaxed Social Security Earnings\n2026\tNot yet recorded\n2025\t$61,000\n",
            b"2025\n$61,000\n$61,000\n1991-2000 $0 $0\n2024 $500 $500\n",
            b'<osss:EarningsRecord><osss:Earnings startYear="2025" endYear="2025">'
            b"<osss:FicaEarnings>61000</osss:FicaEarnings></osss:Earnings></osss:EarningsRecord>",
        ],
        payment_and_calendar: [
            _json({"x402Version": 2, "accepted": requirements(), "payload": signed}),
            b"<h2>2027</h2><table><tr><td>New Year's Day</td><td>Friday, January 1</td></tr></table>",
        ],
    }


def _messages(calls):
    messages = [tool_call(name, arguments) for name, arguments in calls]
    first = messages[0]["params"]
    answers = {"missing_inputs": {"action": "accept", "content": first["arguments"]}}
    others = {
        "initialize": {"protocolVersion": "2025-11-25"},
        "server/discover": {"_meta": MODERN},
        "tools/call": {**first, "arguments": {}, "_meta": MODERN, "inputResponses": answers, "requestState": "e30="},
        "resources/read": {"uri": "dc://irs/limits/diff/2026..2027"},
        "prompts/get": {"name": "home-affordability-review", "arguments": {"annual_income": "90000"}},
    }
    messages += [{"jsonrpc": "2.0", "id": "a", "method": method, "params": given} for method, given in others.items()]
    return list(map(_json, messages))


def _json(value):
    return json.dumps(value).encode()
