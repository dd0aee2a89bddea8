// Practice's choices: which hands, whether to show a clock, and who is playing.

/** @import {Choice} from "../lib/fields.js" */
/** @import {Profile} from "./types.js" */
import { el, iconButton } from "../lib/dom.js";
import { select, toggle } from "../lib/fields.js";
import { go } from "../lib/navigation.js";
import { isMuted, toggleSound } from "../lib/sound.js";
import { recall, remember } from "../lib/storage.js";
import { playerField } from "./profile.js";
import { TIERS } from "./words.js";

/** @type {Choice[]} */
const LEVELS = [["", "Just right for me"], ...Object.entries(TIERS)];

/** @returns {{tier: string, clock: boolean}} the tier is empty when it is to adapt */
export function practiceOptions() {
  const { tier, clock } = recall("practice") ?? {};
  return { tier: Object.hasOwn(TIERS, tier) ? tier : "", clock: clock === true };
}

/** @param {HTMLElement} main @param {Profile} profile */
export function optionsButton(main, profile) {
  return iconButton("button", () => openOptions(main, profile), "☰", "Options");
}

/** @param {HTMLElement} main @param {Profile} profile */
function openOptions(main, profile) {
  const before = practiceOptions();
  let newPlayer = false;
  const form = el(
    "form",
    { method: "dialog" },
    select("tier", "Hands", LEVELS, before.tier),
    playerField(profile, () => (newPlayer = true)),
    toggle("clock", "Show a clock", "", before.clock),
    toggle("sound", "Sound", "", !isMuted()),
    el("a", { href: "/progress", class: "button" }, "Progress and players"),
    el("button", "button primary", "Done"),
  );
  form.addEventListener("change", () => {
    const chosen = new FormData(form);
    remember("practice", { tier: chosen.get("tier"), clock: chosen.has("clock") });
    if (chosen.has("sound") === isMuted()) toggleSound();
  });
  const dialog = el("dialog", { class: "practice-options", "aria-label": "Options" }, form);
  dialog.addEventListener("close", () => {
    dialog.remove();
    if (newPlayer || practiceOptions().tier !== before.tier) go("/practice", { replace: true });
  });
  main.append(dialog);
  dialog.showModal();
}
