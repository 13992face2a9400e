import { fill, fitted, html, svg } from "./dom.js";
import { money, percent, plain, roundStep, shortMoney } from "./format.js";

const PLOT = { height: 232, top: 22, bottom: 24, left: 52, right: 14, letter: 6.4 };
const UNITS = { money: [money, shortMoney], percent: [percent, percent], number: [plain, plain] };

/**
 * @typedef {{ steps?: number[], tick: (x: number, at: number, all: number[]) => string, name: (x: number) => string }} Axis
 * @typedef {{ x: number, y?: number, text: string }} Mark
 * @typedef {{ mark?: Mark, unit?: keyof typeof UNITS, padded?: boolean }} PlotOptions
 */

function ticks(low, high, most, steps) {
  const rough = (high - low) / most;
  const step = steps?.find((size) => size >= rough) ?? roundStep(rough);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, at) => (first + at) * step + 0);
}

export const swatch = ({ tone, dashed = false, solid = false, faint = false }) =>
  html("i", { class: ["key", tone, dashed && "dashed", solid && "solid", faint && "faint"].filter(Boolean).join(" ") });

// The frame of every chart: axes, a legend, a mark, and a cursor that the pointer or the arrow keys move.
// A layer has label, tone, x, the heights that it reaches, read(index, write) and draw(across, up, room).
// The axis has steps, tick and name. `padded` leaves half a column free at each end.
/** @param {string} title @param {Axis} axis @param {any[]} layers @param {PlotOptions} options */
export function plot(title, axis, layers, { mark, unit = "money", padded } = {}) {
  if (!layers.length) return null;
  const [write, writeShort] = UNITS[unit];
  const stops = [...new Set(layers.flatMap((layer) => layer.x))].sort((a, b) => a - b);
  const [first, last] = [stops[0], stops.length > 1 ? stops.at(-1) : stops[0] + 1];
  const spacing = Math.min(last - first, ...stops.slice(1).map((stop, at) => stop - stops[at]));
  const margin = padded ? spacing / 2 : 0;
  const heights = layers.flatMap((layer) => layer.heights).filter(Number.isFinite);
  const levels = ticks(Math.min(0, ...heights), Math.max(4, ...heights), 5);
  const base = PLOT.height - PLOT.bottom;
  const up = (value) => base - ((base - PLOT.top) * (value - levels[0])) / (levels.at(-1) - levels[0]);
  const cursor = svg("g", { class: "mark" });
  const tip = html("div", { class: "tip" });
  let across, chosen = stops.length - 1;
  const upright = (x) => svg("line", { x1: across(x), x2: across(x), y1: PLOT.top, y2: base });

  function choose(index) {
    chosen = Math.max(0, Math.min(stops.length - 1, index));
    const x = stops[chosen];
    const readings = layers.map((layer) => [layer, layer.x.includes(x) && layer.read(layer.x.lastIndexOf(x), write)])
      .filter(([, reading]) => reading).map(([layer, reading]) => [layer, `${layer.label}: ${reading}`]);
    fill(cursor, upright(x));
    fill(tip, html("b", {}, axis.name(x)), readings.map(([layer, text]) => html("div", {}, swatch(layer), text)));
    tip.style.cssText = x > (first + last) / 2 ? `left:${PLOT.left}px` : "right:0";
    frame.ariaValueNow = x;
    frame.ariaValueText = [axis.name(x), ...readings.map(([, text]) => text)].join(". ");
  }

  function draw(width) {
    across = (x) => PLOT.left + ((width - PLOT.left - PLOT.right) * (x - first + margin)) / (last - first + 2 * margin);
    const half = mark && (mark.text.length * PLOT.letter) / 2;
    fill(frame, svg("svg", { width, height: PLOT.height, viewBox: `0 0 ${width} ${PLOT.height}`, "aria-hidden": true },
      svg("g", { class: "axis" },
        levels.map((level) => [
          svg("line", { class: !level && "zero", x1: PLOT.left, x2: width - PLOT.right, y1: up(level), y2: up(level) }),
          svg("text", { x: PLOT.left - 7, y: up(level) + 4, "text-anchor": "end" }, writeShort(level)),
        ]),
        ticks(first, last, width / 70, axis.steps).filter((x) => x >= first && x <= last)
          .map((x, ...place) => svg("text", { x: across(x), y: base + 18, "text-anchor": "middle" }, axis.tick(x, ...place)))),
      layers.map((layer) => svg("g", { class: layer.tone }, layer.draw(across, up, across(first + spacing) - across(first)))).reverse(),
      mark && svg("g", { class: "mark" }, upright(mark.x), mark.y != null && svg("circle", { cx: across(mark.x), cy: up(mark.y), r: 4 }),
        svg("text", { x: Math.min(Math.max(across(mark.x), PLOT.left + half), width - half), y: PLOT.top - 7, "text-anchor": "middle" }, mark.text)),
      cursor), tip);
  }

  const leave = () => [cursor, tip].forEach((node) => fill(node));
  const frame = html("div", {
    class: "plot", tabindex: 0, role: "slider", "aria-label": [title, mark?.text].filter(Boolean).join(". "),
    "aria-valuemin": first, "aria-valuemax": last, "aria-valuenow": last,
    onpointerleave: leave,
    onblur: leave,
    onfocus: () => choose(chosen),
    onpointermove(event) {
      const gaps = stops.map((x) => Math.abs(across(x) + frame.getBoundingClientRect().left - event.clientX));
      choose(gaps.indexOf(Math.min(...gaps)));
    },
    onkeydown(event) {
      const move = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
      if (!move) return;
      event.preventDefault();
      choose(chosen + move);
    },
  });
  frame.style.height = `${PLOT.height}px`;
  const legend = html("div", { class: "legend" }, layers.map((layer) => html("span", {}, swatch(layer), layer.label)));
  return html("figure", {}, html("figcaption", {}, title), legend, fitted(frame, draw));
}
