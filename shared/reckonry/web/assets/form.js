import { allHold, chosenOption, setAt, stepsOf, valueAt } from "../../views/assets/arguments.js";
import { html } from "../../views/assets/dom.js";
import { CONTROLS, hintOf, picker } from "./controls.js";
import { rowList } from "./rows.js";

const applies = ({ node }) => !node.closest("[hidden]");

// The controls for one object: the arguments themselves, a row, or the household. What is hidden is not read.
// `outer` reads the object that holds this one, and `ownControls` adds kinds of control.
export function buildScope(parts, outer, ownControls) {
  const controls = { ...CONTROLS, rows: (part) => rowList(part, (inner) => buildScope(inner, valueOf), valueOf), ...ownControls };
  const [fields, eithers, conditional, folds] = [[], [], [], []];

  function valueOf(path) {
    const either = eithers.find(({ part }) => part.name === path);
    if (either) return applies(either) ? either.option().label : undefined;
    const field = fields.find((one) => one.part.path === path && applies(one));
    if (field) return field.read() ?? field.implied?.() ?? field.part.usual;
    return valueAt(read(), path) ?? fields.find((one) => one.standsFor && applies(one))?.standsFor(path) ?? outer?.(path);
  }

  function drawGroup(part) {
    const body = [hintOf(part), part.parts.map(draw)];
    const namesItsRows = part.label.toLowerCase().includes(part.parts[0]?.label?.toLowerCase());
    if (!part.folded) return html("fieldset", { class: namesItsRows ? "group names-its-rows" : "group" }, html("legend", {}, part.label), body);
    folds.push(html("details", { class: "group" }, html("summary", {}, part.label), html("div", { class: "parts" }, body)));
    return folds.at(-1);
  }

  function drawEither(part) {
    const { node, chosen, choose } = picker(part, part.parts.map(({ label }) => label));
    const either = { part, node, choose, option: () => part.parts[chosen()] };
    eithers.push(either);
    return (either.whole = html("div", { class: "parts" }, node, part.parts.map(draw)));
  }

  function drawField(part) {
    fields.push({ part, ...controls[part.kind](part) });
    return fields.at(-1).node;
  }

  function drawBox(part) {
    const node = html("div", { class: "box" }, part.parts.map(draw));
    node.style.gridArea = part.area;
    return node;
  }

  const drawAs = (name) => (part) => html("div", { class: name }, part.parts.map(draw));
  const drawers = { group: drawGroup, either: drawEither, option: drawAs("parts"), paper: drawAs("paper"), box: drawBox };

  function draw(part) {
    const node = (drawers[part.kind] ?? drawField)(part);
    if (part.when.length) conditional.push({ part, node });
    return node;
  }

  function read() {
    const values = {};
    for (const either of eithers.filter(applies)) for (const { path, value } of either.option().sets) setAt(values, path, structuredClone(value));
    for (const field of fields.filter(applies)) {
      const value = field.read();
      if (value !== undefined) setAt(values, field.part.path, value);
    }
    for (const { part: { path }, implied } of fields.filter(applies)) {
      const holder = valueAt(values, stepsOf(path).slice(0, -1).join("."));
      if (holder && implied?.() !== undefined) setAt(values, path, implied());
    }
    return values;
  }

  // One condition may rest on a field that another has just hidden, so they are applied until none changes.
  // The box in which someone is typing stays until they are done, as when that edit has cleared an example.
  function refresh(tidy) {
    const isInUse = (node) => !tidy && !node.hidden && node.contains(document.activeElement);
    const isFilled = (node) => fields.find((field) => field.node === node).read() !== undefined;
    for (let changed = true, turns = 0; changed && turns <= conditional.length; turns++) {
      changed = false;
      for (const { part, node } of conditional) {
        const hidden = !allHold(part.when, valueOf) && !isInUse(node) && !(part.stays && isFilled(node));
        changed ||= hidden !== node.hidden;
        node.hidden = hidden;
      }
    }
    for (const field of fields.filter(applies)) field.refresh?.(tidy);
  }

  function write(values) {
    for (const { part, choose } of eithers) choose(Object.keys(values).length ? part.parts.indexOf(chosenOption(part.parts, values)) : 0);
    for (const field of fields) field.write(valueAt(values, field.part.path));
    refresh();
    for (const fold of folds) fold.open ||= fields.some((field) => fold.contains(field.node) && !field.node.hidden && field.read() !== undefined);
  }

  // Empties every control but the one that was just changed.
  function clearBut(target) {
    for (const field of fields) {
      if (field.node.contains(target)) field.clearBut?.(target);
      else field.write(undefined);
    }
    for (const { whole, choose } of eithers) if (!whole.contains(target)) choose(0);
  }

  // The control for a path, or else the first within it, or else the choice that supplies it.
  function find(path) {
    const wanted = `${stepsOf(path).join(".")}.`;
    const shown = fields.filter(applies);
    const holder = shown.find(({ part }) => wanted.startsWith(`${part.path}.`));
    return holder?.within?.(stepsOf(wanted.slice(holder.part.path.length))) ?? holder ?? shown.find(({ part }) => part.path.startsWith(wanted))
      ?? eithers.filter(applies).find(({ part }) => part.parts.some(({ sets, signs }) =>
        [...sets.map((one) => one.path), ...signs.map(([sign]) => sign)].some((one) => `${one}.`.startsWith(wanted))));
  }

  // The server cannot tell which option was chosen, so it may ask for the box of another. This is the empty one in its place.
  function standInFor(path) {
    const either = eithers.find((one) => one === find(path));
    const wanted = either?.option().signs.map(([sign]) => sign) ?? [];
    return fields.find((field) => wanted.includes(field.part.path) && applies(field) && field.box?.value === "")?.part.path;
  }

  // The first empty box of each chosen option that the arguments do not reveal, and that would so be passed over.
  function unanswered() {
    const [values, shown] = [read(), fields.filter(applies)];
    const own = eithers.filter(applies).flatMap(({ part, whole, option }) => {
      const instead = chosenOption(part.parts, values);
      const empty = shown.find((field) => whole.contains(field.node) && field.read() === undefined);
      return part.mayBeEmpty || option().sets.length || instead === option() || !empty ? [] : { ...empty, chosen: option().label };
    });
    return [...own, ...shown.flatMap((field) => field.scopes?.() ?? []).flatMap((scope) => scope.unanswered())];
  }

  // What is typed under one option stays when another option asks for the same thing.
  function share(target) {
    const source = fields.find(({ node }) => node.contains(target));
    for (const twin of fields) {
      if (source && twin !== source && twin.part.path === source.part.path && twin.part.kind === source.part.kind) twin.write(source.read());
    }
  }

  const holdsAnything = () => fields.some((field) => applies(field) && field.read() !== undefined);
  const nodes = parts.map(draw);
  return { nodes, asked: fields.map(({ part }) => part), read, write, clearBut, refresh, find, standInFor, unanswered, share, holdsAnything };
}
