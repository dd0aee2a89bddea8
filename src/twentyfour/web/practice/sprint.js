// The sprint: as many hands as can be solved in two minutes.

import { announce, el, fill, marked } from "../lib/dom.js";
/** @import {Visit} from "../types.js" */
/** @import {Unfinished} from "./hand.js" */
/** @import {Table} from "./table.js" */
/** @import {OpenProfile} from "./profile.js" */
/** @import {Deal} from "../wire.js" */
import { sentences } from "../lib/format.js";
import { within } from "../lib/navigation.js";
import { play } from "../lib/sound.js";
import { t, tn } from "../lib/text.js";
import { currentPlayer } from "../players/chip.js";
import { Bookmark } from "./bookmark.js";
import { playHand } from "./hand.js";
import { sendOrKeep } from "./outbox.js";
import { drawUnsaved, nameIfShared, saveAttempt } from "./profile.js";
import { Stopwatch } from "./stopwatch.js";
import { practiceTable } from "./table.js";
import { clockTime } from "./words.js";

/** A sprint under way. The first of its `deals` is the hand in play.
 * @typedef {{deals: Deal[], score: number, ms: number, hand?: Unfinished}} Run */

const SPRINT_MS = 120_000;
const WARNING_MS = 10_000;
// Time runs out in the middle of a tap, which must not start the next sprint.
const SETTLE_MS = 800;

/** @param {Visit} visit @param {OpenProfile} profile */
export async function showSprint(visit, profile) {
  sprintAndRest(await practiceTable(visit, t("Sprint"), profile), profile);
}

/** @param {Table} table @param {OpenProfile} profile */
async function sprintAndRest(table, profile) {
  let best = currentPlayer(profile)?.best_sprint ?? 0;
  const back = () => el("a", { href: "/practice", class: "button" }, t("Back to practice"));
  /** @type {Bookmark<Run>} */
  const bookmark = new Bookmark("sprint", profile);
  // It outlasts a reload, but not leaving.
  table.signal.addEventListener("abort", () => bookmark.remove());
  const begun = bookmark.read();
  const intro = begun
    ? t("Your sprint has {time} to go.", { time: clockTime(SPRINT_MS - begun.ms + 999) })
    : t("How many hands can you solve in two minutes? Skip any you like.");
  table.describe(nameIfShared(profile));
  fill(
    table.aside,
    best > 0 &&
      el("p", "lead", tn("Your best is {count} hand.", "Your best is {count} hands.", best)),
  );
  fill(table.sheet, el("p", "lead", intro));
  await table.offer(begun ? t("Carry on") : t("Go!"));
  while (true) {
    const run = bookmark.read() ?? {
      deals: await table.askUntilAnswered("/page/practice/sprint", {}),
      score: 0,
      ms: 0,
    };
    const score = await sprint(table, profile, run, bookmark);
    bookmark.remove();
    const saving = score ? sendOrKeep("sprint", profile, { score }) : "";
    const isBest = score > best;
    best = Math.max(best, score);
    const heading = isBest ? t("A new best!") : t("Time is up");
    const solved = tn("*{count}* hand in two minutes", "*{count}* hands in two minutes", score);
    play(isBest ? "fanfare" : "won");
    announce(
      sentences(
        heading,
        tn("{count} hand in two minutes.", "{count} hands in two minutes.", score),
      ),
    );
    table.describe(nameIfShared(profile));
    table.showPanel(
      el("h2", { "data-cheer": isBest }, heading),
      el("p", "big-count", ...marked(solved)),
      drawUnsaved(saving),
    );
    fill(table.tools);
    fill(table.aside, !isBest && best > 0 && el("p", "lead", t("Your best is {best}.", { best })));
    fill(table.sheet);
    fill(table.controls);
    await new Promise((done) => setTimeout(done, SETTLE_MS));
    fill(table.sheet, back());
    await table.offer(t("Go again"));
  }
}

/** Never settles if the player leaves.
 * @param {Table} table @param {OpenProfile} profile @param {Run} run
 * @param {Bookmark<Run>} bookmark
 * @returns {Promise<number>} how many were solved */
function sprint(table, profile, { deals, score, ms, hand }, bookmark) {
  const running = within(table.signal);
  const { signal } = running;
  const stopwatch = new Stopwatch(signal, ms);
  const clock = el("b", { class: "sprint-clock", role: "timer" });
  let warned = false;
  fill(table.tools, clock);

  const dealOn = async () => {
    // A skipped hand goes to the back, so there are always more until every one is solved.
    for (let resume = hand; deals.length; resume = undefined) {
      const [deal] = deals;
      table.describe(tn("{count} solved", "{count} solved", score), nameIfShared(profile));
      const { attempt } = await playHand(table, deal, {
        noHints: true,
        until: signal,
        resume,
        onJudging: (verdict) => stopwatch.stoppedFor(verdict),
        onProgress: (hand) => bookmark.move({ deals, score, ms: stopwatch.ms, hand }),
      });
      deals.shift();
      if (attempt.outcome === "solved") {
        saveAttempt(profile, attempt);
        score += 1;
        play("won");
      } else deals.push(deal);
    }
  };
  return new Promise((done) => {
    const end = () => {
      running.abort();
      done(score);
    };
    stopwatch.eachSecond(() => {
      const left = SPRINT_MS - stopwatch.ms;
      if (left <= 0) return end();
      clock.textContent = clockTime(left + 999);
      if (left > WARNING_MS || warned) return;
      warned = true;
      clock.classList.add("ending");
      play("tick");
      announce(t("Ten seconds left."));
    });
    dealOn().then(end);
  });
}
