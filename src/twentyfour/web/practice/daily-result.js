// A finished daily set: how each hand went, the streak, and a result to share.

/** @import {Visit} from "../types.js" */
/** @import {DailySet} from "./daily.js" */
/** @import {Attempt, Profile} from "./types.js" */
import { drawHand, withSuits } from "../cards/card.js";
import { button, counted, el, fill, loadStyle, page } from "../lib/dom.js";
import { copyText } from "../lib/share.js";
import { drawUnsaved, playerSwitch } from "./profile.js";
import { keepTicking } from "./stopwatch.js";
import { clockTime, dayName, drawOutcome, inSeconds, OUTCOMES, TIERS, today } from "./words.js";

/** @param {Visit} visit @param {Profile} profile @param {DailySet} set with every hand played */
export async function showDailyResult({ main, signal }, profile, { day, deals, attempts }) {
  await loadStyle("forms");
  await loadStyle("practice");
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
        el("small", {}, `${OUTCOMES[outcome].label}, ${inSeconds(ms)}`),
      ),
      drawHand(withSuits(cards)),
    ),
  );
  const tomorrow = el("p", "lead", "Five new hands come at midnight.");
  const fresh = el("a", { href: "/daily", class: "button primary" }, "Play today’s new hands");
  keepTicking(signal, () => today() !== day && tomorrow.replaceWith(fresh));
  page(
    main,
    "Daily",
    playerSwitch(profile),
    el(
      "div",
      "big-counts",
      el(
        "p",
        "big-count",
        el("b", {}, `${made(played)} of ${played.length}`),
        ` on ${dayName(day, { day: "numeric", month: "long" })}`,
      ),
      el(
        "p",
        "big-count",
        el("b", {}, counted(days, "day")),
        ` in a row${best > days ? ` (best ${best})` : ""}`,
      ),
    ),
    drawUnsaved(profile.problem),
    el("ol", "daily-hands", ...rows),
    drawShare(shareText(day, played, days)),
    tomorrow,
    el("a", { href: "/practice", class: "button" }, "Practise more"),
    el("a", { href: "/progress", class: "button" }, "My progress"),
  );
}

/** @param {Attempt[]} attempts */
const made = (attempts) => attempts.filter((each) => each.outcome !== "missed").length;

/** No card and no answer is in it. @param {string} day @param {Attempt[]} attempts @param {number} streak */
function shareText(day, attempts, streak) {
  const time = clockTime(attempts.reduce((sum, each) => sum + each.ms, 0));
  return [
    `Twenty-Four, ${dayName(day, { day: "numeric", month: "short", year: "numeric" })}`,
    attempts.map((each) => OUTCOMES[each.outcome].emoji).join(""),
    `${made(attempts)} of ${attempts.length} in ${time}${streak > 1 ? `, ${streak} days in a row` : ""}`,
  ].join("\n");
}

/** @param {string} text */
function drawShare(text) {
  const field = el("textarea", { readonly: true, rows: 3, "aria-label": "Your result" }, text);
  const status = el("p", { class: "lead", role: "status" });
  const copy = async () => {
    const copied = await copyText(field);
    fill(
      status,
      copied
        ? "Copied. It gives nothing away."
        : "That did not copy. The text is selected: copy it yourself.",
    );
  };
  return el(
    "div",
    "stack daily-share",
    field,
    button("button primary", copy, "Copy my result"),
    status,
  );
}
