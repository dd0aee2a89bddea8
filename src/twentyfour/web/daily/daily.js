// The daily set: five hands, one go at each.

import { el, fill, focusHeading } from "../lib/dom.js";
/** @import {Visit} from "../types.js" */
/** @import {Table} from "../practice/table.js" */
/** @import {OpenProfile} from "../practice/profile.js" */
/** @import {Attempt, Deal} from "../wire.js" */
import { sentences } from "../lib/format.js";
import { go } from "../lib/navigation.js";
import { ask } from "../lib/server.js";
import { play } from "../lib/sound.js";
import { forget, recall, remember } from "../lib/storage.js";
import { t, tn } from "../lib/text.js";
import { playHand } from "../practice/hand.js";
import { nameIfShared, openProfile, playerSwitch, saveAttempt } from "../practice/profile.js";
import { showResult } from "../practice/result.js";
import { practiceTable } from "../practice/table.js";
import { dayName, drawOutcome, outOf, TIERS, timeTaken, today } from "../practice/words.js";
import { whenDayEnds } from "./midnight.js";
import { showDailyResult } from "./result.js";

/** @typedef {{day: string, deals: Deal[], attempts: (Attempt | undefined)[]}} DailySet */

/** @param {Visit} visit */
export async function show(visit) {
  const day = today();
  /** @type {[Deal[], OpenProfile]} */
  const [deals, profile] = await Promise.all([
    ask("/page/practice/daily", { day }),
    openProfile(day),
  ]);
  const attempts = deals.map(({ cards }) =>
    profile.daily.find((attempt) => String(attempt.cards) === String(cards)),
  );
  const set = { day, deals, attempts };
  if (attempts.every(Boolean)) return showDailyResult(visit, profile, set);
  const table = await practiceTable(visit, t("Daily"));
  playSet(table, profile, set).then(async () => {
    await showDailyResult(visit, await openProfile(day), set);
    focusHeading(visit.main);
    if (attempts.some((attempt) => attempt?.outcome !== "missed")) play("fanfare");
  });
}

/** A set that is under way at midnight is finished, and counts for the day it was begun.
 * @param {Table} table @param {OpenProfile} profile @param {DailySet} set */
async function playSet(table, profile, { day, deals, attempts }) {
  const drawDots = () => fill(table.tools, ...attempts.map((each) => drawOutcome(each?.outcome)));
  drawDots();
  if (!attempts.some(Boolean) && !unfinished(profile, day, 0)) await welcome(table, profile, day);
  for (const [at, deal] of deals.entries()) {
    if (attempts[at]) continue;
    table.describe(outOf(at + 1, deals.length), TIERS[deal.tier], nameIfShared(profile));
    const played = await playHand(table, deal, {
      confirmSkip: true,
      resume: unfinished(profile, day, at),
      onProgress: (soFar) => remember(`daily.${profile.player}`, { day, at, ...soFar }),
    });
    const { attempt } = played;
    attempts[at] = attempt;
    const saving = saveAttempt(profile, attempt, day);
    forget(`daily.${profile.player}`);
    forget("daily.null");
    drawDots();
    await showResult(table, played, {
      saving,
      remark: t("That took {time}.", { time: timeTaken(attempt.ms) }),
      next: attempts.every(Boolean) ? t("See how I did") : t("Next hand"),
    });
  }
}

/** Keeps the cards face down until the player is ready, since the set is timed.
 * @param {Table} table @param {OpenProfile} profile @param {string} day */
async function welcome(table, profile, day) {
  const { days } = profile.streak;
  const intro = t("Five hands, easy to hard. Everyone gets the same five today.");
  const streak =
    days > 0 &&
    tn(
      "Finish them to make it {count} day in a row!",
      "Finish them to make it {count} days in a row!",
      days + 1,
    );
  const waiting = new AbortController();
  table.signal.addEventListener("abort", () => waiting.abort());
  whenDayEnds(day, waiting.signal, () => go("/daily", { replace: true }));
  table.describe(dayName(day, { day: "numeric", month: "long" }));
  fill(table.aside, playerSwitch(profile));
  fill(table.sheet, el("p", "lead", sentences(intro, streak)));
  await table.offer(t("Start"));
  waiting.abort();
}

/** The hand as it stood before a reload.
 * @param {OpenProfile} profile @param {string} day @param {number} at */
function unfinished({ player }, day, at) {
  // A first-time player is given a number only once their first hand is saved.
  const kept = [recall(`daily.${player}`), at > 0 && recall("daily.null")];
  return kept.find((hand) => hand?.day === day && hand.at === at);
}
