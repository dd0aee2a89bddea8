// A player's screen in a lesson or a cup shows one scene at a time, such as a table.

/** @import {View} from "../../types.js" */
/** @import {PupilScreen} from "../../wire.js" */
/** @import {Setting, Update} from "./pupil.js" */
import { el, fill, focusHeading } from "../../lib/dom.js";
import { within } from "../../lib/navigation.js";
import { holdPresses } from "../../lib/press.js";
import { playing } from "./table.js";

export const HOLD_MS = 600;

/** @typedef {[name: string, begin: (setting: Setting) => Update]} Scene */

export class Scenes {
  /** @type {PupilScreen | undefined} */
  screen;
  /** @type {View | null} */
  view = null;
  /** @type {{name: string, part: AbortController, update: Update} | undefined} */
  #scene;
  #setting;
  #choose;

  /** @param {Setting} setting @param {(screen: PupilScreen, view: View | null) => Scene} choose */
  constructor(setting, choose) {
    this.#setting = setting;
    this.#choose = choose;
    setting.socket.onView = (view) => {
      this.view = view;
      if (this.screen) this.#draw(this.screen);
    };
  }

  /** @param {PupilScreen} screen */
  show(screen) {
    if (screen.table !== this.screen?.table) this.view = null;
    this.screen = screen;
    // The last screen only brings the farewell. The socket closes next.
    if (screen.phase !== "ended") this.#draw(screen);
  }

  /** @param {PupilScreen} screen */
  #draw(screen) {
    const { main, signal, socket } = this.#setting;
    const [name, begin] = this.#choose(screen, this.view);
    if (this.#scene?.name === name) return this.#scene.update(screen, this.view);
    this.#scene?.part.abort();
    // A tap meant for the table must not press the screen that replaces it.
    if (this.#scene && ["waiting", "cup"].includes(name)) holdPresses(HOLD_MS);
    const [part, element] = [within(signal), el("div")];
    fill(main, element, begin !== playing && socket.banner);
    const update = begin({ ...this.#setting, main: element, signal: part.signal });
    this.#scene = { name, part, update };
    update(screen, this.view);
    focusHeading(main);
  }
}
