import { total } from "../../../views/assets/chart.js";
import { breakdown } from "../../../views/assets/meter.js";

export const view = {
  pictures: ({ result: { recipients, estate, exemption_left: left }, inputs }) => [
    breakdown("This year's gifts", [
      { label: "Excluded", tone: "green", value: total(recipients, "not_taxable") },
      { label: "Counted against the exemption", tone: "amber", value: total(recipients, "taxable") },
    ]),
    estate && breakdown("The estate", [
      { label: "To a spouse or charity", tone: "teal", value: inputs.estate - estate.taxable_estate },
      { label: "Within the exemption", tone: "green", value: Math.min(estate.taxable_estate, left) },
      { label: "Taxed", tone: "red", value: estate.taxable_estate - left },
    ]),
  ],
};
