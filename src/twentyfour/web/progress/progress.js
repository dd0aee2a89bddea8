// Progress: one player's totals, and each tier over time.

/** @import {Choice} from "../lib/fields.js" */
/** @import {Visit} from "../types.js" */
/** @import {Profile, Trend} from "../practice/types.js" */
import { counted, el, fill, loadStyle, page } from "../lib/dom.js";
import { segments } from "../lib/fields.js";
import { go } from "../lib/navigation.js";
import { askAsOwner } from "../practice/outbox.js";
import { drawPlayerActions } from "../practice/players.js";
import { currentPlayer, openProfile, playerSwitch } from "../practice/profile.js";
import { playerName, TIERS } from "../practice/words.js";
import { averageTime, drawTrend, percentSolved } from "./chart.js";

const reopen = () => go("/progress", { replace: true });

/** @param {Visit} visit */
export async function show({ main }) {
  const [profile] = await Promise.all([openProfile(), loadStyle("forms")]);
  await Promise.all([loadStyle("practice"), loadStyle("progress")]);
  const player = currentPlayer(profile);
  /** @type {Trend[]} */
  const trends = player ? await askAsOwner("trends", { player: player.number }) : [];
  const nothingYet = "Nothing here yet. Play a few hands, and watch yourself get quicker.";
  const kept = canRemember()
    ? "Progress is kept on the game’s server. Only this browser can see it."
    : "This browser blocks storage, so it will lose sight of this progress when the page closes.";
  page(
    main,
    "Progress",
    profile.problem && el("p", "problem", profile.problem),
    playerSwitch(profile) ?? (player && el("h2", "player-name", playerName(player))),
    ...(trends.length
      ? [drawTotals(profile, trends), ...drawTiers(trends)]
      : [!profile.problem && el("p", "lead", nothingYet)]),
    el("a", { href: "/practice", class: "button primary" }, "Practise"),
    el("h2", {}, "Players on this device"),
    drawPlayerActions(main, profile, reopen),
    el("small", "hint", kept),
  );
}

/** @param {Profile} profile @param {Trend[]} trends */
function drawTotals(profile, trends) {
  const solved = trends.reduce((sum, { total }) => sum + total.solved, 0);
  /** @type {[number, string][]} */
  const totals = [
    [solved, `${solved === 1 ? "hand" : "hands"} solved`],
    [profile.streak.days, "daily streak"],
    [currentPlayer(profile)?.best_sprint ?? 0, "best sprint"],
  ];
  const tiles = totals.map(([count, what]) =>
    el("p", "big-count", el("b", {}, `${count}`), ` ${what}`),
  );
  return el("div", "big-counts", ...tiles);
}

/** The tiers side by side, and the charts of the one that is chosen. @param {Trend[]} trends */
function drawTiers(trends) {
  /** @type {Choice[]} */
  const choices = trends.map(({ tier, total }) => [
    tier,
    TIERS[tier],
    `${percentSolved(total)}%\n${averageTime(total)}`,
  ]);
  const busiest = trends.reduce((a, b) => (b.total.played > a.total.played ? b : a));
  const chooser = segments("tier", "Share solved, and average time", choices, busiest.tier);
  const charts = el("div", "stack");
  /** @param {Trend} trend */
  const draw = (trend) => {
    const { solved, played } = trend.total;
    const summary = `${solved} of ${counted(played, `${trend.tier} hand`)} solved with no hint.`;
    const more = trend.points.length < 2 ? " Play on another day, and the charts will grow." : "";
    fill(charts, el("p", "lead", summary + more), ...drawTrend(trend));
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
