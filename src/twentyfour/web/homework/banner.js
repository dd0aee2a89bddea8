// Work that waits for a pupil, as something to tap.

/** @import {WaitingWork} from "../wire.js" */
import { face } from "../faces/face.js";
import { el, loadStyle } from "../lib/dom.js";
import { dotted } from "../lib/format.js";
import { t, tn } from "../lib/text.js";
import { atHome } from "./source.js";
import { byWhen } from "./words.js";

/** What goes inside a `work-waiting` button. @param {WaitingWork} waiting @param {string} [more] */
export function drawWaiting({ work, animal, step, steps }, more) {
  const soFar = step > 0 && t("{some} of {all} done", { some: step, all: steps });
  const detail = el("small", {}, dotted(byWhen(work), soFar, more));
  return [
    face(animal),
    el("span", {}, el("span", "work-title", work.title), detail),
    el("b", {}, t("Go!")),
  ];
}

/** For the first screen: the most pressing piece, or nothing. @param {number} player */
export async function workBanner(player) {
  const [[first, ...rest]] = await Promise.all([
    atHome(player).waiting(),
    loadStyle("homework/homework.css"),
  ]);
  if (!first) return null;
  const more = rest.length ? tn("{count} more", "{count} more", rest.length) : undefined;
  const parts = drawWaiting(first, more);
  parts[1].prepend(el("small", "work-from", t("From your teacher")));
  const href = rest.length ? "/homework" : `/homework/${first.work.id}`;
  return el("a", { href, class: "button work-waiting" }, ...parts);
}
