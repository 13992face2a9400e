"""The one renderer: a summary page, then the table, the sources and the disclaimer."""

from collections.abc import Sequence
from threading import Lock

from reckonry.reports.chart import draw_chart
from reckonry.reports.document import Content, Fact, Letterhead, Report
from reckonry.reports.palette import CAUTION, MUTED, RULE
from reckonry.reports.sheet import BODY, HEADING_HEIGHT, LEFT, QUIET, RIGHT, WIDTH, Sheet, Style
from reckonry.reports.table import draw_table
from reckonry.reports.typeface import STRONG

_TITLE = Style(24, STRONG)
_LEAD = Style(10.5, colour=MUTED)
_SECTION_GAP = 24
_CHART_HEIGHTS = (150, 290)
_COLUMN = (WIDTH - 28) / 2
_INPUT_ROW = 17
_BULLET_INDENT = 10
_BULLET_GAP = 4

# reportlab keeps a read position in each font while it embeds it, and the local gateway runs threads.
_one_at_a_time = Lock()


def render(report: Report, letterhead: Letterhead) -> bytes:
    """The same arguments give the same bytes."""
    with _one_at_a_time:
        sheet = Sheet(report, letterhead)
        _describe_file(sheet, report, letterhead)
        _summary(sheet, report)
        if report.content.inputs and report.content.chart:  # Together they fill the summary page.
            sheet.new_page()
        draw_table(sheet, report.content.table)
        for table in report.content.more_tables:
            sheet.y -= _SECTION_GAP
            draw_table(sheet, table)
        _small_print(sheet, report)
        return sheet.finish()


def _describe_file(sheet: Sheet, report: Report, letterhead: Letterhead) -> None:
    sheet.canvas.setTitle(report.content.title)
    sheet.canvas.setSubject(report.content.lead)
    sheet.canvas.setAuthor(letterhead.name)
    sheet.canvas.setCreator(letterhead.name)
    sheet.canvas.setDateFormatter(lambda *_: f"D:{report.prepared:%Y%m%d}")


def _summary(sheet: Sheet, report: Report) -> None:
    content = report.content
    sheet.paragraph(content.title, _TITLE)
    sheet.paragraph(content.lead, _LEAD)
    sheet.y -= 12
    _figures(sheet, content.figures)
    for warning in report.warnings:
        _warning(sheet, warning)
    sheet.y -= _SECTION_GAP
    bullets = [BODY.wrap(text, _COLUMN - _BULLET_INDENT) for text in content.assumptions]
    basis_height = HEADING_HEIGHT + max(
        len(content.inputs) * _INPUT_ROW, sum(len(lines) * BODY.leading + _BULLET_GAP for lines in bullets)
    )
    if content.chart:
        least, most = _CHART_HEIGHTS
        sheet.need(least)
        draw_chart(sheet, content.chart, min(max(sheet.room - basis_height - _SECTION_GAP, least), most))
        sheet.y -= _SECTION_GAP - 6
    if content.inputs:
        sheet.need(basis_height)
        _basis(sheet, content, bullets)


def _figures(sheet: Sheet, figures: Sequence[Fact]) -> None:
    """One card. The headline is larger, and all shrink together when they would not fit."""
    height, padding = 70, 16
    styles = [Style(22, STRONG, sheet.palette.strong), *[Style(13, STRONG)] * (len(figures) - 1)]
    room, scale = WIDTH - 2 * padding * len(figures), 1.0

    def needs() -> list[float]:
        return [max(QUIET.width(f.label), s.width(f.value) * scale) for f, s in zip(figures, styles, strict=True)]

    while sum(needs()) > room and scale > 0.1:
        scale -= 0.02
    spare = (room - sum(needs())) / len(figures)
    sheet.box(LEFT, sheet.y, WIDTH, height, sheet.palette.wash, radius=5)
    x = LEFT
    for figure, style, need in zip(figures, styles, needs(), strict=True):
        if x > LEFT:
            sheet.box(x, sheet.y - 15, 0.5, height - 30, RULE)
        sheet.text(x + padding, sheet.y - 23, figure.label, QUIET)
        sheet.text(x + padding, sheet.y - 51, figure.value, style._replace(size=style.size * scale))
        x += need + spare + 2 * padding
    sheet.y -= height


def _warning(sheet: Sheet, text: str) -> None:
    lines = BODY.wrap(text, WIDTH - 32)
    height = len(lines) * BODY.leading + 12
    sheet.y -= 6
    sheet.need(height)
    sheet.box(LEFT, sheet.y, WIDTH, height, CAUTION, radius=5)
    sheet.y -= 7
    sheet.lines(lines, BODY, LEFT + 16)
    sheet.y -= 5


def _basis(sheet: Sheet, content: Content, bullets: list[list[str]]) -> None:
    """Inputs and assumptions, side by side."""
    top, left_end, right_start = sheet.y, LEFT + _COLUMN, RIGHT - _COLUMN
    sheet.heading("Inputs")
    for label, value in content.inputs:
        baseline = sheet.y - BODY.size
        sheet.text(LEFT, baseline, label, QUIET)
        sheet.text(left_end, baseline, value, BODY.fitting(value, _COLUMN - QUIET.width(label) - 8), "right")
        sheet.rule(baseline - 5.5, LEFT, left_end)
        sheet.y -= _INPUT_ROW
    bottom, sheet.y = sheet.y, top
    sheet.heading("Assumptions", right_start)
    for lines in bullets:
        sheet.text(right_start, sheet.y - BODY.size, "•", BODY._replace(colour=sheet.palette.strong))
        sheet.lines(lines, BODY, right_start + _BULLET_INDENT)
        sheet.y -= _BULLET_GAP
    sheet.y = min(sheet.y, bottom) - _SECTION_GAP


def _small_print(sheet: Sheet, report: Report) -> None:
    link = QUIET._replace(colour=sheet.palette.strong)
    sheet.y -= _SECTION_GAP
    sheet.need(2 * HEADING_HEIGHT + 7 * BODY.leading + _SECTION_GAP)
    sheet.heading("Sources")
    for text, url in report.sources:
        sheet.need(4 * BODY.leading)
        sheet.paragraph(text, BODY)
        top = sheet.y
        sheet.paragraph(url, link)
        sheet.link(url, LEFT, sheet.y, min(LEFT + link.width(url), RIGHT), top)
        sheet.y -= 5
    sheet.y -= _SECTION_GAP - 10
    sheet.need(HEADING_HEIGHT + 3 * QUIET.leading)
    sheet.heading("Disclaimer")
    sheet.paragraph(report.disclaimer, QUIET)
