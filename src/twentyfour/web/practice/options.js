// Practice's choices: which hands, and whether to show a clock.

import { el, showDialog } from "../lib/dom.js";
import { select, toggle } from "../lib/fields.js";
import { isMuted, toggleSound } from "../lib/sound.js";
import { recall, remember } from "../lib/storage.js";
/** @import {Choice} from "../lib/fields.js" */
import { t } from "../lib/text.js";
import { TIERS } from "./words.js";

/** @type {Choice[]} */
const TIER_CHOICES = [["", t("Just right for me")], ...Object.entries(TIERS)];

/** @returns {{tier: import("../wire.js").Deal["tier"] | "", clock: boolean}} the tier is empty when it is to adapt */
export function practiceOptions() {
  const { tier, clock } = recall("practice") ?? {};
  return { tier: Object.hasOwn(TIERS, tier) ? tier : "", clock: clock === true };
}

/** @param {HTMLElement} main @param {() => void} onChange @param {() => void} onNewTier */
export function openOptions(main, onChange, onNewTier) {
  const before = practiceOptions();
  const form = el(
    "form",
    { method: "dialog" },
    select("tier", t("Hands"), TIER_CHOICES, before.tier),
    toggle("clock", t("Show a clock"), "", before.clock),
    toggle("sound", t("Sound"), "", !isMuted()),
    el("a", { href: "/progress", class: "button" }, t("My progress")),
    el("button", "button primary", t("Done")),
  );
  form.addEventListener("change", () => {
    const chosen = new FormData(form);
    remember("practice", { tier: chosen.get("tier"), clock: chosen.has("clock") });
    if (chosen.has("sound") === isMuted()) toggleSound();
    onChange();
  });
  const dialog = showDialog({ class: "practice-options", "aria-label": t("Options") }, form, main);
  dialog.addEventListener("close", () => {
    if (practiceOptions().tier !== before.tier) onNewTier();
  });
}
