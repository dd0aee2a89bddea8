// Practice's choices: which hands, and whether to show a clock.

import { el, showDialog } from "../lib/dom.js";
import { select, toggle, valueIn } from "../lib/fields.js";
import { isMuted, toggleSound } from "../lib/sound.js";
import { recall, remember } from "../lib/storage.js";
/** @import {Choice} from "../lib/fields.js" */
/** @import {IdeaOffer} from "../wire.js" */
import { t } from "../lib/text.js";
import { TIERS } from "./words.js";

/** @type {Choice[]} */
const TIER_CHOICES = [["", t("Just right for me")], ...Object.entries(TIERS)];

/** @returns {{tier: import("../wire.js").Deal["tier"] | "", clock: boolean}} the tier is empty when it is to adapt */
export function practiceOptions() {
  const { tier, clock } = recall("practice") ?? {};
  return { tier: Object.hasOwn(TIERS, tier) ? tier : "", clock: clock === true };
}

/** One menu has the tiers and then the ideas. @param {IdeaOffer[]} ideas @param {string} chosen */
function drawHandsMenu(ideas, chosen) {
  const row = select("tier", t("Hands"), TIER_CHOICES, chosen);
  const named = ideas.map(({ idea, name }) =>
    el("option", { value: idea, selected: idea === chosen }, name),
  );
  if (named.length) row.lastChild?.appendChild(el("optgroup", { label: t("One idea") }, ...named));
  return row;
}

/**
 * A tier is remembered. An idea lasts only for the visit, so that nobody is left on it by mistake.
 * @param {HTMLElement} main @param {{ideas: IdeaOffer[], idea?: IdeaOffer}} offered
 * @param {() => void} onChange @param {(idea?: IdeaOffer) => void} onNewHands
 */
export function openOptions(main, { ideas, idea }, onChange, onNewHands) {
  const before = practiceOptions();
  const first = idea?.idea ?? before.tier;
  const hands = () => valueIn(new FormData(form), "tier");
  const chosenIdea = () => ideas.find((each) => each.idea === hands());
  const form = el(
    "form",
    { method: "dialog" },
    drawHandsMenu(ideas, first),
    toggle("clock", t("Show a clock"), "", before.clock),
    toggle("sound", t("Sound"), "", !isMuted()),
    el("a", { href: "/progress", class: "button" }, t("My progress")),
    el("button", "button primary", t("Done")),
  );
  form.addEventListener("change", () => {
    const chosen = new FormData(form);
    remember("practice", {
      tier: chosenIdea() ? before.tier : hands(),
      clock: chosen.has("clock"),
    });
    if (chosen.has("sound") === isMuted()) toggleSound();
    onChange();
  });
  const dialog = showDialog({ class: "practice-options", "aria-label": t("Options") }, form, main);
  dialog.addEventListener("close", () => {
    if (hands() !== first) onNewHands(chosenIdea());
  });
}
