// Progress: one player's totals, and each tier over time.

import { el, fill, loadStyle, marked, page } from "../lib/dom.js";
import { segments } from "../lib/fields.js";
/** @import {Choice} from "../lib/fields.js" */
/** @import {Visit} from "../types.js" */
/** @import {OpenProfile} from "../practice/profile.js" */
/** @import {Trend} from "../wire.js" */
import { sentences } from "../lib/format.js";
import { go } from "../lib/navigation.js";
import { language, t, tn } from "../lib/text.js";
import { askAsOwner } from "../practice/outbox.js";
import { currentPlayer, openProfile, playerSwitch } from "../practice/profile.js";
import { playerName, TIER_WORDS, TIERS } from "../practice/words.js";
import { averageTime, drawTrend, percentSolved } from "./chart.js";
import { drawPlayerActions } from "./players.js";

const reopen = () => go("/progress", { replace: true });

/** @param {Visit} visit */
export async function show({ main }) {
  const [profile] = await Promise.all([openProfile(), loadStyle("styles/forms.css")]);
  await Promise.all([loadStyle("practice/practice.css"), loadStyle("progress/progress.css")]);
  const player = currentPlayer(profile);
  /** @type {Trend[]} */
  const trends = player ? await askAsOwner("trends", { player: player.number }) : [];
  const nothingYet = t("Nothing here yet. Play a few hands, and watch yourself get quicker.");
  const kept = canRemember()
    ? t("Progress is kept on the game’s server. Only this browser can see it.")
    : t(
        "This browser blocks storage, so it will lose sight of this progress when the page closes.",
      );
  page(
    main,
    t("Progress"),
    profile.problem && el("p", "problem", profile.problem),
    playerSwitch(profile) ?? (player && el("h2", "player-name", playerName(player))),
    ...(trends.length
      ? [drawTotals(profile, trends), ...drawTiers(trends)]
      : [!profile.problem && el("p", "lead", nothingYet)]),
    el("a", { href: "/practice", class: "button primary" }, t("Practise")),
    el("h2", {}, t("Players on this device")),
    drawPlayerActions(main, profile, reopen),
    el("small", "hint", kept),
  );
}

/** @param {OpenProfile} profile @param {Trend[]} trends */
function drawTotals(profile, trends) {
  const solved = trends.reduce((sum, { total }) => sum + total.solved, 0);
  const tiles = [
    tn("*{count}* hand solved", "*{count}* hands solved", solved),
    t("*{days}* daily streak", { days: profile.streak.days }),
    t("*{score}* best sprint", { score: currentPlayer(profile)?.best_sprint ?? 0 }),
  ].map((text) => el("p", "big-count", ...marked(text)));
  return el("div", "big-counts", ...tiles);
}

/** The tiers side by side, and the charts of the one that is chosen. @param {Trend[]} trends */
function drawTiers(trends) {
  /** @type {Choice[]} */
  const choices = trends.map(({ tier, total }) => [
    tier,
    TIERS[tier],
    `${(percentSolved(total) / 100).toLocaleString(language(), { style: "percent" })}\n${averageTime(total)}`,
  ]);
  const busiest = trends.reduce((a, b) => (b.total.played > a.total.played ? b : a));
  const chooser = segments("tier", t("Share solved, and average time"), choices, busiest.tier);
  const charts = el("div", "stack");
  /** @param {Trend} trend */
  const draw = (trend) => {
    const { solved, played } = trend.total;
    const summary = tn(
      "{solved} of {count} {tier} hand solved with no hint.",
      "{solved} of {count} {tier} hands solved with no hint.",
      played,
      { solved, tier: TIER_WORDS[trend.tier] },
    );
    const more = trend.points.length < 2 && t("Play on another day, and the charts will grow.");
    fill(charts, el("p", "lead", sentences(summary, more)), ...drawTrend(trend));
  };
  chooser.addEventListener("change", ({ target }) => {
    const { value } = /** @type {HTMLInputElement} */ (target);
    draw(trends.find(({ tier }) => tier === value) ?? busiest);
  });
  draw(busiest);
  return [chooser, charts];
}

function canRemember() {
  try {
    return localStorage.length > 0;
  } catch {
    return false;
  }
}
