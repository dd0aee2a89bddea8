// Playing by keyboard.

/** @import {Table} from "./table.js" */
import { keyName } from "./keys.js";

/** @param {Table} table @param {AbortSignal} signal */
export function listenForKeys(table, signal) {
  // Capturing, so that a slap key is stopped before the entry can take it for typing.
  addEventListener("keydown", (event) => onKey(table, event), { signal, capture: true });
}

/** @param {Table} table @param {KeyboardEvent} event */
function onKey(table, event) {
  if (table.menuIsOpen || event.ctrlKey || event.metaKey || event.altKey || event.isComposing)
    return;
  const name = keyName(event);
  const { view, writer, picking } = table.moves;
  const slapper = table.own.find((desk) => desk.keys.slap === name);
  const sticker = table.own.find((desk) => desk.keys.stuck === name);
  const focused = document.activeElement;
  if (slapper) {
    const onButton = focused?.matches("button");
    // Space keeps its usual work within an answer, and on the buttons after a game.
    const usual = table.entry.active
      ? table.entry.text || onButton
      : view.phase === "over" && onButton;
    if (name !== "Space" || event.repeat || !usual) event.preventDefault();
    slapper.pressMain(event);
  } else if (event.repeat && (name === "Enter" || writer === null)) {
    if (name === "Enter") event.preventDefault();
  } else if (name === "Escape") {
    event.preventDefault();
    if (picking.size) picking.clear();
    else table.openMenu();
  } else if (sticker && writer === null) {
    sticker.pressStuck();
  } else if (/^[1-4]$/.test(name) && picking.size) {
    table.takeBack(Number(name) - 1);
  }
}
