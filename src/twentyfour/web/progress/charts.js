// A player's charts: speed in games, each tier of practice over time, and how each idea goes.

/** @import {Choice} from "../lib/fields.js" */
/** @import {OpenProfile} from "../practice/profile.js" */
/** @import {Visit} from "../types.js" */
/** @import {SpeedSpell, Trend} from "../wire.js" */
import { askAsDevice } from "../lib/application.js";
import { el, fill, loadStyle, marked } from "../lib/dom.js";
import { segments } from "../lib/fields.js";
import { inPercent, sentences } from "../lib/format.js";
import { t, tn } from "../lib/text.js";
import { currentPlayer } from "../players/chip.js";
import { showGone } from "../players/picker.js";
import { openProfile } from "../practice/profile.js";
import { TIER_WORDS, TIERS } from "../practice/words.js";
import { averageTime, drawSpeeds, drawTrend, percentSolved } from "./chart.js";
import { speedDays } from "./days.js";
import { drawIdeas } from "./ideas.js";
import { nothingYet, pageBelowMe } from "./me-page.js";

/** @param {Visit} visit */
export async function show({ main }) {
  const [profile] = await Promise.all([openProfile(), loadStyle("practice/practice.css")]);
  if (profile.gone) return showGone(main, profile.players);
  const warning = profile.problem && el("p", "problem", profile.problem);
  await pageBelowMe(main, t("My charts"), profile, warning, ...(await drawCharts(profile)));
}

/** @param {OpenProfile} profile */
async function drawCharts(profile) {
  const { player, unread } = profile;
  if (unread) return [];
  if (player === null) return [nothingYet()];
  const [trends, games] = await Promise.all([
    askAsDevice("/page/progress/trends", { player }),
    askAsDevice("/page/progress/games", { player }),
  ]);
  if (!trends.length && !games.speeds.length) return [nothingYet()];
  return [
    ...(games.speeds.length ? [el("h2", {}, t("Games")), ...drawSpeed(games.speeds)] : []),
    ...(trends.length
      ? [el("h2", {}, t("Practice")), drawTotals(profile, trends), ...drawTiers(trends)]
      : []),
    ...drawIdeas(games),
  ];
}

/** @param {SpeedSpell[]} spells */
function drawSpeed(spells) {
  const days = speedDays(spells);
  if (days.length) return drawSpeeds(days);
  return [el("p", "lead", t("Too few rounds on any one day to tell your speed yet."))];
}

/** @param {OpenProfile} profile @param {Trend[]} trends */
function drawTotals(profile, trends) {
  const solved = trends.reduce((sum, { total }) => sum + total.solved, 0);
  const hinted = trends.reduce((sum, { total }) => sum + total.hinted, 0);
  const tiles = [
    tn("*{count}* hand solved", "*{count}* hands solved", solved),
    tn("*{count}* with a hint", "*{count}* with a hint", hinted),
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
    `${inPercent(percentSolved(total) / 100)}\n${averageTime(total)}`,
  ]);
  const busiest = trends.reduce((a, b) => (b.total.played > a.total.played ? b : a));
  const chooser = segments("tier", t("Share solved, and average time"), choices, busiest.tier);
  const charts = el("div", "stack");
  /** @param {Trend} trend */
  const draw = (trend) => {
    const { solved, hinted, played } = trend.total;
    const summary = tn(
      "{solved} of {count} {tier} hand solved with no hint.",
      "{solved} of {count} {tier} hands solved with no hint.",
      played,
      { solved, tier: TIER_WORDS[trend.tier] },
    );
    const helped =
      hinted > 0 && tn("{count} more with a hint.", "{count} more with a hint.", hinted);
    const more = trend.points.length < 2 && t("Play on another day, and the charts will grow.");
    fill(charts, el("p", "lead", sentences(summary, helped, more)), ...drawTrend(trend));
  };
  chooser.addEventListener("change", ({ target }) => {
    const { value } = /** @type {HTMLInputElement} */ (target);
    draw(trends.find(({ tier }) => tier === value) ?? busiest);
  });
  draw(busiest);
  return [chooser, charts];
}
