// The household is typed once and kept in this browser. An address says only which one is meant, and never holds it.
import { fill, html } from "../../views/assets/dom.js";
import { count } from "../../views/assets/format.js";
import { announce, fileButton } from "./controls.js";
import { buildScope } from "./form.js";
import { asFile, asYear, householdIn, store, stored } from "./household-file.js";
import { saveFile } from "./save.js";
import { firstUnheld } from "./unheld.js";

const [SAVED, LINKED] = ["saved", "linked"];
const KEPT = "It is kept in this browser only, for every calculator here. It is sent to work out each answer, and the server keeps none of it.";
const NOT_KEPT = "This browser would not keep it. Save it to a file before you leave.";
const FROM_A_LINK = "This household came in a link. It is gone when you leave or reload, unless you keep it.";

function inShort({ spouse, dependents = [], homes = [], documents = [] }, year) {
  const forms = [...new Set(documents.map(({ form }) => form))];
  return [year, spouse && "Married", dependents.length && count(dependents.length, "dependent"), homes.at(-1)?.state, ...forms].filter(Boolean).join(" · ");
}

// The control for `household`. `isMain` keeps it unfolded, on a page that asks for little else and that takes its year.
// `years` is the page's own tax year: whether it `offers` one, how to `choose` it, and a `notice` for when the two differ.
export function householdEditor(isMain, years) {
  let scope, node, linked, year;
  const held = () => linked ?? stored()?.household ?? {};
  const withYear = () => ({ household: scope.read(), year });
  const isInUse = () => Boolean(node) && !node.closest("[hidden]");
  const [gist, whereKept, outcome] = [html("small"), html("small"), html("p", { class: "small", role: "status" })];
  const action = (label, onclick) => html("button", { type: "button", onclick }, label);
  const mayReplace = () => !stored() || confirm("Replace the household that is kept in this browser?");

  function replace(kept, said) {
    if (node.closest(".example")) announce(node);
    [linked, year] = [undefined, kept.year];
    scope.write(kept.household);
    if (isMain && year) years.choose(year);
    announce(node);
    fill(outcome, said);
  }

  function open(name, text, parts) {
    const kept = householdIn(text);
    const trial = buildScope(parts);
    trial.write(kept.household);
    const unheld = firstUnheld(trial, kept.household);
    if (unheld) throw Error(`holds something that has no box here, at ${unheld.slice(0, 80)}. Nothing was changed.`);
    if (mayReplace()) replace(kept, `Opened ${name}.`);
  }

  const keep = action("Keep it in this browser", () => mayReplace() && replace(withYear(), "Kept."));
  const save = action("Save to a file", () => saveFile("household.json", "application/json", asFile(withYear())));
  const erase = action("Erase", () => confirm("Erase your household from this browser?") && replace({ household: {} }, "Erased from this browser."));

  function showState() {
    const isExample = Boolean(node.closest(".example"));
    fill(gist, inShort(scope.read(), !isExample && year));
    keep.hidden = !linked;
    save.hidden = isExample || !scope.holdsAnything();
    erase.hidden = Boolean(linked) || !stored();
  }

  function control(part) {
    scope = buildScope(part.parts);
    const opener = fileButton("Open a file", ".json", outcome, (name, text) => open(name, text, part.parts));
    node = html("details", { class: "household", open: (isMain || !stored()) && "" }, html("summary", {}, part.label, " ", gist),
      html("div", { class: "parts" }, html("div", { class: "keeping" }, whereKept, html("p", { class: "upload" }, keep, save, opener, erase), outcome), scope.nodes));
    node.addEventListener("input", () => fill(outcome));
    return {
      node,
      refresh(tidy) {
        scope.refresh(tidy);
        showState();
      },
      read: scope.read,
      scopes: () => [scope],
      write(household) {
        scope.write(household ?? held());
        fill(whereKept, linked ? FROM_A_LINK : KEPT);
      },
      clearBut: (target) => scope.clearBut(target),
      within: (steps) => (steps.length ? scope.find(steps.join(".")) : undefined),
      // For the conditions that rest on a box that the household has replaced.
      standsFor(path) {
        if (path !== "state" && path !== "filing_status") return undefined;
        const { homes, spouse, filing_status } = scope.read();
        return path === "state" ? homes?.at(-1).state : filing_status ?? (spouse && "married_filing_jointly");
      },
    };
  }

  // After each of the visitor's edits.
  function remember() {
    years.notice.hidden ||= !isInUse();
    if (!isInUse()) return;
    if (!scope.holdsAnything()) year = undefined;
    if (linked) linked = scope.read();
    fill(whereKept, linked ? FROM_A_LINK : store(withYear()) ? KEPT : NOT_KEPT);
    showState();
  }

  // A household is of the year that it was first answered for, until the visitor says otherwise.
  function answeredFor(answered) {
    const adopt = () => {
      year = answered;
      remember();
      years.notice.hidden = true;
    };
    const ask = () => {
      years.choose(year);
      announce(years.notice);
    };
    years.notice.hidden = !answered || !isInUse() || answered === year;
    if (years.notice.hidden) return;
    if (!year) return adopt();
    fill(years.notice, `Your household’s amounts are for ${year}. This answer is for ${answered}, and takes them to be the same.`, html("br"),
      years.offers(year) && action(`Answer for ${year}`, ask), action(`They are for ${answered}`, adopt));
  }

  return {
    control, isInUse, remember, answeredFor,
    forgetYear: () => (year = undefined),
    opening: () => stored() && { ...(isMain && stored().year && { rule_year: stored().year }), household: SAVED },
    isBlank: () => isInUse() && !Object.keys(scope.read()).length,
    // The arguments that an address stands for.
    revealed(values) {
      const household = values?.household;
      linked = household?.constructor === Object ? household : household === LINKED ? linked ?? {} : undefined;
      if (household !== LINKED) year = linked ? asYear(values.household_year) : stored()?.year;
      if (!household) return values;
      const revealed = { ...values, household: held() };
      delete revealed.household_year;
      return revealed;
    },
    shared: (values) => (values.household && year ? { ...values, household_year: year } : values),
    concealed: (values) => (values.household ? { ...values, household: linked ? LINKED : SAVED } : values),
    // When another tab, or a page that was visited since, has changed what is kept.
    whenChanged(react) {
      function check() {
        if (!node || linked) return;
        year = stored()?.year;
        if (JSON.stringify(held()) === JSON.stringify(scope.read())) return;
        scope.write(held());
        showState();
        react();
      }
      addEventListener("storage", check);
      addEventListener("pageshow", ({ persisted }) => persisted && check());
    },
  };
}
