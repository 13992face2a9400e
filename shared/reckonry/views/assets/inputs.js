import { stepsOf } from "./arguments.js";
import { dollars, percent, withDayNames } from "./format.js";
import { capitalised } from "./words.js";

const LONGEST_TEXT = 60;

const withoutRows = (path) => stepsOf(path).filter((step) => !/^\d+$/.test(step)).join(".");

// An argument and its value as a person would read them, where there is no form to show them in.
export function describing({ units, choices }, words) {
  // “Box 1” of document 2 is listed as "Document 2: Box 1".
  function label(path) {
    const said = words.labelOf(path)?.replace(/^(“.*”) of (.*)$/, (_, name, rows) => `${rows.split(" of ").reverse().join(", ")}: ${name}`);
    return capitalised(said?.replace(/[“”]/g, "") ?? stepsOf(path).join(" ").replaceAll("_", " "));
  }

  function value(path, given) {
    if (given == null) return "";
    if (Array.isArray(given)) return given.map((one) => value(path, one)).join(", ");
    if (typeof given === "boolean") return given ? "Yes" : "No";
    if (typeof given === "number") return ({ $: dollars, "%": percent }[units[withoutRows(path)]] ?? String)(given);
    if (Object.hasOwn(choices, given)) return choices[given];
    return given.length > LONGEST_TEXT ? `${given.slice(0, LONGEST_TEXT)}…` : withDayNames(given);
  }

  return { label, value };
}
