// The sprint: as many hands as can be solved in two minutes.

/** @import {Visit} from "../types.js" */
/** @import {Table} from "./table.js" */
/** @import {Deal, Profile} from "./types.js" */
import { announce, counted, el, fill } from "../lib/dom.js";
import { play } from "../lib/sound.js";
import { playHand } from "./hand.js";
import { post } from "./outbox.js";
import { currentPlayer, drawUnsaved, nameIfShared, openProfile, saveAttempt } from "./profile.js";
import { keepTicking, Stopwatch } from "./stopwatch.js";
import { practiceTable } from "./table.js";
import { clockTime } from "./words.js";

const SPRINT_MS = 120_000;
const WARNING_MS = 10_000;
// Time runs out in the middle of a tap, which must not start the next sprint.
const SETTLE_MS = 800;

/** @param {Visit} visit */
export async function showSprint(visit) {
  const [table, profile] = await Promise.all([practiceTable(visit, "Sprint"), openProfile()]);
  sprintAndRest(table, profile);
}

/** @param {Table} table @param {Profile} profile */
async function sprintAndRest(table, profile) {
  let best = currentPlayer(profile)?.best_sprint ?? 0;
  const back = () => el("a", { href: "/practice", class: "button" }, "Back to practice");
  table.describe(nameIfShared(profile));
  fill(table.aside, best > 0 && el("p", "lead", `Your best is ${counted(best, "hand")}.`));
  fill(
    table.sheet,
    el("p", "lead", "How many hands can you solve in two minutes? Skip any you like."),
  );
  await table.offer("Go!");
  while (true) {
    const score = await sprint(table, profile, await table.insist("sprint", {}));
    const saving = score ? post("sprint", profile.player, { score }) : "";
    const isBest = score > best;
    best = Math.max(best, score);
    const heading = isBest ? "A new best!" : "Time is up";
    const solved = `${counted(score, "hand")} in two minutes`;
    play(isBest ? "fanfare" : "won");
    announce(`${heading} ${solved}.`);
    table.describe(nameIfShared(profile));
    table.showPanel(
      el("h2", { "data-cheer": isBest }, heading),
      el("p", "big-count", el("b", {}, `${score}`), solved.replace(/^\d+/, "")),
      drawUnsaved(saving),
    );
    fill(table.tools);
    fill(table.aside, !isBest && best > 0 && el("p", "lead", `Your best is ${best}.`));
    fill(table.sheet);
    fill(table.controls);
    await new Promise((done) => setTimeout(done, SETTLE_MS));
    fill(table.sheet, back());
    await table.offer("Go again");
  }
}

/** Never settles if the player leaves.
 * @param {Table} table @param {Profile} profile @param {Deal[]} deals
 * @returns {Promise<number>} how many were solved */
function sprint(table, profile, deals) {
  const running = new AbortController();
  const { signal } = running;
  const stopwatch = new Stopwatch(signal);
  const clock = el("b", { class: "sprint-clock", role: "timer" });
  let score = 0;
  if (table.signal.aborted) running.abort();
  table.signal.addEventListener("abort", () => running.abort(), { signal });
  fill(table.tools, clock);

  const dealOn = async () => {
    // A skipped hand goes to the back, so there are always more until every one is solved.
    for (const deal of deals) {
      table.describe(`${score} solved`, nameIfShared(profile));
      const { attempt } = await playHand(table, deal, { noHints: true, until: signal });
      saveAttempt(profile, attempt);
      if (attempt.outcome === "solved") {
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
    keepTicking(signal, () => {
      const left = SPRINT_MS - stopwatch.ms;
      if (left <= 0) return end();
      clock.textContent = clockTime(left + 999);
      if (left > WARNING_MS || clock.classList.contains("ending")) return;
      clock.classList.add("ending");
      play("tick");
      announce("Ten seconds left.");
    });
    dealOn().then(end);
  });
}
