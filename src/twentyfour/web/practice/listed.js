// Practising just the hands that a link names, in turn.

import { announce, el, fill, notice } from "../lib/dom.js";
/** @import {Visit} from "../types.js" */
/** @import {Table} from "./table.js" */
/** @import {OpenProfile} from "./profile.js" */
/** @import {Deal} from "../wire.js" */
import { sentences } from "../lib/format.js";
import { ask, Refusal } from "../lib/server.js";
import { play } from "../lib/sound.js";
import { t, tn } from "../lib/text.js";
import { playHand } from "./hand.js";
import { nameIfShared, saveAttempt } from "./profile.js";
import { showResult } from "./result.js";
import { practiceTable } from "./table.js";
import { TIERS } from "./words.js";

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
  practise(table, profile, list.deals, greeting);
}

/** @param {Table} table @param {OpenProfile} profile @param {Deal[]} all @param {string} greeting */
async function practise(table, profile, all, greeting) {
  let missed = await playEach(table, profile, all, greeting);
  while (true) {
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
    missed = await playEach(table, profile, missed.length ? missed : all, "");
  }
}

/** @param {Table} table @param {OpenProfile} profile @param {Deal[]} deals @param {string} greeting
 * @returns {Promise<Deal[]>} those that were not solved alone */
async function playEach(table, profile, deals, greeting) {
  const missed = [];
  for (const [at, deal] of deals.entries()) {
    const place = t("Hand {number} of {all}", { number: at + 1, all: deals.length });
    table.describe(place, TIERS[deal.tier], nameIfShared(profile));
    const played = await playHand(table, deal, { greeting: at ? "" : greeting });
    const saving = saveAttempt(profile, played.attempt);
    if (played.attempt.outcome !== "solved") missed.push(deal);
    const toGo = deals.length - at - 1;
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
  return missed;
}
