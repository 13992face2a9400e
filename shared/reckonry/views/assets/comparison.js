import { leavesOf } from "./arguments.js";
import { html } from "./dom.js";
import { dollars, plain } from "./format.js";
import { capitalised } from "./words.js";

const MOST_INPUTS = 12;
const AMOUNT_AND_UNIT = /^([-−+]?)(\$?)([\d,]*\.?\d+)(%?)(| \D*)$/;

// Only amounts and percents are subtracted, and only where the same words follow both.
function change(...values) {
  const [before, after] = values.map((value) => AMOUNT_AND_UNIT.exec(value ?? ""));
  if (!before || !after || !(after[2] || after[4]) || [2, 4, 5].some((part) => before[part] !== after[part])) return undefined;
  const hundredths = (parts) => Math.round(Number(parts[3].replaceAll(",", "")) * (/[-−]/.test(parts[1]) ? -100 : 100));
  const size = (hundredths(after) - hundredths(before)) / 100;
  const written = after[2] ? dollars(Math.abs(size)) : `${plain(Math.abs(size))} point${Math.abs(size) === 1 ? "" : "s"}`;
  return size ? `${size < 0 ? "−" : "+"}${written}` : undefined;
}

// Each name that either side has, in order, with its value on each.
const sideBySide = (before, after) => [...new Set([...after.keys(), ...before.keys()])].map((name) => [name, before.get(name), after.get(name)]);

// An offer that is named by its pay is still the same offer when that changes.
const withoutAmounts = (label) => capitalised(label.replace(/^(The )?\$[\d,.]+ /, ""));

// A label that stands twice could pair the wrong two figures.
function figuresOf({ summary }) {
  const byLabel = Map.groupBy([summary.headline, ...summary.figures], ({ label }) => withoutAmounts(label));
  return new Map([...byLabel].filter(([, same]) => same.length === 1 && !same[0].value.includes("://")).map(([label, [{ value }]]) => [label, value]));
}

// What someone gave on either side, where the two differ. A default that merely followed is not listed.
function changedInputs(pinned, current, describe) {
  const given = new Set([pinned, current].flatMap((one) => [...leavesOf(one.given).keys()]));
  return sideBySide(leavesOf(pinned.inputs), leavesOf(current.inputs))
    .filter(([path, before, after]) => given.has(path) && String(before) !== String(after))
    .map(([path, ...values]) => [describe.label(path), ...values.map((value) => (value == null ? undefined : describe.value(path, value)))]);
}

const rowsUnder = (title, rows) => rows.length && html("tbody", {},
  html("tr", { class: "section" }, html("th", { scope: "rowgroup", colspan: 3 }, title)),
  rows.map(([label, before, after]) => html("tr", {}, html("th", { scope: "row" }, label), html("td", {}, before ?? "—"),
    html("td", {}, after ?? "—", change(before, after) && html("small", {}, change(before, after))))));

// A line to stand by the headline and, once the answer differs from the pinned one, a table of what does.
export function compared(pinned, current, describe) {
  const inputs = changedInputs(pinned, current, describe);
  if (!inputs.length) return { line: html("p", { class: "pinned" }, "Pinned. Change any figure to compare.") };
  const [before, after] = [pinned.summary.headline, current.summary.headline];
  const difference = withoutAmounts(before.label) === withoutAmounts(after.label) && change(before.value, after.value);
  const figures = sideBySide(figuresOf(pinned), figuresOf(current)).filter(([, one, other]) => one !== other);
  return {
    line: html("p", { class: "pinned" }, difference ? [html("b", {}, difference), " against the pinned "] : `Pinned · ${before.label}: `, before.value),
    table: html("table", { class: "statement comparison" },
      html("thead", {}, html("tr", {}, ["Compared", "Pinned", "Now"].map((text) => html("th", { scope: "col" }, text)))),
      rowsUnder(inputs.length > MOST_INPUTS ? `What you changed: ${MOST_INPUTS} of ${inputs.length}` : "What you changed", inputs.slice(0, MOST_INPUTS)),
      rowsUnder("What that changes", figures)),
  };
}
