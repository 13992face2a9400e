import { bars } from "../../../views/assets/meter.js";

export const view = {
  pictures: ({ result }) => [
    result.total_cost > 0 && bars("The tax, against what is withheld", [
      { label: "Extra tax", tone: "amber", value: result.total_cost },
      { label: "Withheld", tone: "teal", value: result.withheld + result.state_withheld + result.additional_medicare_withheld },
    ]),
    result.sell_or_hold && result.sell_or_hold.hold_until !== result.sell_or_hold.sell_on && bars("All the tax, to the day of the sale", [
      { label: "If sold now", value: result.sell_or_hold.tax_if_sold },
      { label: "If held", tone: "teal", value: result.sell_or_hold.tax_if_held },
    ]),
  ],
};
