"""What a batch does with each row in this process, or in one of its workers."""

from datetime import datetime
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from reckonry.library.calling import answer_of
from reckonry.library.records import Layout, Record, record_of
from reckonry.library.rows import RowReader
from reckonry.local.batch.files import replacing
from reckonry.local.batch.output import Packed, pack
from reckonry.local.batch.sheet import Row
from reckonry.toolkit.errors import InvalidInput
from reckonry.toolkit.tool import Call

if TYPE_CHECKING:
    from reckonry.local.cli.offline_report import OfflineReport

Task = tuple[Row, Path | None]
"""A row, and where its report goes."""


class Job(NamedTuple):
    name: str
    keep: tuple[str, ...]
    columns: tuple[str, ...]
    now: datetime
    base_url: str
    report: "OfflineReport | None" = None

    def run(self, tasks: list[Task]) -> Packed:
        reader, layout = self.parts()
        return pack(
            [record_of(reader.kept(row.cells), partial(self._figures, row, pdf, reader, layout)) for row, pdf in tasks]
        )

    def parts(self) -> tuple[RowReader, Layout]:
        return _parts(self.name, self.keep, self.columns)

    def _figures(self, row: Row, pdf: Path | None, reader: RowReader, layout: Layout) -> Record:
        call = Call(self.now, self.base_url, wanted=None if pdf else layout.wanted)
        answer = answer_of(self.name, arguments_of(row, reader), call)
        figures = layout.flatten(answer.envelope)
        if not (self.report and pdf):
            return figures
        try:
            drawn = self.report.draw(answer, self.now)
            with replacing(pdf) as file:
                file.write(drawn)
        except OSError as error:
            raise InvalidInput(None, f"{pdf.name} cannot be written: {error.strerror}.") from None
        return {"pdf": pdf.name, **figures}


def arguments_of(row: Row, reader: RowReader) -> dict[str, object]:
    if row.fault:
        raise InvalidInput(None, f"Line {row.line} cannot be read. {row.fault}")
    return reader.arguments(row.cells)


@cache
def _parts(name: str, keep: tuple[str, ...], columns: tuple[str, ...]) -> tuple[RowReader, Layout]:
    return RowReader(name, keep), Layout(name, columns)
