import { fill, html } from "../../views/assets/dom.js";
import { plain } from "../../views/assets/format.js";

const MOST_FILE_BYTES = 1_000_000;
const MOST_LETTERS_ON_BUTTONS = 36;
let lastId = 0;

export const newId = () => `field-${++lastId}`;
export const hintOf = ({ hint }) => hint && html("small", { id: newId() }, hint);
export const firstControl = (node) => [...node.querySelectorAll("input, select, textarea, button")].find((one) => !one.closest("[hidden]"));
export const announce = (changed) => changed.dispatchEvent(new Event("input", { bubbles: true }));
// A box of a paper form shows its number as the paper does, and is read out as "Box 1".
export const captionOf = ({ box, label }) => [box && html("b", {}, html("span", { class: "unseen" }, "Box "), `${box} `), label];
export const placeAmong = (choices, value) =>
  choices.findIndex((names) => names.some((name) => String(name).toLowerCase() === String(value).trim().toLowerCase()));

function labelled(part, control, entry = control) {
  const hint = hintOf(part);
  control.id = newId();
  control.name = part.path;
  if (hint) control.setAttribute("aria-describedby", hint.id);
  return html("div", { class: `field ${part.kind}` }, html("label", { for: control.id }, captionOf(part)), entry, hint);
}

const grouped = (part, body) => html("fieldset", { class: `field ${part.kind}` }, html("legend", {}, captionOf(part)), body, hintOf(part));

// Every control gives node, read() and write(value). Blank is undefined, and text is passed on as it was typed.
function textBox(part) {
  const written = (value) => (typeof value === "number" && part.unit ? plain(value) : [value ?? ""].flat().join(", ").replace(/[\r\n]+/g, " "));
  const box = html("input", { placeholder: part.blank || written(part.usual), inputmode: part.kind === "number" && !part.signed && "decimal" });
  return {
    node: labelled(part, box, html("span", { class: "entry", "data-unit": part.unit }, box)),
    box,
    read: () => box.value.trim() || undefined,
    write: (value) => (box.value = written(value)),
  };
}

// A comma parts entries only where it cannot be a thousands separator.
function listBox(part) {
  const control = textBox(part);
  return { ...control, read: () => control.read()?.split(/[;&\s]+|\band\b|,(?!\d{3}(?!\d))/).filter(Boolean) };
}

// Spreadsheets save UTF-8, UTF-16 with a byte order mark, or Windows-1252.
function decode(bytes) {
  const [first, second] = new Uint8Array(bytes);
  try {
    return new TextDecoder({ 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[first * 256 + second] ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

// `use` gets a file's name and text, and throws what is wrong with it, in words that follow the name.
export function fileButton(label, accept, outcome, use) {
  const chooser = html("input", {
    type: "file", accept, hidden: true,
    oninput: (event) => event.stopPropagation(),
    async onchange() {
      const [file] = chooser.files;
      try {
        if (file.size > MOST_FILE_BYTES) throw Error("is over 1 MB, which is the most.");
        use(file.name, decode(await file.arrayBuffer()));
      } catch ({ message }) {
        fill(outcome, `${file.name} ${message}`);
      }
      chooser.value = "";
    },
  });
  return [html("button", { type: "button", onclick: () => chooser.click() }, label), chooser];
}

function pasteBox(part) {
  const box = html("textarea", { rows: 7, placeholder: part.sample, spellcheck: "false" });
  const outcome = html("small", { role: "status" });
  const upload = html("p", { class: "upload" }, fileButton("Choose a file", part.accept, outcome, (name, text) => {
    if (/^%PDF|\0/.test(text)) throw Error("is not a text file. Save it as CSV, or copy its rows and paste them.");
    box.value = text;
    fill(outcome, `Read ${name}.`);
    announce(box);
  }), outcome);
  return {
    node: labelled(part, box, [box, upload]),
    box,
    read: () => (box.value.trim() ? box.value : undefined),
    write: (value) => (box.value = typeof value === "string" ? value : ""),
  };
}

function tickBox(part) {
  const box = html("input", { type: "checkbox", name: part.path });
  return {
    node: html("div", { class: "field ticked" }, html("label", { class: "tick" }, box, html("span", {}, captionOf(part))), hintOf(part)),
    read: () => (box.checked === Boolean(part.usual) ? undefined : box.checked),
    write: (value) => (box.checked = String(String(value ?? "").trim() || part.usual) === "true"),
  };
}

function tickBoxes(part) {
  const boxes = part.choices.map(() => html("input", { type: "checkbox", name: part.path }));
  function read() {
    const ticked = part.choices.filter((_, at) => boxes[at].checked).map(([value]) => value);
    return ticked.length || part.usual?.length ? ticked : undefined;
  }
  return {
    node: grouped(part, part.choices.map(([, name], at) => html("label", { class: "tick" }, boxes[at], name))),
    read,
    write: (values) => part.choices.forEach(([value], at) => (boxes[at].checked = [values ?? part.usual].flat().includes(value))),
    clearBut: (target) => boxes.forEach((box, at) => box === target || (box.checked = [part.usual].flat().includes(part.choices[at][0]))),
  };
}

// One of several names, by its place: buttons in a row, a short column, or a list that drops down.
export function picker(part, names) {
  const fitsInARow = names.length <= 3 && names.join("").length <= MOST_LETTERS_ON_BUTTONS;
  if (!fitsInARow && (part.kind !== "either" || names.length > 5)) {
    const list = html("select", {}, names.map((name) => html("option", {}, name)));
    return { node: labelled(part, list), chosen: () => list.selectedIndex, choose: (at) => (list.selectedIndex = at) };
  }
  const name = newId();
  const buttons = names.map(() => html("input", { type: "radio", name }));
  const labels = names.map((text, at) => html("label", { class: !fitsInARow && "tick" }, buttons[at], text));
  return {
    node: grouped(part, html("div", { class: fitsInARow ? "buttons" : "column" }, labels)),
    chosen: () => buttons.findIndex((button) => button.checked),
    choose: (at) => (buttons[at].checked = true),
  };
}

// A default that nobody chose is left out of the call, so that the answer reports it as one.
function choiceBox(part) {
  const offersUsual = part.choices.some(([value]) => value === part.usual);
  // Where one of two or three must be chosen, the first stands chosen.
  const isImplied = part.required && part.choices.length <= 3;
  const choices = offersUsual || isImplied ? part.choices : [[undefined, part.blank || (part.required ? "Choose…" : "Not given")], ...part.choices];
  const { node, chosen, choose } = picker(part, choices.map(([, name]) => name));
  let isChosen = false;
  node.addEventListener("input", () => (isChosen = true));
  return {
    node,
    read: () => (isChosen ? choices[chosen()][0] : undefined),
    implied: () => (isImplied ? choices[chosen()][0] : undefined),
    write(value) {
      isChosen = value != null && placeAmong(choices, value) >= 0;
      choose(Math.max(0, placeAmong(choices, value ?? part.usual)));
    },
  };
}

export const CONTROLS = { number: textBox, text: textBox, list: listBox, paste: pasteBox, tick: tickBox, choices: tickBoxes, choice: choiceBox };
