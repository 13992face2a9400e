import { YEARS } from "../../../views/assets/axes.js";
import { column, lineChart, total } from "../../../views/assets/chart.js";
import { breakdown } from "../../../views/assets/meter.js";

export const view = {
  pictures({ result, inputs }) {
    // With no saving entered, the answer is the saving that covers it all, so that is what is drawn.
    const funded = result.funded_year_by_year;
    const rows = funded ?? result.year_by_year;
    const balances = (years) => [inputs.balance, ...column(years, "ending_balance")];
    const x = [0, ...column(rows, "year")];
    const start = inputs.years_until_start;
    return [
      lineChart("Savings year by year", YEARS, [
        { label: funded ? "With the saving needed" : "Savings", tone: "green", area: true, x, y: balances(rows) },
        funded && inputs.balance && { label: "If nothing more is saved", tone: "grey", dashed: true, x, y: balances(result.year_by_year) },
      ], { mark: { x: start, y: balances(rows)[start], text: "School starts" } }),
      breakdown(funded ? "The cost of school, with the saving needed" : "The cost of school", [
        { label: "Paid from savings", tone: "green", value: total(rows, "withdrawal") },
        { label: "Not covered", tone: "red", value: total(rows, "unfunded") },
      ]),
    ];
  },
};
