// What the teacher needs only now and then, one tap down.

/** @import {Choice} from "../../../lib/fields.js" */
/** @import {DeskScreen, WorkedView} from "../../../wire.js" */
/** @import {Desk} from "./desk.js" */
import { button, el, setText } from "../../../lib/dom.js";
import { select } from "../../../lib/fields.js";
import { t } from "../../../lib/text.js";
import { redraw } from "../../redraw.js";
import { openDialog } from "../dialogs.js";
import { cupButton } from "./cup.js";
import { projectorLink } from "./door.js";
import { workTimeButton } from "./work-time.js";

/** @param {Desk} desk @param {HTMLElement} help for pupils who cannot get in */
export function moreButton(desk, help) {
  const { open, press } = desk;
  /** @type {DeskScreen} */
  let screen;
  const door = button("button", () => press({ type: "door", open: !screen.door_open }));
  const names = button("button", () => press({ type: "names", shown: !screen.names_shown }));
  const cup = cupButton(desk, () => screen);
  const actions = el(
    "div",
    "teacher-actions",
    projectorLink(desk),
    door,
    names,
    workTimeButton(desk),
    cup,
  );
  const ideas = el("div", "desk-ideas");
  const content = el("div", "stack", actions, ideas, help);
  content.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".button")) content.closest("dialog")?.close();
  });
  const element = button("button", () => openDialog(open.main, t("More"), content), t("More"));

  /** @param {Choice[]} choices */
  function drawIdeas(choices) {
    const field = select("idea", t("A worked hand"), choices, "");
    const menu = /** @type {HTMLSelectElement} */ (field.control);
    const show = () =>
      press({ type: "worked", idea: /** @type {WorkedView["idea"]} */ (menu.value), step: 0 });
    return [field, button("button", show, t("Show it on the projector"))];
  }

  /** @param {DeskScreen} latest */
  function draw(latest) {
    screen = latest;
    cup.hidden = Boolean(screen.cup);
    setText(door, screen.door_open ? t("Close the door") : t("Open the door"));
    setText(names, screen.names_shown ? t("Project faces only") : t("Project names"));
    redraw(ideas, screen.ideas, () => drawIdeas(Object.entries(screen.ideas)));
  }

  return { element, draw };
}
