// Practising just the hands that a link names, in turn.

/** @import {Visit} from "../types.js" */
/** @import {Table} from "./table.js" */
/** @import {Deal, Profile} from "./types.js" */
import { announce, counted, el, fill, notice } from "../lib/dom.js";
import { ask, Refusal } from "../lib/server.js";
import { play } from "../lib/sound.js";
import { playHand } from "./hand.js";
import { nameIfShared, openProfile, saveAttempt } from "./profile.js";
import { showResult } from "./result.js";
import { practiceTable } from "./table.js";
import { TIERS } from "./words.js";

/** @param {Visit} visit @param {string} hands */
export async function showListed(visit, hands) {
  /** @type {{deals: Deal[], impossible: number[][]}} */
  let list;
  try {
    list = await ask("/page/practice/list", { hands });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const instead = el("a", { href: "/practice", class: "button primary" }, "Practise other hands");
    return notice(visit.main, "That link does not work", error.message, instead);
  }
  const [table, profile] = await Promise.all([practiceTable(visit, "Practice"), openProfile()]);
  const leftOut = list.impossible.length;
  const greeting = leftOut ? `Left out: ${counted(leftOut, "hand")} that cannot make 24.` : "";
  practise(table, profile, list.deals, greeting);
}

/** @param {Table} table @param {Profile} profile @param {Deal[]} all @param {string} greeting */
async function practise(table, profile, all, greeting) {
  let missed = await playEach(table, profile, all, greeting);
  while (true) {
    const heading = missed.length ? "That is all of them" : "You solved them all!";
    const left =
      missed.length > 0 && `${counted(missed.length, "hand")} still to beat on your own.`;
    if (!missed.length) play("fanfare");
    announce(`${heading} ${left || ""}`);
    table.showPanel(el("h2", { "data-cheer": !left }, heading), left && el("p", "lead", left));
    fill(table.aside);
    fill(table.sheet, el("a", { href: "/practice", class: "button" }, "Practise other hands"));
    await table.offer(missed.length ? "Try those again" : "Go again");
    missed = await playEach(table, profile, missed.length ? missed : all, "");
  }
}

/** @param {Table} table @param {Profile} profile @param {Deal[]} deals @param {string} greeting
 * @returns {Promise<Deal[]>} those that were not solved alone */
async function playEach(table, profile, deals, greeting) {
  const missed = [];
  for (const [at, deal] of deals.entries()) {
    table.describe(`Hand ${at + 1} of ${deals.length}`, TIERS[deal.tier], nameIfShared(profile));
    const played = await playHand(table, deal, { greeting: at ? "" : greeting });
    const saving = saveAttempt(profile, played.attempt);
    if (played.attempt.outcome !== "solved") missed.push(deal);
    const toGo = deals.length - at - 1;
    const remark = toGo ? `${counted(toGo, "hand")} to go.` : "That was the last one.";
    if (played.text)
      await showResult(table, played, { saving, remark, next: toGo ? "Next hand" : "Finish" });
  }
  return missed;
}
