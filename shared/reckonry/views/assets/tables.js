import { valueAt } from "./arguments.js";
import { fill, html } from "./dom.js";
import { count, dollars, money, percent, plain, withDayNames } from "./format.js";
import { capitalised } from "./words.js";

const UNIT_MARKS = { money: " ($)", percent: " (%)" };
const LONGEST_UNBROKEN = 18;
const LONGEST_IN_A_COLUMN = 45;
const MOST_ROWS_TURNED = 3;
const LOWER_CASE_WORD = /^[a-z]+\b(?![_.])/;

const monthName = new Intl.DateTimeFormat("en-US", { month: "long", year: "numeric", timeZone: "UTC" }).format;
const asText = (value) => (typeof value === "boolean" ? (value ? "Yes" : "No") : [value].flat().join(", "));

// A spreadsheet would run text that starts like a formula, so such text is given a leading apostrophe.
function csvCell(value) {
  if (typeof value === "number") return value;
  const text = asText(value ?? "").replace(/^(?=\s*[=+\-@]|[\t\r])/, "'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function csvOf(columns, rows) {
  const headings = columns.map(({ label, unit }) => label + (UNIT_MARKS[unit] ?? ""));
  return `\ufeff${[headings, ...rows].map((row) => `${row.map(csvCell).join(",")}\r\n`).join("")}`;
}

// How narrow a table can be set: the longest word of each column, and a gap.
function lettersAcross(rows) {
  const longestWord = (at) => rows.reduce((most, row) => Math.max(most, ...row[at].split(" ").map(({ length }) => length)), 0);
  return rows[0].reduce((sum, _, at) => sum + longestWord(at) + 1.5, 0);
}

function writerFor(unit, values) {
  const write = { money: values.some((value) => value % 1) ? money : dollars, percent, number: plain }[unit] ?? asText;
  if (unit === "month") return (value) => monthName(new Date(value));
  return (value) => (typeof value === "number" ? write(value) : withDayNames(asText(value)));
}

// Each column that holds anything, with its cells as they are read.
function written(columns, rows) {
  return columns.flatMap(({ label, unit }, at) => {
    const values = rows.map((row) => row[at]);
    const write = writerFor(unit, values);
    const cells = values.map((value) => (value == null ? "" : write(value)).replace(LOWER_CASE_WORD, capitalised));
    const longest = cells.reduce((most, { length }) => Math.max(most, length), 0);
    return longest || !at ? { label, cells, longest, side: unit !== "text" && at ? "right" : longest > LONGEST_UNBROKEN ? "long" : "short" } : [];
  });
}

// A few rows of many figures are compared more easily, and fit, with a column for each.
function turned([names, ...figures]) {
  return [{ label: names.label, side: "long", cells: figures.map(({ label }) => label) },
    ...names.cells.map((label, at) => ({ label, side: "right", cells: figures.map(({ cells }) => cells[at]) }))];
}

// Sentences that follow a row's figures stand beneath them, where they have the table's whole width.
function drawRows(title, allColumns) {
  const lastFigure = allColumns.findLastIndex(({ side }) => side === "right");
  const prose = allColumns.filter(({ longest }, at) => lastFigure > 0 && at > lastFigure && longest > LONGEST_IN_A_COLUMN);
  const rest = allColumns.filter((column) => !prose.includes(column));
  const isWide = !prose.length && rest[0].cells.length <= MOST_ROWS_TURNED && rest.length > rest[0].cells.length + 3;
  const columns = isWide ? turned(rest) : rest;
  const rows = columns[0].cells.map((_, row) => columns.map(({ cells }) => cells[row] || "—"));
  const beneath = (row) => prose.filter(({ cells }) => cells[row]).map(({ label, cells }) =>
    html("tr", { class: "beneath" }, html("td", { colspan: columns.length }, html("p", {}, html("b", {}, `${label}: `), cells[row]))));
  const holder = html("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": title }, html("table", { class: isWide && "turned" },
    html("thead", {}, html("tr", {}, columns.map(({ label, side }) => html("th", { scope: "col", class: side }, label)))),
    html("tbody", {}, rows.map((cells, row) => [
      html("tr", {}, cells.map((text, at) => html(at ? "td" : "th", { scope: !at && "row", class: columns[at].side }, text))), beneath(row)]))));
  holder.style.setProperty("--letters", lettersAcross([columns.map(({ label }) => label), ...rows]));
  return holder;
}

// Each table is folded, and drawn when it is opened. `opened` holds the titles of those that are, across scenarios.
export function drawTables({ summary, result }, opened, download) {
  return summary.tables.map(({ title, path, columns }) => {
    const rows = (valueAt(result, path) ?? []).map((row) => columns.map(({ key }) => valueAt(row, key)));
    const name = `${title.toLowerCase().replace(/[^a-z\d]+/g, "-").replace(/^-|-$/g, "")}.csv`;
    const body = html("div");
    const draw = () => body.firstChild || fill(body, drawRows(title, written(columns, rows)),
      download && html("button", { type: "button", class: "export", onclick: () => download(name, "text/csv", csvOf(columns, rows)) }, "Download CSV"));
    if (opened.has(title)) draw();
    const ontoggle = ({ target }) => (target.open ? opened.add(title) && draw() : opened.delete(title));
    return rows.length && html("details", { class: "fold", open: opened.has(title) && "", ontoggle },
      html("summary", {}, title, html("span", { class: "note" }, ` · ${count(rows.length, "row")}`)), body);
  });
}
