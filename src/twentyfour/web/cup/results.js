// A cup's table of results, its podium, and a player's own place.

/** @import {BestMoment, DivisionView, OwnPlace, Placed} from "../wire.js" */
import { face } from "../faces/face.js";
import { el } from "../lib/dom.js";
import { dotted, sentences } from "../lib/format.js";
import { t } from "../lib/text.js";

export const PODIUM = 3;

export const trophy = () => el("i", { class: "trophy", "aria-hidden": "true" });

/** @param {number} place */
export const placeName = (place) =>
  [t("First place"), t("Second place"), t("Third place")][place - 1] ??
  t("Place {place}", { place });

/** @param {DivisionView} division */
export const drawLeaders = ({ name, rows }) =>
  el(
    "section",
    "cup-leaders",
    el("h2", {}, dotted(name, t("Leading"))),
    ...rows.map(({ who, wins }) =>
      el("span", {}, face(who.face), el("bdi", {}, who.name), el("b", {}, `${wins}`)),
    ),
  );

/** @param {DivisionView} division */
export function drawTable({ name, rows }) {
  const hasLead = rows.some((row) => row.wins);
  const headings = [t("Wins"), t("Opponents’ wins"), t("Hands won less lost")].map((text) =>
    el("th", { scope: "col" }, text),
  );
  const title = name || t("Results");
  /** @param {Placed} row */
  const drawRow = ({ place, who, wins, opponents, lead }) =>
    el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        el(
          "span",
          {},
          el("i", {}, hasLead ? `${place}` : ""),
          face(who.face),
          el("bdi", {}, who.name),
        ),
      ),
      el("td", {}, el("b", {}, `${wins}`)),
      el("td", {}, `${opponents}`),
      el("td", {}, lead > 0 ? `+${lead}` : `${lead}`.replace("-", "−")),
    );
  return el(
    "table",
    "cup-results",
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, title), ...headings)),
    el("tbody", {}, ...rows.map(drawRow)),
  );
}

/** @param {DivisionView} division */
export function drawPodium({ name, rows }) {
  const placed = rows.filter((row) => row.place <= PODIUM && row.wins);
  const steps = [...new Set(placed.map((row) => row.place))].map((place) =>
    el(
      "li",
      { "data-place": place },
      ...placed
        .filter((row) => row.place === place)
        .map(({ who }) =>
          el("span", "on-podium", face(who.face, "pleased"), el("bdi", {}, who.name)),
        ),
      el("b", { role: "img", "aria-label": placeName(place) }, place === 1 ? trophy() : `${place}`),
    ),
  );
  return el("section", "podium", name && el("h2", {}, name), el("ol", {}, ...steps));
}

/** @param {BestMoment} best */
export const drawMoment = ({ who, moment }) =>
  el("li", {}, face(who.face), el("span", {}, el("bdi", {}, who.name), el("small", {}, moment)));

/** @param {OwnPlace} own @param {boolean} isOver */
export const drawOwnPlace = ({ division, row, why, news }, isOver) => [
  face(row.who.face),
  el(
    "div",
    {},
    !isOver && news && el("p", {}, news),
    el("h2", {}, dotted(placeName(row.place), why[0], division)),
    el("small", {}, sentences(...why.slice(1))),
    row.moment && el("p", "own-best", row.moment),
  ),
];
