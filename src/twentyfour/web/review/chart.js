// The two piles through a game. One line is dashed, so that colour is not the only cue.

import { el } from "../lib/dom.js";
/** @import {Review} from "../wire.js" */
import { sentences } from "../lib/format.js";
import { svg } from "../lib/svg.js";
import { t } from "../lib/text.js";

const [WIDTH, HEIGHT] = [340, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [26, WIDTH - 28, 10, HEIGHT - 26];
const MOST_TICKS = 5;
const CROWDED_ROUNDS = 120;

/** @param {Review} review of a game with a round decided @param {string[]} names */
export function drawChart({ rounds, cards_each: each }, names) {
  const decided = rounds.filter((round) => round.answer);
  const piles = names.map((_, seat) => [each, ...decided.map((round) => round.held[seat])]);
  /** @param {number} round */
  const x = (round) => LEFT + ((RIGHT - LEFT) * round) / decided.length;
  /** @param {number} cards */
  const y = (cards) => BOTTOM - ((BOTTOM - TOP) * cards) / (2 * each);

  const levels = [0, each, 2 * each].flatMap((cards) => [
    svg("line", { x1: LEFT, x2: RIGHT, y1: y(cards), y2: y(cards) }),
    svg("text", { x: LEFT - 7, y: y(cards) + 4, "text-anchor": "end" }, `${cards}`),
  ]);
  const ticks = roundTicks(decided.length).map((round) =>
    svg(
      "text",
      { x: x(round), y: HEIGHT - 6, "text-anchor": "middle" },
      round ? `${round}` : t("At first"),
    ),
  );
  const lines = piles.map((pile, seat) => {
    const points = pile.map((cards, round) => `${x(round).toFixed(1)},${y(cards).toFixed(1)}`);
    const last = pile[decided.length];
    return svg(
      "g",
      { "data-seat": seat },
      svg("polyline", { points: points.join(" ") }),
      svg("text", { x: RIGHT + 7, y: y(last) + 4 }, `${last}`),
    );
  });
  const label = sentences(...piles.map((pile, seat) => describe(pile, names[seat])));
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label };
  return el(
    "figure",
    decided.length > CROWDED_ROUNDS ? "review-chart crowded" : "review-chart",
    el("figcaption", {}, el("b", {}, t("Cards held, round by round")), ...names.map(drawKey)),
    svg("svg", frame, ...levels, ...ticks, ...lines),
  );
}

/** Round numbers in steps of 1, 2 or 5, times a power of ten. @param {number} last */
function roundTicks(last) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(last / MOST_TICKS)));
  const step = power * ([1, 2, 5].find((times) => last <= times * power * MOST_TICKS) ?? 10);
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, at) => at * step);
}

/** @param {string} name @param {number} seat */
function drawKey(name, seat) {
  const sample = svg("polyline", { points: "0,4 26,4" });
  const picture = svg("svg", { viewBox: "0 0 26 8", "aria-hidden": "true" }, sample);
  return el("span", { "data-seat": seat }, picture, name);
}

/** @param {number[]} pile @param {string} name */
function describe(pile, name) {
  /** @param {number} cards */
  const when = (cards) =>
    cards === pile[0]
      ? t("{cards} at the start", { cards })
      : t("{cards} after round {round}", { cards, round: pile.indexOf(cards) });
  return t("{name}: from {first} cards to {last}; fewest {fewest}, most {most}.", {
    name,
    first: pile[0],
    last: pile[pile.length - 1],
    fewest: when(Math.min(...pile)),
    most: when(Math.max(...pile)),
  });
}
