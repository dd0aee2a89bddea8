// Progress over time: a line for time, bars for success, and the same figures as a table.

import { el } from "../lib/dom.js";
/** @import {Score, Trend} from "../wire.js" */
/** @import {SpeedDay} from "./days.js" */
import { sentences } from "../lib/format.js";
import { svg } from "../lib/svg.js";
import { t } from "../lib/text.js";
import { dayName, outOf, TIERS, timeTaken } from "../practice/words.js";

const WIDTH = 300;
const MOST_POINTS = 10;
// The plot's top leaves room for a value; below its foot go two lines of date.
const [TOP, FOOT, HEIGHT] = [22, 92, 124];

/** @param {Score} score */
export const percentSolved = ({ solved, played }) => Math.round((100 * solved) / played);

/** @param {Score} score */
export const averageTime = ({ average_ms }) => (average_ms === null ? "–" : timeTaken(average_ms));

/** @param {Trend} trend */
export function drawTrend(trend) {
  const { tier, period, points } = trend;
  const words = { tier: TIERS[tier] };
  const by = {
    day: t("{tier} hands, by day.", words),
    week: t("{tier} hands, by week.", words),
    month: t("{tier} hands, by month.", words),
  }[period];
  return [
    drawChart(
      trend,
      t("Seconds to solve"),
      sentences(by, t("Lower is quicker.")),
      timeLine(points),
    ),
    drawChart(trend, t("Solved with no hint, in %"), by, successBars(points)),
    drawTrendTable(trend),
  ];
}

/** Ten days at most, spread from the first to the latest. @param {SpeedDay[]} days */
export function drawSpeeds(days) {
  const count = Math.min(days.length, MOST_POINTS);
  const points = Array.from({ length: count }, (_, at) => {
    const { day, ms } = days[Math.round((at * (days.length - 1)) / Math.max(1, count - 1))];
    return { start: day, average_ms: ms };
  });
  const title = t("Seconds to slap");
  const detail = sentences(t("On a middling hand, by day."), t("Lower is quicker."));
  const rows = points.map(({ start, average_ms }) => [
    dayName(start, { dateStyle: "medium" }),
    timeTaken(average_ms),
  ]);
  return [
    drawChart({ period: "day", points }, title, detail, timeLine(points)),
    drawTable(title, [t("Day"), t("Time")], rows),
  ];
}

/** @param {{period: Trend["period"], points: {start: string}[]}} trend
 * @param {string} title @param {string} detail @param {SVGElement[]} marks */
function drawChart({ period, points }, title, detail, marks) {
  /** @type {Intl.DateTimeFormatOptions[]} */
  const [upper, lower] =
    period === "month"
      ? [{ month: "short" }, { year: "numeric" }]
      : [{ day: "numeric" }, { month: "short" }];
  // The lower line is written only where it changes: ten years in a row would run together.
  const below = points.map(({ start }) => dayName(start, lower));
  const dates = points.flatMap(({ start }, at) => {
    const lines = [dayName(start, upper), ...(below[at] === below[at - 1] ? [] : [below[at]])];
    const x = across(at, points);
    return lines.map((words, line) =>
      svg("text", { x, y: FOOT + 15 + 12 * line, class: "date" }, words),
    );
  });
  const label = t("{title}: a chart. Its figures are in the table below.", { title });
  return el(
    "figure",
    "trend",
    el("figcaption", {}, el("b", {}, title), el("small", {}, detail)),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      svg("line", { x1: 0, x2: WIDTH, y1: FOOT, y2: FOOT }),
      ...marks,
      ...dates,
    ),
  );
}

/** @param {{average_ms: number | null}[]} points */
function timeLine(points) {
  const timed = points.flatMap(({ average_ms }, at) =>
    average_ms === null ? [] : { x: across(at, points), seconds: Math.max(1, average_ms / 1000) },
  );
  const longest = Math.max(...timed.map(({ seconds }) => seconds));
  const dots = timed.map(({ x, seconds }) => ({ x, y: up(seconds / longest), seconds }));
  return [
    svg("polyline", { points: dots.map(({ x, y }) => `${x},${y}`).join(" ") }),
    ...dots.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 4 })),
    ...dots.map(({ x, y, seconds }) => svg("text", { x, y: y - 9 }, `${Math.round(seconds)}`)),
    ...points.flatMap(({ average_ms }, at) =>
      average_ms === null ? svg("text", { x: across(at, points), y: FOOT - 5 }, "–") : [],
    ),
  ];
}

/** @param {Score[]} points */
function successBars(points) {
  const width = Math.min(36, (0.7 * WIDTH) / points.length);
  return points.flatMap((score, at) => {
    const [x, y] = [across(at, points), up(score.solved / score.played)];
    return [
      svg("rect", { x: x - width / 2, y, width, height: FOOT - y, rx: 2 }),
      svg("text", { x, y: y - 5 }, `${percentSolved(score)}`),
    ];
  });
}

/** @param {Trend} trend */
function drawTrendTable({ tier, period, points }) {
  const first = { day: t("Day"), week: t("Week of"), month: t("Month") }[period];
  const heads = [first, t("Solved"), t("With a hint"), t("Average time")];
  /** @type {Intl.DateTimeFormatOptions} */
  const parts = {
    day: period === "month" ? undefined : "numeric",
    month: "short",
    year: "numeric",
  };
  const rows = points.map((score) => [
    dayName(score.start, parts),
    outOf(score.solved, score.played),
    `${score.hinted}`,
    averageTime(score),
  ]);
  return drawTable(t("{tier} hands", { tier: TIERS[tier] }), heads, rows);
}

/** @param {string} label @param {string[]} heads @param {string[][]} rows */
function drawTable(label, heads, rows) {
  const lines = rows.map(([day, ...cells]) =>
    el("tr", {}, el("th", { scope: "row" }, day), ...cells.map((cell) => el("td", {}, cell))),
  );
  const table = el(
    "table",
    { class: "trend-table", "aria-label": label },
    el("thead", {}, el("tr", {}, ...heads.map((text) => el("th", { scope: "col" }, text)))),
    el("tbody", {}, ...lines),
  );
  return el("details", {}, el("summary", {}, t("The same as a table")), table);
}

/** @param {number} at @param {unknown[]} points */
const across = (at, points) => ((at + 0.5) * WIDTH) / points.length;

/** @param {number} share of the plot's height */
const up = (share) => FOOT - share * (FOOT - TOP);
