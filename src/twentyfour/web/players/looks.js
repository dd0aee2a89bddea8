// The fields for a player's name and face.

/** @import {Player} from "../wire.js" */
import { face } from "../faces/face.js";
import { ask } from "../lib/application.js";
import { AS_TYPED, el, fill } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** A face is a colour and an animal, and so two short rows of choices make all sixty.
 * @param {Player | undefined} player @param {Player[]} others whose faces a new one avoids */
export async function nameAndFace(player, others) {
  const names = await ask("/page/faces");
  const all = Object.keys(names);
  // A device's first player gets a random face, and each later one the next free face.
  const last = others.at(-1);
  const start = last ? all.indexOf(last.face) : Math.floor(Math.random() * all.length);
  const free = [...all.slice(start), ...all].find((id) => others.every((it) => it.face !== id));
  const parts = (player?.face ?? free ?? all[0]).split("-");
  const [chosen, portrait] = [
    el("input", { type: "hidden", name: "face" }),
    el("span", "own-face"),
  ];

  const rows = [t("Colour"), t("Animal")].map((legend, part) => {
    const values = [...new Set(all.map((id) => id.split("-")[part]))];
    const choices = values.map((value) => {
      const checked = value === parts[part];
      const input = el("input", { type: "radio", name: ["colour", "animal"][part], checked });
      input.addEventListener("change", () => {
        parts[part] = value;
        draw();
      });
      const picture = el("span");
      const drawChoice = () => {
        const id = parts.map((each, at) => (at === part ? value : each)).join("-");
        input.setAttribute("aria-label", names[id]);
        fill(picture, face(id));
      };
      return { label: el("label", {}, input, picture), drawChoice };
    });
    const row = el(
      "div",
      part ? "face-choices" : "face-choices colours",
      ...choices.map(({ label }) => label),
    );
    return { choices, element: el("fieldset", {}, el("legend", {}, legend), row) };
  });
  function draw() {
    chosen.value = parts.join("-");
    fill(portrait, face(chosen.value));
    for (const { drawChoice } of rows.flatMap(({ choices }) => choices)) drawChoice();
  }
  draw();

  const name = el("input", {
    ...AS_TYPED,
    name: "name",
    value: player?.name,
    placeholder: player?.label,
    autofocus: !player,
  });
  return [
    el("div", "name-row", portrait, el("label", {}, t("Your name"), name), chosen),
    rows[1].element,
    rows[0].element,
  ];
}
