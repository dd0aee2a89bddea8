// After a hand: how it went, and the other ways to 24.

import { drawHand, withSuits } from "../cards/card.js";
import { drawPaper } from "../cards/paper.js";
import { wayOut } from "../cards/way-out.js";
import { ask, askOnce } from "../lib/application.js";
import { announce, el, fill } from "../lib/dom.js";
/** @import {Played} from "./hand.js" */
/** @import {Table} from "./table.js" */
/** @import {Way} from "../wire.js" */
import { sentences } from "../lib/format.js";
import { play } from "../lib/sound.js";
import { t, tn } from "../lib/text.js";
import { drawUnsaved } from "./profile.js";

// The result does not wait longer than this for the other ways.
const WAYS_MS = 3000;
const HEADINGS = {
  solved: t("You made 24!"),
  hinted: t("You got there!"),
  missed: t("Now you know it!"),
};

/**
 * Done when the player goes on. A hand that was skipped has its answer shown.
 * @param {Table} table @param {Played} played
 * @param {{saving: Promise<string>, remark: string, next: string}} words
 */
export async function showResult(table, { attempt, text, steps }, { saving, remark, next }) {
  const { cards, outcome } = attempt;
  // After a skip the answer comes from this reply, so offer to try again if it fails.
  const asking = text ? askOnce : ask;
  /** @type {Way[] | null} */
  const ways = await asking("/page/practice/ways", { cards, text }, WAYS_MS).catch(() => null);
  const shown = text ? null : ways?.shift();
  const faces = withSuits(cards);
  const way = shown && (await wayOut(faces, shown.steps, { lines: false }).catch(console.error));
  if (table.signal.aborted) return new Promise(() => {});
  const heading = text ? HEADINGS[outcome] : t("That was a tough one");
  if (text) play("won");
  table.showPanel(
    way ? way.element : drawHand(faces),
    el("h2", { "data-cheer": outcome !== "missed" }, heading),
    // Above the ways, which may run off a small screen.
    drawUnsaved(saving),
    ways && drawWays(ways),
  );
  fill(table.aside, el("p", "lead", shown ? t("Here is how it goes:") : remark));
  fill(table.sheet, text ? drawPaper(steps, true) : shown && drawPaper(shown.steps));
  if (way) way.play();
  announce(sentences(heading, shown ? t("One way is {way}.", { way: shown.text }) : remark));
  return table.offer(next);
}

/** @param {Way[]} ways */
function drawWays(ways) {
  if (!ways.length) return el("p", "lead", t("That is the only way."));
  return el(
    "div",
    "other-ways",
    el("h3", {}, tn("{count} other way", "{count} other ways", ways.length)),
    el("ul", {}, ...ways.map((way) => el("li", {}, way.text))),
  );
}
