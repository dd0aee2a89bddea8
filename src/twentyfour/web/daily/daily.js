// The daily set: five hands, one go at each.

import { here } from "../lib/address.js";
import { ask } from "../lib/application.js";
import { dayOf, today } from "../lib/days.js";
import { button, el, fill, focusHeading, notice } from "../lib/dom.js";
/** @import {Visit} from "../types.js" */
/** @import {Table} from "../practice/table.js" */
/** @import {OpenProfile} from "../practice/profile.js" */
/** @import {Attempt, DailyHint, Deal} from "../wire.js" */
import { sentences } from "../lib/format.js";
import { go, within } from "../lib/navigation.js";
import { play } from "../lib/sound.js";
import { forget, recall, remember } from "../lib/storage.js";
import { t, tn } from "../lib/text.js";
import { loadPlayerStyles } from "../players/dialog.js";
import { drawTiles, playAs, showGone } from "../players/picker.js";
import { playHand } from "../practice/hand.js";
import { sendOrKeep } from "../practice/outbox.js";
import {
  keysFor,
  nameIfShared,
  openProfile,
  reopenProfile,
  saveAttempt,
} from "../practice/profile.js";
import { showResult } from "../practice/result.js";
import { practiceTable } from "../practice/table.js";
import { dayName, drawOutcome, outOf, TIERS, timeTaken } from "../practice/words.js";
import { whenDayEnds } from "./midnight.js";
import { showDailyResult } from "./result.js";

/** @typedef {{day: string, deals: Deal[], attempts: (Attempt | undefined)[], hints: DailyHint[]}} DailySet */

// Play does not wait longer than this to hear what was played elsewhere.
const CATCH_UP_MS = 1500;

const reopen = () => go(here().pathname + here().search, { replace: true });

/** @param {Visit} visit */
export async function show(visit) {
  let day = today();
  let profile = await openProfile(day);
  const skipYesterday = here().searchParams.has("today");
  const begun = profile.unfinished_daily ?? begunYesterday(profile);
  if (begun && !profile.daily.length && !skipYesterday) {
    const then = await reopenProfile(profile, begun);
    // It may have been finished on another device.
    if (then.daily.length < Object.keys(TIERS).length) [day, profile] = [begun, then];
  }
  if (profile.gone) return showGone(visit.main, profile.players);
  // Without the profile, a set that is already played would be dealt again.
  if (profile.unread) {
    const again = button("button primary", reopen, t("Try again"));
    const text = sentences(t("Your results for today could not be read."), profile.problem);
    return notice(visit.main, t("Daily"), text, again);
  }
  const [deals] = await Promise.all([ask("/page/practice/daily", { day }), loadPlayerStyles()]);
  /** @type {DailySet} */
  const set = { day, deals, attempts: deals.map(() => undefined), hints: [] };
  takeSaved(set, profile);
  if (set.attempts.every(Boolean)) return showDailyResult(visit, profile, set);
  const table = await practiceTable(visit, t("Daily"), profile);
  playSet(table, profile, set).then(async () => {
    const latest = await reopenProfile(profile, day);
    takeSaved(set, latest);
    const { problem } = latest;
    const shown = latest.unread ? { ...profile, problem, streak: promised(profile) } : latest;
    await showDailyResult(visit, shown, set);
    focusHeading(visit.main);
    if (set.attempts.some((attempt) => attempt?.outcome !== "missed")) play("fanfare");
  });
}

/** Yesterday's date, if a hand of its set was left in play here. The server knows of a set only
 * once its first hand is over. @param {OpenProfile} profile */
function begunYesterday(profile) {
  const date = new Date();
  date.setDate(date.getDate() - 1);
  return handsInPlay(profile).find((hand) => hand?.day === dayOf(date))?.day;
}

/** @param {OpenProfile} profile */
const handsInPlay = (profile) => keysFor("daily", profile).map(recall);

/** The streak once the set is finished. @param {OpenProfile} profile as it was before */
const promised = ({ streak: { days, best } }) => ({
  days: days + 1,
  best: Math.max(best, days + 1),
});

/** Only the first try at a hand counts, on whichever tab or device it was made.
 * @param {DailySet} set @param {OpenProfile} profile */
function takeSaved(set, { daily, daily_hints, gone, unread }) {
  const { deals, attempts } = set;
  if (gone) return;
  if (!unread) set.hints = daily_hints;
  for (const [at, { cards }] of deals.entries()) {
    attempts[at] = daily.find((each) => String(each.cards) === String(cards)) ?? attempts[at];
  }
}

/** A set that is under way at midnight is finished, and counts for the day it was begun.
 * @param {Table} table @param {OpenProfile} profile @param {DailySet} set */
async function playSet(table, profile, set) {
  const { day, deals, attempts } = set;
  const drawDots = () => fill(table.tools, ...attempts.map((each) => drawOutcome(each?.outcome)));
  const catchUp = () =>
    Promise.race([
      reopenProfile(profile, day).then((latest) => takeSaved(set, latest)),
      new Promise((done) => setTimeout(done, CATCH_UP_MS)),
    ]);
  drawDots();
  const begun = attempts.some(Boolean) || Boolean(unfinished(profile, set, 0));
  if (!begun || profile.players.length > 1 || day !== today()) {
    await welcome(table, profile, day, begun);
  }
  for (const [at, deal] of deals.entries()) {
    if (!attempts[at]) await catchUp();
    drawDots();
    if (attempts[at]) continue;
    table.describe(outOf(at + 1, deals.length), TIERS[deal.tier], nameIfShared(profile));
    const played = await playHand(table, deal, {
      oneGo: true,
      resume: unfinished(profile, set, at),
      onHint: (rung) => sendOrKeep("hint", profile, { day, cards: deal.cards, rung }),
      onProgress: (soFar) => remember(`daily.${profile.player}`, { day, at, ...soFar }),
    });
    attempts[at] = played.attempt;
    const saving = saveAttempt(profile, played.attempt, day);
    for (const key of keysFor("daily", profile)) forget(key);
    await catchUp();
    const attempt = attempts[at] ?? played.attempt;
    const remark =
      attempt.outcome === played.attempt.outcome
        ? t("That took {time}.", { time: timeTaken(attempt.ms) })
        : t("You had a go at this one somewhere else. The first go counts.");
    drawDots();
    await showResult(
      table,
      { ...played, attempt },
      {
        saving,
        remark,
        next: attempts.every(Boolean) ? t("See how I did") : t("Next hand"),
      },
    );
  }
}

/** Keeps the cards face down until the player is ready, since the set is timed.
 * @param {Table} table @param {OpenProfile} profile @param {string} day @param {boolean} begun */
async function welcome(table, profile, day, begun) {
  const late = day !== today();
  const { days } = profile.streak;
  let intro = t("Five hands, easy to hard. Everyone gets the same five today.");
  if (begun)
    intro = late ? t("Yesterday’s hands are not finished.") : t("Today’s hands are under way.");
  const streak =
    days > 0 &&
    tn(
      "Finish them to make it {count} day in a row!",
      "Finish them to make it {count} days in a row!",
      promised(profile).days,
    );
  const waiting = within(table.signal);
  whenDayEnds(today(), waiting.signal, reopen);
  table.describe(dayName(day, { day: "numeric", month: "long" }));
  if (profile.players.length > 1) {
    const tiles = drawTiles(profile.players, profile.player, playAs);
    table.showPanel(el("h2", {}, t("Who is playing?")), tiles);
  }
  const fresh = el("a", { href: "/daily?today", class: "button" }, t("Play today’s new hands"));
  fill(table.aside, late && fresh);
  fill(table.sheet, el("p", "lead", sentences(intro, streak)));
  await table.offer(begun ? t("Carry on") : t("Start"));
  waiting.abort();
}

/** The hand as it stood before a reload, with any help that was taken on another device.
 * @param {OpenProfile} profile @param {DailySet} set @param {number} at */
function unfinished(profile, { day, deals, hints }, at) {
  const here = handsInPlay(profile).find((hand) => hand?.day === day && hand.at === at);
  const hint = hints.find(({ tier }) => tier === deals[at].tier);
  return hint ? { ...here, helped: true, rung: Math.max(hint.rung, here?.rung ?? 0) } : here;
}
