import { valueAt } from "./arguments.js";
import { svg } from "./dom.js";
import { plot } from "./plot.js";

/**
 * @import { Axis, PlotOptions } from "./plot.js"
 * @typedef {{ label: string, tone?: string, y: number[] }} Part
 * @typedef {Part & { x: number[], area?: boolean, dashed?: boolean }} Line
 * @typedef {{ label: string, tone?: string, low: number[], high: number[] }} Band
 * @typedef {(title: string, axis: Axis, lines: Line[], options?: PlotOptions) => Element} LineChart
 * @typedef {(title: string, axis: Axis, x: number[], parts: Part[], options?: PlotOptions & { lines?: Line[] }) => Element} PartsChart
 */

const TONES = ["blue", "green", "amber", "purple", "teal", "red", "grey"];

export const toned = (parts) => parts.map((part, at) => ({ ...part, tone: part.tone ?? TONES[at % TONES.length] }));
export const column = (rows, key) => rows?.map((row) => valueAt(row, key));
export const total = (rows, key) => column(rows, key).reduce((sum, amount) => sum + amount, 0);
export const previously = (x, y) => ({ label: "Previous scenario", tone: "grey", dashed: true, x, y });

const drawable = (parts = []) => toned(parts.filter((part) => (part?.y ?? part?.high)?.length));
const points = (x, y, across, up) => y.flatMap((value, at) => (value == null ? [] : `${across(x[at])},${up(value)}`));
const readOwn = ({ y }) => (at, write) => y[at] != null && write(y[at]);
const between = (x, low, high, across, up, kind) =>
  svg("path", { class: kind, d: `M${points(x, high, across, up)} ${points(x, low, across, up).reverse()}Z` });

// A step holds its value until the next x.
function lineLayer(line, stepped) {
  const x = stepped ? line.x.flatMap((at) => [at, at]).slice(1) : line.x;
  const y = stepped ? line.y.flatMap((value) => [value, value]).slice(0, -1) : line.y;
  return {
    ...line, heights: y, read: readOwn(line),
    draw: (across, up) => [
      line.area && between(x, y.map((value) => (value == null ? null : 0)), y, across, up, "area"),
      svg("path", { class: line.dashed ? "line dashed" : "line", d: `M${points(x, y, across, up)}` }),
    ],
  };
}

const lineLayers = (lines, stepped) => drawable(lines).map((line) => lineLayer(line, stepped));

// Gains pile up from zero and losses down from it. A part that is zero throughout is left out.
function stackLayers(x, parts, draw) {
  const [above, below] = [x.map(() => 0), x.map(() => 0)];
  return drawable(parts).filter(({ y }) => y.some(Boolean)).map((part) => {
    const low = part.y.map((value, at) => (value < 0 ? below : above)[at]);
    const high = part.y.map((value, at) => ((value < 0 ? below : above)[at] += value ?? 0));
    return { ...part, x, solid: true, heights: high, read: readOwn(part), draw: (...scales) => draw(low, high, ...scales) };
  }).reverse();
}

/** @type {LineChart} */
export const lineChart = (title, axis, lines, options) => plot(title, axis, lineLayers(lines), options);
/** @type {LineChart} */
export const stepChart = (title, axis, lines, options) => plot(title, axis, lineLayers(lines, true), options);

/** @type {PartsChart} */
export function stackedChart(title, axis, x, parts, options = {}) {
  const draw = (low, high, across, up) => between(x, low, high, across, up, "area stacked");
  return x && plot(title, axis, [...lineLayers(options.lines), ...stackLayers(x, parts, draw)], options);
}

/** @type {PartsChart} */
export function barChart(title, axis, x, parts, options = {}) {
  const draw = (low, high, across, up, room) => {
    const width = Math.min(room * 0.8, 56);
    return x.map((stop, at) => svg("rect", {
      class: "column", x: across(stop) - width / 2, width, y: up(Math.max(low[at], high[at])), height: Math.abs(up(low[at]) - up(high[at])),
    }));
  };
  return x && plot(title, axis, [...lineLayers(options.lines), ...stackLayers(x, parts, draw)], { ...options, padded: true });
}

/** @type {(title: string, axis: Axis, x: number[], bands: Band[], lines: Line[], options?: PlotOptions) => Element} */
export function bandChart(title, axis, x, bands, lines, options) {
  const layers = drawable(bands).map((band) => ({
    ...band, x, solid: true, faint: true, heights: [...band.low, ...band.high],
    read: (at, write) => `${write(band.low[at])} to ${write(band.high[at])}`,
    draw: (across, up) => between(x, band.low, band.high, across, up, "area"),
  }));
  return x && plot(title, axis, [...lineLayers(lines), ...layers.reverse()], options);
}
