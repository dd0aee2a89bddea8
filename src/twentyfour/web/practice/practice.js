// Practice: one hand after another, for one idea, at a chosen tier or at one that adapts.

import { here } from "../lib/address.js";
import { askOnce } from "../lib/application.js";
import { today } from "../lib/days.js";
import { chosenPlayer } from "../lib/device.js";
import { el, fill, iconButton } from "../lib/dom.js";
/** @import {Visit} from "../types.js" */
/** @import {Unfinished} from "./hand.js" */
/** @import {Table} from "./table.js" */
/** @import {OpenProfile} from "./profile.js" */
/** @import {Attempt, Deal, IdeaOffer} from "../wire.js" */
import { sentences } from "../lib/format.js";
import { go } from "../lib/navigation.js";
import { t, tn } from "../lib/text.js";
import { stayWithShown } from "../players/chip.js";
import { showGone } from "../players/picker.js";
import { Bookmark } from "./bookmark.js";
import { playHand } from "./hand.js";
import { showListed } from "./listed.js";
import { openOptions, practiceOptions } from "./options.js";
import { nameIfShared, openProfile, saveAttempt } from "./profile.js";
import { showResult } from "./result.js";
import { showSprint } from "./sprint.js";
import { practiceTable } from "./table.js";
import { clockTime, TIER_WORDS, TIERS, timeTaken } from "./words.js";

const HISTORY = 100; // as much as the server looks back on

/** @param {Visit} visit */
export async function show(visit) {
  const wanted = here().searchParams;
  // A review's link names the player whose hands they were.
  const profile = await openProfile(today(), Number(wanted.get("player")) || chosenPlayer());
  if (profile.gone) return showGone(visit.main, profile.players);
  if (wanted.has("hands")) return showListed(visit, profile, wanted.get("hands") ?? "");
  if (wanted.has("sprint")) return showSprint(visit, profile);
  const table = await practiceTable(visit, t("Practice"), profile);
  const ideas = wanted.has("idea") ? await table.askUntilAnswered("/page/ideas") : [];
  const idea = ideas.find((each) => each.idea === wanted.get("idea"));
  practise(visit.main, table, profile, idea);
}

/** @param {HTMLElement} main @param {Table} table @param {OpenProfile} profile
 * @param {IdeaOffer} [idea] */
async function practise(main, table, profile, idea) {
  let describeHand = () => {};
  const sprint = el("a", { href: "/practice?sprint", class: "button" }, t("Sprint"));
  /** @param {IdeaOffer} [next] */
  const reopen = (next) => {
    stayWithShown();
    go(next ? `/practice?idea=${next.idea}` : "/practice", { replace: true });
  };
  // Only the menu needs them, so no hand waits for them.
  const ideas = askOnce("/page/ideas").catch(() => []);
  const choose = () => openOptions(main, { ideas, idea }, () => describeHand(), reopen);
  /** @type {Bookmark<{tier: string | null, deal: Deal, hand: Unfinished}>} */
  const bookmark = new Bookmark(idea ? `practice.${idea.idea}` : "practice", profile);
  fill(table.tools, sprint, iconButton("button", choose, "☰", t("Options")));
  const { history } = profile;
  /** @type {Deal | undefined} */
  let lastFresh;
  let skipped = false;
  while (true) {
    const tier = practiceOptions().tier || null;
    const marked = bookmark.read();
    const begun = marked?.tier === tier ? marked : undefined;
    /** @type {Deal} */
    const deal =
      begun?.deal ??
      (await table.askUntilAnswered("/page/practice/next", {
        history: history.slice(-HISTORY),
        tier,
        idea: idea?.idea,
      }));
    const played = await playHand(table, deal, {
      greeting: idea && deal.mode !== "again" ? idea.thought : greeting(deal, lastFresh, skipped),
      idea: idea?.idea,
      resume: begun?.hand,
      onProgress: (hand) => {
        bookmark.move({ tier, deal, hand });
        describeHand = () => {
          const time = practiceOptions().clock && clockTime(hand.ms);
          table.describe(time, idea?.name ?? TIERS[deal.tier], nameIfShared(profile));
        };
        describeHand();
      },
    });
    bookmark.remove();
    history.push(played.attempt);
    const saving = saveAttempt(profile, played.attempt);
    if (deal.mode !== "again") lastFresh = deal;
    skipped = !played.text;
    if (skipped) continue;
    await showResult(table, played, { saving, remark: remark(history), next: t("Next hand") });
  }
}

/** @param {Deal} deal @param {Deal | undefined} lastFresh @param {boolean} afterSkip */
function greeting({ mode, tier }, lastFresh, afterSkip) {
  const order = Object.keys(TIERS);
  if (mode === "again") return t("This one is back. Have another go!");
  if (lastFresh && order.indexOf(tier) > order.indexOf(lastFresh.tier)) {
    return t("Level up! Now for {tier} hands.", { tier: TIER_WORDS[tier] });
  }
  return afterSkip ? t("That one will come back later. Try these.") : undefined;
}

/** @param {Attempt[]} history ending with the hand just solved */
function remark(history) {
  const { outcome, mode, ms } = history[history.length - 1];
  if (outcome !== "solved") return t("It will come back later, to try on your own.");
  const inARow = history.reduce((run, each) => (each.outcome === "solved" ? run + 1 : 0), 0);
  const time = practiceOptions().clock && t("It took {time}.", { time: timeTaken(ms) });
  if (mode === "again") return sentences(t("You beat it this time!"), time);
  const run = inARow > 1 && tn("That is {count} in a row!", "That is {count} in a row!", inARow);
  return sentences(run || t("All on your own."), time);
}
