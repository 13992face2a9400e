import { toned } from "./chart.js";
import { html } from "./dom.js";
import { dollars, money, roughPercent } from "./format.js";
import { swatch } from "./plot.js";

// Each part is a tone and an amount, out of the whole.
function track(parts, whole) {
  return html("div", { class: "track" }, parts.filter(([, amount]) => amount > 0).map(([tone, amount]) => {
    const segment = html("i", { class: tone });
    segment.style.width = `${Math.min(100, (100 * amount) / whole)}%`;
    return segment;
  }));
}

export const meter = (label, value, parts, whole, note) => html("div", { class: "meter" },
  html("p", {}, html("span", {}, label), html("b", {}, value)), track(parts, whole), note && html("div", { class: "note" }, note));

export const meters = (...rows) => html("div", { class: "meters" }, rows);

// Cents are shown for a payment or a bill, and would be noise beside a year's pay.
const writerFor = (parts) => (parts.some(({ value }) => value % 1) && parts.every(({ value }) => Math.abs(value) < 1e4) ? money : (value) => dollars(Math.round(value)));

// Amounts side by side. A loss is drawn by its size, in red.
export function bars(title, allRows) {
  const rows = allRows.filter(Boolean);
  const [longest, write] = [Math.max(...rows.map(({ value }) => Math.abs(value))), writerFor(rows)];
  return rows.length && html("figure", { class: "compact" }, html("figcaption", {}, title), meters(rows.map(({ label, value, tone = "blue", text }) =>
    meter(label, text ?? write(value), [[value < 0 ? "red" : tone, Math.abs(value)]], longest))));
}

// One amount, split into its parts.
export function breakdown(title, allParts) {
  const parts = toned(allParts.filter(Boolean)).filter(({ value }) => value > 0);
  const [whole, write] = [parts.reduce((sum, { value }) => sum + value, 0), writerFor(parts)];
  return parts.length && html("figure", { class: "breakdown" }, html("figcaption", {}, title),
    track(parts.map(({ tone, value }) => [tone, value]), whole),
    html("ul", {}, parts.map(({ label, value, tone }) => html("li", {}, swatch({ tone, solid: true }), html("span", {}, label),
      html("b", {}, write(value)), html("span", { class: "note" }, roughPercent((100 * value) / whole))))));
}
