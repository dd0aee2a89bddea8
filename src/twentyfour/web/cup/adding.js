// Adding someone to a cup on one screen, before it starts or later.

/** @import {CupMember, HomeReply} from "../wire.js" */
import { face } from "../faces/face.js";
import { askAsDevice } from "../lib/application.js";
import { randomHex } from "../lib/device.js";
import { AS_TYPED, button, el, fill, messageOf } from "../lib/dom.js";
import { askHome } from "../lib/own-games.js";
import { t } from "../lib/text.js";
import { pressing } from "./organiser.js";

/** @param {(player: HomeReply["players"][number]) => unknown} onAdded */
export function newPlayerField(onAdded) {
  const name = t("Someone new");
  const input = el("input", { ...AS_TYPED, placeholder: name, "aria-label": name });
  const problem = el("p", { class: "problem", role: "alert" });
  let once = randomHex(16);
  /** Whether there was a name to add. */
  async function add() {
    const typed = input.value;
    if (!typed.trim()) return false;
    const { player } = await askAsDevice("/page/players/add", { name: typed, once });
    once = randomHex(16);
    // They may have begun the next name already.
    if (input.value.startsWith(typed)) input.value = input.value.slice(typed.length);
    const added = (await askHome()).players.find(({ number }) => number === player);
    if (added) await onAdded(added);
    return true;
  }
  const press = () => {
    fill(problem);
    add().catch((error) => fill(problem, messageOf(error)));
  };
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    press();
  });
  const row = el("div", "row", input, button("button", press, t("Add")));
  return { element: el("div", "cup-adding", row, problem), add };
}

/** The device's other players, and a field for a new one.
 * @param {string} id the cup's @param {CupMember[]} members @param {() => Promise<void>} onAdded */
export async function latecomers(id, members, onAdded) {
  /** @param {{number: number}} player */
  const add = ({ number }) =>
    askAsDevice(`/page/lessons/${id}/cup/add`, { player: number }).then(onAdded);
  const others = (await askHome()).players.filter(
    ({ number }) => !members.some((member) => member.id === number),
  );
  const rows = others.map((it) =>
    el(
      "div",
      "cup-member",
      face(it.face),
      el("bdi", {}, it.label),
      pressing(t("Add"), () => add(it)),
    ),
  );
  return [...rows, newPlayerField(add).element];
}
