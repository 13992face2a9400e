import { leavesOf, valueAt } from "../../views/assets/arguments.js";
import { html } from "../../views/assets/dom.js";
import { saveFile } from "./save.js";

const pairList = (title, pairs) => pairs.length && [
  html("h3", {}, title),
  html("dl", { class: "pairs" }, pairs.map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value)))),
];

// Only what the form asks about is listed, and a zero or a no only if the answer remarks on it.
function assumed({ result, inputs, defaulted_inputs }, fields, { words, describe }) {
  return defaulted_inputs.flatMap((path) => {
    const [field, value, note] = [fields.find((part) => part.path === path), valueAt(inputs, path), result.assumptions?.[path]?.note];
    if (!field || (!note && (!value || value.length === 0)) || field.kind === "rows") return [];
    const chosen = field.choices?.find(([one]) => one === value)?.[1];
    return [[field.label, [chosen ?? describe.value(path, value), note && words.spoken(note)].filter(Boolean).join(". ")]];
  });
}

function sources({ provenance }) {
  const bySource = Map.groupBy(provenance, ({ source, status }) => `${source} ${status}`);
  return provenance.length && [html("h3", {}, "Sources"), html("ul", { class: "sources" }, [...bySource.values()].map((entries) => {
    const [{ source, status, url, table }] = entries;
    return html("li", {}, html("a", { href: table ? `${url}#${table}` : url }, source), status !== "published" && ` (${status.replaceAll("_", " ")})`);
  }))];
}

export function particulars(scenario, fields, { words, describe }) {
  const { given, series, ...envelope } = scenario;
  const download = () => saveFile("answer.json", "application/json", JSON.stringify(envelope, null, 2));
  return [
    html("div", { class: "on-paper" }, pairList("Figures given", [...leavesOf(given)].map(([path, value]) => [describe.label(path), describe.value(path, value)]).filter(([, value]) => value))),
    pairList("Assumed, where you gave nothing", assumed(scenario, fields, { words, describe })),
    sources(scenario),
    html("p", { class: "small" }, html("a", { href: scenario.methodology.url }, "The method"), " gives each formula, and what is left out. ",
      html("button", { type: "button", class: "link", onclick: download }, "Download every figure as JSON")),
  ];
}
