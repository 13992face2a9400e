// A household as it is kept in the browser and in a file: {"format": "reckonry-household", "version": 1, "tax_year": 2026, "household": {...}}.
import { parsed } from "./address.js";

const FORMAT = "reckonry-household";
const VERSION = 1;
const KEY = "household";

export const asFile = ({ household, year }) => `${JSON.stringify({ format: FORMAT, version: VERSION, tax_year: year, household }, null, 2)}\n`;

export const asYear = (value) => (/^(string|number)$/.test(typeof value) && /^\s*20\d\d\s*$/.test(value) ? Number(value) : undefined);

// Throws what is wrong, to follow the file's name.
export function householdIn(text) {
  let saved;
  try {
    saved = parsed(text);
  } catch {
    throw Error("is damaged, or is not a household that was saved here.");
  }
  if (saved?.format !== FORMAT || saved.household?.constructor !== Object) throw Error("is not a household that was saved here.");
  if (Number(saved.version) !== VERSION) throw Error(`is not in version ${VERSION} of the format, which is the one that this site reads.`);
  if (saved.tax_year && !asYear(saved.tax_year)) throw Error("has a tax year that is not a year.");
  return { household: saved.household, year: asYear(saved.tax_year) };
}

// A browser may refuse storage altogether, and then nothing is stored.
export function stored() {
  try {
    return householdIn(localStorage.getItem(KEY));
  } catch {
    return undefined;
  }
}

// An empty household is erased. Tells whether the browser obeyed.
export function store(kept) {
  try {
    if (Object.keys(kept.household).length) localStorage.setItem(KEY, asFile(kept));
    else localStorage.removeItem(KEY);
    return true;
  } catch {
    return false;
  }
}
