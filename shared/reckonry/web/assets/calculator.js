import { isRefusal, readAnswer } from "../../views/assets/answers.js";
import { valueAt } from "../../views/assets/arguments.js";
import { fill } from "../../views/assets/dom.js";
import { mountScenario, problemsOf } from "../../views/assets/scenario.js";
import { addressBar, fragmentOf } from "./address.js";
import { asTheFormAsks, bringOut, complain, passedOver, unfold, withdrawComplaints } from "./complaints.js";
import { copies } from "./copy.js";
import { exampleNotice } from "./example.js";
import { buildScope } from "./form.js";
import { householdEditor } from "./household.js";
import { reportOrder } from "./report.js";
import { particulars } from "./result-details.js";
import { runningAnswer } from "./running.js";
import { saveFile } from "./save.js";
import { firstUnheld } from "./unheld.js";

const REST_MS = 900;

/** @returns {any} */
const byId = (id) => document.getElementById(id);
const page = JSON.parse(byId("opening").textContent);
const panel = byId("answer");

async function recompute(given, dial) {
  const params = { name: "recompute_scenario", arguments: { tool: page.tool.name, arguments: given, dial } };
  const response = await fetch("/mcp", {
    method: "POST",
    headers: { "content-type": "application/json", "mcp-protocol-version": "2025-11-25" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
    signal: AbortSignal.timeout(page.patienceSeconds * 1000),
  });
  if (response.status === 413) throw { code: "INPUT_VALIDATION", message: "There is too much here to calculate. Shorten what was pasted." };
  const { result, error } = await response.json();
  if (!result) throw Error(`${response.status} ${error?.message}`);
  return result;
}

function showOwnCall({ given }) {
  const code = document.querySelector("#command code");
  const body = JSON.stringify(given).replaceAll("'", "'\\''");
  fill(code, code.textContent.replace(/-d '[^]*$/, () => `-d '${body}'`));
}

function bringAnswerIntoView() {
  panel.focus({ preventScroll: true });
  const { top } = panel.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) panel.parentElement.scrollIntoView();
}

// The answer stays beside a long form only while all of it fits, since the rest could not be scrolled to.
function keepBesideForm(outcome) {
  const measure = () => outcome.classList.toggle("tall", outcome.offsetHeight > innerHeight);
  new ResizeObserver(measure).observe(outcome);
  addEventListener("resize", measure);
  return measure;
}

// What was typed, with the difference between two sets of arguments as the server read them. The rest stays as typed.
function withChanges(typed, before, after) {
  if (JSON.stringify(before) === JSON.stringify(after)) return typed;
  if (![typed, before, after].every((one) => one && typeof one === "object" && one.length === typed.length)) return after;
  const changed = structuredClone(typed);
  for (const key of Object.keys({ ...before, ...after })) changed[key] = withChanges(typed[key], before[key], after[key]);
  return changed;
}

function showCalculator(view, form) {
  const household = householdEditor(page.answersAsTyped, { notice: byId("other-year"), offers: offersYear, choose: chooseYear });
  const scope = buildScope(page.layout, undefined, { household: household.control });
  const example = exampleNotice(form);
  const running = runningAnswer(byId("running"));
  const address = addressBar(page.private, restore);
  const button = byId("calculate");
  const measure = keepBesideForm(panel.parentElement);
  let edits = 0, rest, latest;
  const scenario = mountScenario(panel, { ...page.tool, view }, {
    recompute,
    download: saveFile,
    canReveal: scope.find,
    reveal: (path) => bringOut(scope.find(path)),
    turned,
    suppose: (wanted) => calculate("shown", adopt(wanted)),
    shown(shown) {
      latest = shown.given;
      fill(byId("particulars"), particulars(shown, scope.asked, scenario));
      offerReport(shown);
      household.answeredFor(example.isShown() ? undefined : shown.result.rule_year ?? shown.inputs.rule_year);
      showOwnCall(shown);
      if (page.answersAsTyped && !example.isShown()) running.show(shown.summary.headline);
    },
  });
  const offerReport = reportOrder(page.report, scenario.words);

  function offersYear(year) {
    return scope.find("rule_year")?.part.choices?.some(([offered]) => offered === year);
  }

  function chooseYear(year) {
    scope.find("rule_year")?.write(year);
  }

  // Takes into the form what the answer's own controls ask for. An example that is explored so stays an example.
  function adopt(wanted) {
    const values = withChanges(scope.read(), latest, wanted);
    latest = wanted;
    scope.write(values);
    noteEdit();
    return values;
  }

  // A slider may turn a row that was pasted. The rows as they were read then take the pasted text's place.
  function turned(path, wanted) {
    const field = scope.find(path);
    if (field?.part?.kind !== "number") return adopt(wanted);
    field.write(valueAt(wanted, path));
    scope.share(field.box);
    noteEdit();
  }

  // An answer still on its way is for what the form said before.
  function noteEdit() {
    edits++;
    clearTimeout(rest);
    fill(button, "Calculate");
    scope.refresh();
    if (example.isShown()) return;
    household.remember();
    address.draft(household.concealed(scope.read()));
    offerWholeLink();
  }

  function offerWholeLink() {
    const values = scope.read();
    const held = [values.household && "household", address.publicPart(values) !== values && (values.filed ? "filed return" : "pasted text")].filter(Boolean);
    byId("whole-link").hidden = example.isShown() || !held.length;
    fill(byId("what-is-private"), held.join(" and "));
  }

  function forgetAnswer(advice = "Fill in your figures, and press Calculate.") {
    scenario.forget(advice);
    running.forget();
    household.answeredFor(undefined);
    fill(byId("particulars"));
    showOwnCall({ given: {} });
    offerReport({ given: {} });
  }

  // It is "asked" for by the visitor, "shown" for a link, or tried "quietly" while the visitor may not have finished.
  async function calculate(manner, supposed) {
    const mine = ++edits;
    clearTimeout(rest);
    withdrawComplaints(form);
    scope.refresh(manner !== "quietly");
    const given = supposed ?? scope.read();
    if (manner === "asked" && !example.isShown()) address.settle(household.concealed(given));
    const unanswered = manner === "asked" ? scope.unanswered().map(passedOver) : [];
    if (unanswered.length) return refuse({ code: "INPUT_VALIDATION", problems: unanswered }, manner);
    scenario.outdate("Calculating…", true);
    fill(button, "Calculating…");
    const failure = scenario.book.find(given) ? undefined : await scenario.book.learn(given).catch((error) => error);
    if (mine !== edits) return;
    fill(button, "Calculate");
    const outcome = failure ?? scenario.book.find(given);
    if (isRefusal(outcome)) return refuse(outcome, manner);
    if (outcome.summary) scenario.open(outcome);
    else scenario.fail(outcome, () => calculate("asked"));
    measure();
    if (manner !== "quietly" && !supposed) bringAnswerIntoView();
  }

  function refuse(refusal, manner) {
    if (manner === "quietly" && !page.answersAsTyped) return forgetAnswer();
    const problems = problemsOf(refusal).map(asTheFormAsks(scope));
    scenario.fail({ code: refusal.code, problems });
    if (page.answersAsTyped) running.waitFor(scenario.words.spoken(problems[0].message, problems[0].field));
    if (manner === "quietly") {
      for (const { field } of problems) if (field && scope.find(field)) unfold(scope.find(field));
      return complain(scope, problems.filter(({ field }) => isSettled(field)), scenario.words);
    }
    const boxes = complain(scope, problems, scenario.words);
    for (const box of boxes.toReversed()) bringOut(box);
    if (!boxes.length) bringAnswerIntoView();
  }

  // A box that is still empty, or is being typed in, is not yet wrong.
  function isSettled(path) {
    const field = path && scope.find(path);
    return field?.read?.() !== undefined && !field.node.contains(document.activeElement);
  }

  // With no figures in the address, a page that needs a household opens on the visitor's own, if there is one.
  function restore(inAddress) {
    const values = household.revealed(inAddress ?? (page.example.household && household.opening()));
    edits++;
    withdrawComplaints(form);
    if (example.isShown() || !values) forgetAnswer();
    example.mark(!values);
    scope.write(values ?? page.example);
    byId("kept-private").hidden = !values?.private;
    byId("left-out").hidden = !values || !firstUnheld(scope, { ...values, private: undefined });
    if (inAddress) address.replace(household.concealed(values));
    offerWholeLink();
    if (values) return calculate(inAddress ? "shown" : "quietly");
    scenario.book.keep(scope.read(), readAnswer(page.answer));
    scenario.open(readAnswer(page.answer));
  }

  function edited({ target }) {
    const advice = page.answersAsTyped ? "The answer follows as you type." : "Press Calculate to update.";
    const [wasExample, place] = [example.isShown(), target.getBoundingClientRect().top];
    if (wasExample) {
      scope.clearBut(target);
      example.mark(false, true);
    }
    withdrawComplaints(target.closest(".field") ?? form);
    scope.share(target);
    if (page.answersAsTyped && target.name === "rule_year") household.forgetYear();
    noteEdit();
    // The rows of an example that stood above the box have gone, and it must not move from under the hand.
    if (wasExample && target === document.activeElement) scrollBy(0, target.getBoundingClientRect().top - place);
    if (wasExample || household.isBlank()) forgetAnswer();
    else scenario.outdate(advice);
    if (page.answersAsTyped && !household.isBlank()) rest = setTimeout(calculate, REST_MS, "quietly");
  }

  // An example is in no address, so its link is the page's own.
  function link() {
    const values = scope.read();
    const fragment = example.isShown() ? "" : fragmentOf(byId("whole-link").control.checked ? household.shared(values) : address.publicPart(household.concealed(values)));
    return new URL(fragment, location.origin + location.pathname).href;
  }

  fill(byId("fields"), scope.nodes);
  button.before(example.node);
  form.oninput = edited;
  byId("other-year").oninput = () => calculate("asked");
  form.onsubmit = (event) => {
    event.preventDefault();
    calculate("asked");
  };
  household.whenChanged(() => {
    if (example.isShown()) return restore();
    edits++;
    if (household.isInUse()) forgetAnswer("Your household has changed. Press Calculate to update.");
  });
  copies(byId("copy-link"), link);
  restore(address.current());
}

// The page is the view's host. The home page has the view alone, without a form.
export function showOnPage(view) {
  const form = byId("arguments");
  if (form) showCalculator(view, form);
  else mountScenario(panel, { ...page.tool, view }, { recompute, download: saveFile }).open(readAnswer(page.answer));
}
