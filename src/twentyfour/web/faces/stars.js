import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";

export const MOST_STARS = 3;

/** @param {number} count */
export function drawStars(count) {
  const label = t("Stars: {count} of {most}", { count, most: MOST_STARS });
  const stars = Array.from({ length: MOST_STARS }, (_, at) =>
    el("i", { class: at < count && "lit" }),
  );
  return el("span", { class: "stars", role: "img", "aria-label": label }, ...stars);
}
