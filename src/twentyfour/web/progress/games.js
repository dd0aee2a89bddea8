// Progress in games: against whom, how fast, and with which kinds of hand.

/** @import {GamesReply, KindScore, LevelOffer, HeadToHead, SpeedSpell} from "../wire.js" */
import { face, faceOf } from "../faces/face.js";
import { drawStars } from "../faces/stars.js";
import { el } from "../lib/dom.js";
import { dotted } from "../lib/format.js";
import { t, tn } from "../lib/text.js";
import { drawSpeeds } from "./chart.js";
import { speedDays } from "./days.js";

const KINDS = {
  sums: [t("Sums"), t("Practise sums")],
  products: [t("Products"), t("Practise products")],
  division: [t("Division"), t("Practise division")],
  fractions: [t("Fractions"), t("Practise fractions")],
};

/** @param {GamesReply} games @param {LevelOffer[]} levels */
export function drawGames({ records, speeds }, levels) {
  const rows = records.map((record) => drawRecord(record, levels));
  return [
    el("h2", {}, t("Games")),
    rows.length
      ? el("ul", "records", ...rows)
      : el("p", "lead", t("Finish a game, and your record starts here.")),
    ...drawSpeed(speeds),
  ];
}

/** @param {HeadToHead} record @param {LevelOffer[]} levels */
function drawRecord(record, levels) {
  const animal = levels.find(({ value }) => value === record.level);
  const id = animal?.face ?? record.face;
  const name = animal?.name ?? (record.name || (id ? t("A player with no name") : t("Guests")));
  const score = dotted(
    tn("{count} won", "{count} won", record.won),
    tn("{count} lost", "{count} lost", record.lost),
  );
  return el(
    "li",
    {},
    id ? face(id) : faceOf(undefined),
    el("b", {}, el("bdi", {}, name), el("small", {}, score)),
    animal && drawStars(record.stars),
  );
}

/** @param {SpeedSpell[]} spells */
function drawSpeed(spells) {
  const days = speedDays(spells);
  if (days.length) return drawSpeeds(days);
  const wait = t("Too few rounds on any one day to tell your speed yet.");
  return [spells.length > 0 && el("p", "lead", wait)];
}

/** @param {GamesReply} games */
export function drawKinds({ kinds, weakest, to_practise }) {
  const href = `/practice?hands=${to_practise.map((hand) => hand.join("-")).join(",")}`;
  const verdict = kinds.every((kind) => kind.thin)
    ? t("Too little to go on yet. Play some more, and see which kind to work on.")
    : t("No weak spot so far!");
  return [
    el("h2", {}, t("Kinds of hand")),
    el("ul", "kinds", ...kinds.map(drawKind)),
    weakest
      ? el("a", { href, class: "button primary" }, KINDS[weakest][1])
      : el("p", "lead", verdict),
  ];
}

/** @param {KindScore} score */
function drawKind({ kind, solved, hinted, missed, unfinished, thin }) {
  const bar = el("div", "kind-bar");
  for (const [outcome, count] of Object.entries({ solved, hinted, missed })) {
    const part = el("i", outcome);
    part.style.flexGrow = `${count}`;
    bar.append(part);
  }
  const counts = dotted(
    tn("{count} solved", "{count} solved", solved),
    hinted > 0 && tn("{count} with a hint", "{count} with a hint", hinted),
    tn("{count} missed", "{count} missed", missed),
    unfinished > 0 && tn("{count} not finished", "{count} not finished", unfinished),
  );
  const words =
    solved + hinted + missed + unfinished
      ? dotted(counts, thin && t("too few to tell"))
      : t("None yet");
  return el("li", {}, el("b", {}, KINDS[kind][0]), el("small", {}, words), !thin && bar);
}
