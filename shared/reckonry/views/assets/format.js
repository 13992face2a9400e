const formatter = (options) => new Intl.NumberFormat("en-US", options).format;
const USD = { style: "currency", currency: "USD" };
const toTheCent = formatter(USD);

export const shortMoney = (amount) =>
  formatter({ ...USD, notation: Math.abs(amount) < 1e15 ? "compact" : "scientific", maximumSignificantDigits: 3 })(amount);
// A JSON number holds 15 digits for certain, so a larger amount would be padded with false ones.
export const money = (amount) => (Math.abs(amount) < 1e13 ? toTheCent(amount) : `about ${shortMoney(amount)}`);
export const plain = formatter({ maximumFractionDigits: 10 });
export const dollars = (amount) => money(amount).replace(/\.00$/, "");
export const percent = (value) => `${plain(value)}%`;
export const roughPercent = (value) => percent(Math.round(value * 10) / 10 + 0);
export const count = (quantity, noun) => `${plain(quantity)} ${noun}${quantity === 1 ? "" : "s"}`;

const dayName = new Intl.DateTimeFormat("en-US", { dateStyle: "long", timeZone: "UTC" }).format;
export const withDayNames = (text) => text.replace(/\b\d{4}-\d\d-\d\d\b/g, (day) => (new Date(day).toJSON()?.startsWith(day) ? dayName(new Date(day)) : day));

export function duration(months) {
  const years = Math.floor(months / 12);
  return [years && count(years, "year"), (months % 12 || !years) && count(months % 12, "month")].filter(Boolean).join(" ");
}

// The least of 1, 2, 2.5, 5, 10, 20… that is at least this large.
export function roundStep(rough) {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * [1, 2, 2.5, 5, 10].find((size) => size * power >= rough);
}
