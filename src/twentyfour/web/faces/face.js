// Faces. An opponent is a bare head with moods; a player is a coloured animal in a ring.

import { fetchFile } from "../lib/application.js";
import { el } from "../lib/dom.js";

/** @type {Record<string, string>} */
const COLOURS = {
  red: "#ff6257",
  yellow: "#ffd93b",
  green: "#4fd67a",
  blue: "#54b4ff",
  purple: "#c48bff",
  white: "#f4f4f0",
};
/** @type {Record<string, Promise<Document>>} */
const files = {};

/** @param {string} name */
async function load(name) {
  const reply = await fetchFile(new URL(`${name}.svg`, import.meta.url));
  return new DOMParser().parseFromString(await reply.text(), "image/svg+xml");
}

/** @param {{face: string} | undefined} player none for someone new */
export const faceOf = (player) =>
  player ? face(player.face) : el("span", { class: "avatar ring nobody", "aria-hidden": "true" });

/** A seat's face. If both have the same, the other player's changes colour on this screen.
 * @param {import("../types.js").View} view @param {number} seat */
export function faceAt(view, seat) {
  const faces = view.faces ?? ["", ""];
  if (seat === view.seat || faces[0] !== faces[1]) return faces[seat];
  return faces[seat].replace(/^\w+/, (colour) => (colour === "yellow" ? "purple" : "yellow"));
}

/** A picture only: put a name beside it. It is 1em square, and fills in once its file is here.
 * @param {string} id such as "fox" or "blue-cat" @param {string} [mood] an opponent's */
export function face(id, mood = "calm") {
  const [colour, animal] = id.split("-");
  const element = el("span", { class: animal ? "avatar ring" : "avatar", "aria-hidden": "true" });
  const name = animal ? `players/${animal}` : "opponents";
  element.style.color = COLOURS[colour] ?? "";
  files[name] ??= load(name);
  files[name].then(
    (file) => {
      element.innerHTML = file.querySelector(animal ? "svg" : `.${id}`)?.outerHTML ?? "";
      for (const place of element.querySelectorAll("g")) {
        place.innerHTML = file.querySelector(`.${mood} .${place.classList}`)?.outerHTML ?? "";
      }
    },
    () => delete files[name],
  );
  return element;
}
