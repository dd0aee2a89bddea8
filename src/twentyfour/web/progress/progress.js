// Progress: one player's totals, their games, and each tier of practice over time.

import { ask, askAsDevice } from "../lib/application.js";
import { el, fill, loadStyle, marked, page } from "../lib/dom.js";
import { segments } from "../lib/fields.js";
/** @import {Choice} from "../lib/fields.js" */
/** @import {Visit} from "../types.js" */
/** @import {OpenProfile} from "../practice/profile.js" */
/** @import {Trend} from "../wire.js" */
import { inPercent, sentences } from "../lib/format.js";
import { t, tn } from "../lib/text.js";
import { currentPlayer, playerChip } from "../players/chip.js";
import { showGone } from "../players/picker.js";
import { openProfile } from "../practice/profile.js";
import { TIER_WORDS, TIERS } from "../practice/words.js";
import { averageTime, drawTrend, percentSolved } from "./chart.js";
import { drawGames, drawKinds } from "./games.js";

/** @param {Visit} visit */
export async function show({ main }) {
  const [profile] = await Promise.all([openProfile(), loadStyle("styles/forms.css")]);
  if (profile.gone) return showGone(main, profile.players);
  await Promise.all([loadStyle("practice/practice.css"), loadStyle("progress/progress.css")]);
  const kept = canRemember()
    ? t("Progress is kept on the game’s server. A player card brings it to another device.")
    : t(
        "This browser blocks storage, so it may lose sight of this progress. A player card brings it back.",
      );
  page(
    main,
    t("Progress"),
    profile.problem && el("p", "problem", profile.problem),
    ...(await drawProgress(profile)),
    el("a", { href: "/practice", class: "button" }, t("Practise")),
    profile.player !== null &&
      el(
        "a",
        { href: `/player?player=${profile.player}`, class: "button" },
        t("My name, face and card"),
      ),
    el("small", "hint", kept),
  );
  main.classList.add("progress");
  main.firstElementChild?.append(playerChip(profile));
}

/** @param {OpenProfile} profile */
async function drawProgress(profile) {
  const { player, unread } = profile;
  const nothingYet = t("Nothing here yet. Play a few hands, and watch yourself get quicker.");
  if (unread) return [];
  if (player === null) return [el("p", "lead", nothingYet)];
  const [trends, games, { levels }] = await Promise.all([
    askAsDevice("/page/progress/trends", { player }),
    askAsDevice("/page/progress/games", { player }),
    ask("/page/options"),
  ]);
  if (!trends.length && !games.records.length && !games.speeds.length) {
    return [el("p", "lead", nothingYet)];
  }
  return [
    ...drawGames(games, levels),
    ...drawKinds(games),
    ...(trends.length
      ? [el("h2", {}, t("Practice")), drawTotals(profile, trends), ...drawTiers(trends)]
      : []),
  ];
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

function canRemember() {
  try {
    return localStorage.length > 0;
  } catch {
    return false;
  }
}
