// How hard the hands may be, for the games or for Together.

/** @import {Choice} from "../lib/fields.js" */
/** @import {DeskScreen} from "../wire.js" */
import { select } from "../lib/fields.js";
import { t } from "../lib/text.js";

/** @returns {Choice[]} */
export const gentleDeals = () => [
  ["sums", t("Only + and −")],
  ["easy", t("Easy only")],
  ["medium", t("Easy and medium")],
  ["tricky", t("Up to tricky")],
  ["hard", t("Up to hard")],
];

/** @param {string} any what to call no limit */
export function handsMenu(any) {
  const element = select("hardest", t("Hands"), [...gentleDeals(), ["", any]], "medium");
  const menu = /** @type {HTMLSelectElement} */ (element.control);
  /** @type {DeskScreen["hardest"] | undefined} */
  let stored;
  return {
    element,
    hardest: () => /** @type {DeskScreen["hardest"]} */ (menu.value || null),
    /** Keep a choice that the teacher has made but not yet sent. @param {DeskScreen} screen */
    draw({ hardest }) {
      if (hardest !== stored) menu.value = hardest ?? "";
      stored = hardest;
    },
  };
}
