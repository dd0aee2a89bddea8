// Which kinds of hand a player solves, and which to work on next.

/** @import {GamesReply, KindScore} from "../wire.js" */
import { el } from "../lib/dom.js";
import { dotted } from "../lib/format.js";
import { t, tn } from "../lib/text.js";

const KINDS = {
  sums: [t("Sums"), t("Practise sums")],
  products: [t("Products"), t("Practise products")],
  division: [t("Division"), t("Practise division")],
  fractions: [t("Fractions"), t("Practise fractions")],
};

/** @param {GamesReply} games */
export function drawNext({ kinds, weakest, to_practise }) {
  const href = `/practice?hands=${to_practise.map((hand) => hand.join("-")).join(",")}`;
  const verdict = kinds.every((kind) => kind.thin)
    ? t("Too little to go on yet. Play some more, and see which kind to work on.")
    : t("No weak spot so far!");
  return weakest
    ? el("a", { href, class: "button primary" }, KINDS[weakest][1])
    : el("p", "lead", verdict);
}

/** @param {GamesReply} games */
export const drawIdeas = ({ kinds }) => [
  el("h2", {}, t("Kinds of hand")),
  el("ul", "kinds", ...kinds.map(drawKind)),
];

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
