"""The Jinja environment. Every value is escaped in a page unless it is marked as HTML."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape
from markupsafe import Markup

from reckonry import CONTRACT_VERSION, foundry, links
from reckonry.toolkit.labels import label
from reckonry.toolkit.wording import SHORT_DISCLAIMER
from reckonry.web import assets, paths
from reckonry.web.deployment import Deployment

_FOUNDRY_PURPOSES = {
    foundry.DAY_COUNT: "The day a trade settles, and the exact fraction of a year accrued by then.",
    foundry.TIMESTAMPS: "Unix timestamps, in seconds or milliseconds, as UTC dates.",
    foundry.BASE64: "The text that a piece of base64 holds.",
    foundry.LINE_DIFF: "Which lines are only in one list, and which are in both.",
}


def _with_code(text: str) -> Markup:
    """Sets what stands between backticks as code."""
    parts = enumerate(text.split("`"))
    return Markup().join(Markup("<code>{}</code>").format(part) if at % 2 else part for at, part in parts)


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=select_autoescape(["html"]),
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.globals |= {
    "asset": assets.link,
    "contract_version": CONTRACT_VERSION,
    "foundry_purposes": _FOUNDRY_PURPOSES,
    "links": links,
    "paths": paths,
    "short_disclaimer": SHORT_DISCLAIMER,
}
_ENVIRONMENT.filters |= {
    "label": label,
    "grouped": "{:,}".format,
    "with_code": _with_code,
}
_ENVIRONMENT.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}


def render(template: str, site: Deployment, **values: object) -> str:
    return _ENVIRONMENT.get_template(template).render(site=site, **values)
