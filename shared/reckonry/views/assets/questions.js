import { withValue } from "./arguments.js";
import { html } from "./dom.js";
import { capitalised } from "./words.js";

const MOST_ASKED = 3;

const changed = (given, changes) => Object.entries(changes).reduce((all, [path, value]) => withValue(all, path, value), given);

// The verdict ends on the first of these questions, for readers who have only its text.
export function verdictWithoutQuestion({ summary: { verdict }, result }) {
  const at = result.depends_on ? verdict.lastIndexOf(`If ${result.depends_on[0].supposing}, `) : -1;
  return at < 0 ? verdict : verdict.slice(0, at).trim();
}

// The headline may say the decision already.
function outcome(answer, decision = "") {
  const said = `${answer}.`;
  return said.toLowerCase().startsWith(decision.toLowerCase()) ? said : `${capitalised(decision)}. ${said}`;
}

// Each fact that was assumed and would change the answer. `suppose` is given the arguments that settle one.
// A no is remembered in `denied`, since a fact assumed to be absent cannot be sent, and one that was given is asked again.
export function drawQuestions({ given, result }, denied, suppose) {
  function question({ argument, assumed, otherwise, also, supposing, answer, decision }) {
    const asked = `What if ${supposing}?`;
    const button = (label, onclick) => html("button", { type: "button", "aria-label": `${label}: ${asked}`, onclick }, label);
    const confirm = () => {
      denied.add(supposing);
      suppose(assumed == null ? given : withValue(given, argument, assumed));
    };
    return html("li", {},
      html("p", {}, html("b", {}, asked), " ", outcome(answer, decision)),
      suppose && html("span", { class: "export" },
        button("Yes", () => suppose(changed(given, { ...also, [argument]: otherwise }))), button("No", confirm)));
  }

  const open = (result.depends_on ?? []).filter(({ supposing }) => !denied.has(supposing));
  const [first, rest] = [open.slice(0, MOST_ASKED), open.slice(MOST_ASKED)];
  return open.length && html("div", { class: "questions" }, html("h3", {}, "What would change this answer"),
    html("ul", {}, first.map(question)),
    rest.length && html("details", {}, html("summary", {}, `${rest.length} more`), html("ul", {}, rest.map(question))));
}
