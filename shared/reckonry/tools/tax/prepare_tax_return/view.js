import { fill, html } from "../../../views/assets/dom.js";
import { dollars } from "../../../views/assets/format.js";
import { bars } from "../../../views/assets/meter.js";

// The lines that are open stay so as the figures change, each known by the lines through which it was reached.
const opened = new Set(["Form 1040"]);

// Its content is drawn when it is first opened, since each line holds all the lines behind it.
function fold(key, heading, content) {
  const body = html("div");
  const draw = () => body.firstChild || fill(body, content());
  if (opened.has(key)) draw();
  const ontoggle = ({ target }) => (target.open ? opened.add(key) && draw() : opened.delete(key));
  return html("details", { open: opened.has(key) && "", ontoggle }, html("summary", {}, heading), body);
}

function drawLine({ name, line, label, amount }, workings, within) {
  const heading = [line && html("small", {}, `${line} `), html("span", {}, label), " ", html("b", {}, typeof amount === "number" ? dollars(amount) : amount)];
  const [working, key] = [workings[name], `${within}/${line}${name}`];
  if (!working) return html("p", { class: "source" }, heading);
  return fold(key, heading, () => [
    working.rule && html("p", {}, working.rule),
    working.reads.length && html("div", {}, working.reads.map((read) => drawLine(read, workings, key))),
    /\d\)? |: /.test(working.arithmetic) && html("p", { class: "arithmetic" }, working.arithmetic.split("; ").join("\n")),
    working.citation && html("p", { class: "note" }, working.citation),
  ]);
}

function theReturn(lines, { working: workings, states }) {
  const forms = [...Map.groupBy(lines, ({ form }) => form), ...Object.entries(states)];
  return html("figure", { class: "working" }, html("figcaption", {}, "The return. Open any line to see how it is worked out."),
    forms.map(([form, own]) => fold(form, form, () => own.map((line) => drawLine(line, workings, form)))));
}

export const view = {
  pictures: ({ result: { federal, lines }, series }) => [
    bars("The tax, against what was paid", [
      { label: "Total tax", value: federal.total_tax, tone: "amber" },
      { label: "Payments and refundable credits", value: federal.total_payments, tone: "teal" },
    ]),
    series.working && theReturn(lines.filter(({ line }) => line), series),
  ],
};
