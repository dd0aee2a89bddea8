// Practice's choices: which hands, and whether to show a clock.

import { el, fill, showDialog } from "../lib/dom.js";
import { select, toggle } from "../lib/fields.js";
import { isMuted, toggleSound } from "../lib/sound.js";
import { recall, remember } from "../lib/storage.js";
/** @import {Choice} from "../lib/fields.js" */
/** @import {IdeaOffer} from "../wire.js" */
import { t } from "../lib/text.js";
import { TIERS } from "./words.js";

/** @typedef {{ideas: Promise<IdeaOffer[]>, idea?: IdeaOffer}} Offered with the one in practice */

/** @type {Choice[]} */
const TIER_CHOICES = [["", t("Just right for me")], ...Object.entries(TIERS)];

/** @returns {{tier: import("../wire.js").Deal["tier"] | "", clock: boolean}} the tier is empty when it is to adapt */
export function practiceOptions() {
  const { tier, clock } = recall("practice") ?? {};
  return { tier: Object.hasOwn(TIERS, tier) ? tier : "", clock: clock === true };
}

/** One menu has the tiers and then the ideas, which may come after it has opened.
 * @param {string} first @param {Offered} offered */
function handsMenu(first, { ideas, idea }) {
  const row = select("tier", t("Hands"), TIER_CHOICES, first);
  const menu = /** @type {HTMLSelectElement} */ (row.lastChild);
  const group = el("optgroup", { label: t("One idea") });
  /** @type {IdeaOffer[]} */
  let listed = [];
  /** @param {IdeaOffer[]} all @param {string} chosen */
  const list = (all, chosen) => {
    if (!all.length) return;
    listed = all;
    fill(group, ...all.map((each) => el("option", { value: each.idea }, each.name)));
    menu.append(group);
    menu.value = chosen;
  };
  list(idea ? [idea] : [], first);
  ideas.then((all) => list(all, menu.value));
  return { row, menu, chosenIdea: () => listed.find((each) => each.idea === menu.value) };
}

/**
 * A tier is remembered. An idea lasts only for the visit, so that nobody is left on it by mistake.
 * @param {HTMLElement} main @param {Offered} offered
 * @param {() => void} onChange @param {(idea?: IdeaOffer) => void} onNewHands
 */
export function openOptions(main, offered, onChange, onNewHands) {
  const before = practiceOptions();
  const first = offered.idea?.idea ?? before.tier;
  const { row, menu, chosenIdea } = handsMenu(first, offered);
  const form = el(
    "form",
    { method: "dialog" },
    row,
    toggle("clock", t("Show a clock"), "", before.clock),
    toggle("sound", t("Sound"), "", !isMuted()),
    el("a", { href: "/progress", class: "button" }, t("My progress")),
    el("button", "button primary", t("Done")),
  );
  form.addEventListener("change", () => {
    const chosen = new FormData(form);
    remember("practice", {
      tier: chosenIdea() ? before.tier : menu.value,
      clock: chosen.has("clock"),
    });
    if (chosen.has("sound") === isMuted()) toggleSound();
    onChange();
  });
  const dialog = showDialog({ class: "practice-options", "aria-label": t("Options") }, form, main);
  dialog.addEventListener("close", () => {
    if (menu.value !== first) onNewHands(chosenIdea());
  });
}
