// A finished daily set: how each hand went, the streak, and a result to share.

import { drawHand, withSuits } from "../cards/card.js";
import { copyAndSay } from "../lib/clipboard.js";
import { button, el, loadStyle, marked, page } from "../lib/dom.js";
/** @import {Visit} from "../types.js" */
/** @import {DailySet} from "./daily.js" */
/** @import {OpenProfile} from "../practice/profile.js" */
/** @import {Attempt} from "../wire.js" */
import { t, tn } from "../lib/text.js";
import { playerChip } from "../players/chip.js";
import { drawUnsaved } from "../practice/profile.js";
import { clockTime, dayName, drawOutcome, OUTCOMES, TIERS, timeTaken } from "../practice/words.js";
import { whenDayEnds } from "./midnight.js";

/** @param {Visit} visit @param {OpenProfile} profile @param {DailySet} set with every hand played */
export async function showDailyResult({ main, signal }, profile, { day, deals, attempts }) {
  await loadStyle("styles/forms.css");
  await loadStyle("practice/practice.css");
  const played = attempts.filter((attempt) => attempt !== undefined);
  const { days, best } = profile.streak;
  const rows = played.map(({ cards, outcome, ms }, at) =>
    el(
      "li",
      {},
      drawOutcome(outcome),
      el(
        "b",
        {},
        TIERS[deals[at].tier],
        el(
          "small",
          {},
          t("{outcome}, {time}", { outcome: OUTCOMES[outcome].label, time: timeTaken(ms) }),
        ),
      ),
      drawHand(withSuits(cards)),
    ),
  );
  const tomorrow = el("p", "lead", t("Five new hands come at midnight."));
  const fresh = el("a", { href: "/daily", class: "button primary" }, t("Play today’s new hands"));
  const score = t("*{made} of {all}* on {date}", {
    made: count(played, "solved"),
    all: played.length,
    date: dayName(day, { day: "numeric", month: "long" }),
  });
  const hinted = count(played, "hinted");
  const helped = hinted ? [tn("*{count}* with a hint", "*{count}* with a hint", hinted)] : [];
  const streak =
    best > days
      ? tn("*{count} day* in a row (best {best})", "*{count} days* in a row (best {best})", days, {
          best,
        })
      : tn("*{count} day* in a row", "*{count} days* in a row", days);
  page(
    main,
    t("Daily"),
    el(
      "div",
      "big-counts",
      ...[score, ...helped, streak].map((text) => el("p", "big-count", ...marked(text))),
    ),
    drawUnsaved(profile.problem),
    el("ol", "daily-hands", ...rows),
    drawShare(shareText(day, played, days)),
    tomorrow,
    el("a", { href: "/practice", class: "button" }, t("Practise more")),
    el("a", { href: "/progress", class: "button" }, t("My progress")),
  );
  main.firstElementChild?.append(playerChip(profile));
  whenDayEnds(day, signal, () => tomorrow.replaceWith(fresh));
}

/** @param {Attempt[]} attempts @param {Attempt["outcome"]} outcome */
const count = (attempts, outcome) => attempts.filter((each) => each.outcome === outcome).length;

/** No card and no answer is in it. @param {string} day @param {Attempt[]} attempts @param {number} streak */
function shareText(day, attempts, streak) {
  const time = clockTime(attempts.reduce((sum, each) => sum + each.ms, 0));
  const score = { made: count(attempts, "solved"), all: attempts.length, time };
  const date = dayName(day, { day: "numeric", month: "short", year: "numeric" });
  const hinted = count(attempts, "hinted");
  return [
    t("Twenty-Four, {date}", { date }),
    attempts.map((each) => OUTCOMES[each.outcome].emoji).join(""),
    streak > 1
      ? tn(
          "{made} of {all} in {time}, {count} day in a row",
          "{made} of {all} in {time}, {count} days in a row",
          streak,
          score,
        )
      : t("{made} of {all} in {time}", score),
    ...(hinted ? [tn("{count} more with a hint.", "{count} more with a hint.", hinted)] : []),
  ].join("\n");
}

/** @param {string} text */
function drawShare(text) {
  const field = el(
    "textarea",
    { readonly: true, rows: text.split("\n").length, "aria-label": t("Your result") },
    text,
  );
  const status = el("p", { class: "lead", role: "status" });
  const copy = () => copyAndSay(field, status, t("Copied. It gives nothing away."));
  return el(
    "div",
    "stack daily-share",
    field,
    button("button primary", copy, t("Copy my result")),
    status,
  );
}
