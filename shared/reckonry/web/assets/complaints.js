import { html } from "../../views/assets/dom.js";
import { firstControl, newId } from "./controls.js";

export function unfold({ node }) {
  for (let fold = node.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

export function bringOut({ node }) {
  unfold({ node });
  firstControl(node)?.focus({ preventScroll: true });
  node.scrollIntoView({ block: "center" });
}

export function withdrawComplaints(holder) {
  for (const complaint of holder.querySelectorAll(".complaint")) complaint.remove();
  for (const control of holder.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
}

// The server may miss an argument that has no box of its own: that of another option, or a whole object.
export const asTheFormAsks = (scope) => (problem) => {
  if (!problem.field || !problem.message.startsWith(`${problem.field} is required`)) return problem;
  const field = scope.standInFor(problem.field);
  if (field) return { field, message: `${field} is required.` };
  const { path, label, kind, noun } = scope.find(problem.field)?.part ?? {};
  if (kind === "rows") return { ...problem, message: `Fill in at least one ${noun}.` };
  return path && !problem.field.endsWith(path) ? { ...problem, message: `More is needed. Start with “${label}”.` } : problem;
};

export const passedOver = ({ node, part, chosen }) => ({ node, message: `Fill in “${part.label}”, or change your choice of “${chosen}”.` });

// Puts each problem beside its box, and gives the boxes.
export function complain(scope, problems, words) {
  return problems.flatMap(({ message, field, node = field && scope.find(field)?.node }) => {
    if (!node) return [];
    const complaint = html("p", { id: newId(), class: "complaint notice fault" }, words.spoken(message, field));
    const control = firstControl(node);
    node.append(complaint);
    if (control.type !== "button") control.ariaInvalid = "true";
    control.setAttribute("aria-describedby", [complaint.id, node.querySelector(":scope > small")?.id].join(" ").trim());
    return { node };
  });
}
