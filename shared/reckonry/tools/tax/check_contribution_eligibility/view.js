import { bars, breakdown } from "../../../views/assets/meter.js";

const parts = (title, rows) => {
  const shown = rows.filter(({ value }) => value > 0);
  return shown.length > 1 && breakdown(title, shown);
};

const ira = (result) =>
  bars("The two kinds of IRA, which share one limit", [
    { label: "Roth IRA", value: result.roth_cap, tone: "green" },
    { label: "Traditional IRA", value: result.traditional_cap, tone: "blue" },
    result.deductible_amount != null && { label: "Deductible, if traditional", value: result.deductible_amount, tone: "amber" },
  ]);

const workplace = (result) =>
  parts("What can go in", [
    { label: "Your basic limit", value: result.contribution_limit, tone: "blue" },
    { label: "Your catch-up", value: result.catch_up_amount, tone: "green" },
    { label: "Room for your employer", value: result.limit_with_employer - result.total_contribution_limit, tone: "grey" },
  ]);

const owner = (result) =>
  parts("What can go in", [
    { label: "As the employee", value: result.employee_deferral, tone: "blue" },
    { label: "As the employer", value: result.employer_contribution, tone: "green" },
  ]);

const hsa = (result) =>
  parts("What can go in", [
    { label: "From you", value: result.employee_max_remaining, tone: "blue" },
    { label: "From your employer", value: result.employer_contribution, tone: result.employer_contribution_exceeds_limit ? "red" : "green" },
  ]);

const PICTURES = { roth_ira: ira, trad_ira: ira, solo_401k: owner, sep_ira: owner, hsa };

export const view = {
  pictures: ({ result }) => (PICTURES[result.kind] ?? workplace)(result),
};
