// Practising just the hands that a link names, in turn.

import { ask, Refusal } from "../lib/application.js";
import { announce, el, fill, notice } from "../lib/dom.js";
/** @import {Visit} from "../types.js" */
/** @import {Unfinished} from "./hand.js" */
/** @import {Table} from "./table.js" */
/** @import {OpenProfile} from "./profile.js" */
/** @import {Deal} from "../wire.js" */
import { sentences } from "../lib/format.js";
import { play } from "../lib/sound.js";
import { t, tn } from "../lib/text.js";
import { Bookmark } from "./bookmark.js";
import { playHand } from "./hand.js";
import { nameIfShared, saveAttempt } from "./profile.js";
import { showResult } from "./result.js";
import { practiceTable } from "./table.js";
import { TIERS } from "./words.js";

/** One go at the link's `hands`: its deals, how many are played, and those not solved alone.
 * @typedef {{hands: string, deals: Deal[], at: number, missed: Deal[], hand?: Unfinished}} Place */

/** @param {Visit} visit @param {OpenProfile} profile @param {string} hands */
export async function showListed(visit, profile, hands) {
  /** @type {{deals: Deal[], impossible: number[][]}} */
  let list;
  try {
    list = await ask("/page/practice/list", { hands });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const instead = el(
      "a",
      { href: "/practice", class: "button primary" },
      t("Practise other hands"),
    );
    return notice(visit.main, t("That link does not work"), error.message, instead);
  }
  const table = await practiceTable(visit, t("Practice"), profile);
  const leftOut = list.impossible.length;
  const greeting = leftOut
    ? tn(
        "Left out: {count} hand that cannot make 24.",
        "Left out: {count} hands that cannot make 24.",
        leftOut,
      )
    : "";
  practise(table, profile, hands, list.deals, greeting);
}

/** @param {Table} table @param {OpenProfile} profile @param {string} hands @param {Deal[]} all
 * @param {string} greeting */
async function practise(table, profile, hands, all, greeting) {
  /** @type {Bookmark<Place>} */
  const bookmark = new Bookmark("list", profile);
  const marked = bookmark.read();
  /** @type {Place} */
  let place = marked?.hands === hands ? marked : { hands, deals: all, at: 0, missed: [] };
  // Whoever leaves a list that is done, and comes back, wants to play it again.
  table.signal.addEventListener("abort", () => place.at < place.deals.length || bookmark.remove());
  await playEach(table, profile, bookmark, place, greeting);
  while (true) {
    const { missed } = place;
    const heading = missed.length ? t("That is all of them") : t("You solved them all!");
    const left =
      missed.length > 0 &&
      tn(
        "{count} hand still to beat on your own.",
        "{count} hands still to beat on your own.",
        missed.length,
      );
    if (!missed.length) play("fanfare");
    announce(sentences(heading, left));
    table.showPanel(el("h2", { "data-cheer": !left }, heading), left && el("p", "lead", left));
    fill(table.aside);
    fill(table.sheet, el("a", { href: "/practice", class: "button" }, t("Practise other hands")));
    await table.offer(missed.length ? t("Try those again") : t("Go again"));
    place = { hands, deals: missed.length ? missed : all, at: 0, missed: [] };
    await playEach(table, profile, bookmark, place, "");
  }
}

/** Play the rest of a go at the list.
 * @param {Table} table @param {OpenProfile} profile @param {Bookmark<Place>} bookmark
 * @param {Place} place @param {string} greeting */
async function playEach(table, profile, bookmark, place, greeting) {
  const { deals, missed } = place;
  for (const deal of deals.slice(place.at)) {
    const number = t("Hand {number} of {all}", { number: place.at + 1, all: deals.length });
    table.describe(number, TIERS[deal.tier], nameIfShared(profile));
    const played = await playHand(table, deal, {
      greeting: place.at ? "" : greeting,
      resume: place.hand,
      onProgress: (hand) => bookmark.move({ ...place, hand }),
    });
    const saving = saveAttempt(profile, played.attempt);
    if (played.attempt.outcome !== "solved") missed.push(deal);
    place.at += 1;
    place.hand = undefined;
    bookmark.move(place);
    const toGo = deals.length - place.at;
    const remark = toGo
      ? tn("{count} hand to go.", "{count} hands to go.", toGo)
      : t("That was the last one.");
    if (played.text)
      await showResult(table, played, {
        saving,
        remark,
        next: toGo ? t("Next hand") : t("Finish"),
      });
  }
}
