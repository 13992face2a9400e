import { stepsOf } from "./arguments.js";

// An address or a quoted value is matched first, so that it is left alone.
const NAME = /https?:\S+|"[^"]*"|“[^”]*”|\b[a-z][a-z\d_]*(?:\[\d+\]|\.[a-z][a-z\d_]*)*/g;
// A name of one word is also a plain word, unless it is one of these.
const JARGON = /[_[.]|^(pia|magi)$/;
// What a program is told of the valid form, and what a person with the box in front of them needs instead.
const ADVICE = [
  [/ is required unless .*? (is|are) (given|sent)/, " is required"],
  [/: send (one of|text|an object|a list|a (whole )?number)\b.*$/, "."],
  [/ Send (text \(|an object ).*$/, ""],
  [/Send one of .{150,}$/, "Choose another."],
  [/has too few entries\. Send a list of (\d+) .*$/, "has too few entries: the least is $1."],
  [/has too many entries\. Send a list of \d+ to (\d+) .*$/, "has too many entries: the most is $1."],
  [/ Send a list\b.*$/, ""],
  [/ like (\d{4})-(\d\d)-(\d\d)\b/, " like $2/$3/$1"],
  [/: the (value|text) /, " "],
  [/\b([Ss])end(ing)?\b/g, (_, first, ending = "") => `${first === "S" ? "E" : "e"}nter${ending}`],
  [/\bsent\b/g, "entered"],
];
const singular = (key) => key.replace(/(?<=ss)es$|s$/, "").replaceAll("_", " ");
const isRow = (step) => /^\d+$/.test(step);

export const capitalised = (text) => text.replace(/^./, (letter) => letter.toUpperCase());

// The server's messages name arguments as a program spells them. These put the form's words in their place.
export function wording({ labels, nouns, choices }) {
  function labelOf(path) {
    const steps = stepsOf(path);
    const keys = (end) => steps.slice(0, end).filter((step) => !isRow(step)).join(".");
    const rows = steps.flatMap((step, at) => (isRow(step) ? `${nouns[keys(at)] ?? (steps[0] === "household" ? singular(steps[at - 1]) : "entry")} ${Number(step) + 1}` : [])).reverse();
    const label = labels[keys()] ?? Object.entries(labels).find(([key]) => key.endsWith(`.${keys()}`))?.[1];
    if (label && !isRow(steps.at(-1))) return [`“${label}”`, ...rows].join(" of ");
    if (steps[0] === "household" && steps.length > 1) return [...(isRow(steps.at(-1)) ? [] : [`“${capitalised(steps.at(-1)).replaceAll("_", " ")}”`]), ...rows].join(" of ");
    return rows.length ? [...rows, ...(!nouns[steps[0]] && labels[steps[0]] ? [`“${labels[steps[0]]}”`] : [])].join(" of ") : undefined;
  }

  const quotedChoice = (key) => Object.hasOwn(choices, key) && `“${choices[key]}”`;

  // A message about one field may name another by its last key alone, and then means the closest that has it.
  function nearest(name, field) {
    const keys = stepsOf(field ?? "").filter((step) => !isRow(step));
    return keys.map((_, end) => [...keys.slice(0, end), name].join(".")).findLast((path) => Object.hasOwn(labels, path)) ?? name;
  }

  // A name of one word is replaced only where it opens a message about that field.
  function spoken(message, field) {
    const advised = ADVICE.reduce((text, [pattern, instead]) => text.replace(pattern, instead), message);
    return capitalised(advised.replace(/\bkind (\w+)/g, (phrase, value) => quotedChoice(value) || phrase).replace(NAME, (name, at) => {
      if (/^(["“]|https?:)/.test(name) || !(JARGON.test(name) || (!at && name === field))) return name;
      return labelOf(nearest(name, field)) ?? (quotedChoice(name) || name.replaceAll("_", " "));
    }));
  }

  return { labelOf, spoken };
}
