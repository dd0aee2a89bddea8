// One class: its heading and its tabs.

/** @import {DeviceBody, Visit} from "../../../types.js" */
/** @import {ClassOnDevice, SchoolClass} from "../../../wire.js" */
import { here } from "../../../lib/address.js";
import { askAsDevice } from "../../../lib/application.js";
import { deviceKey } from "../../../lib/device.js";
import { el, fill, messageOf, notice } from "../../../lib/dom.js";
import { t } from "../../../lib/text.js";
import { showLesson } from "../desk/desk.js";
import { showHomework } from "../homework/homework.js";
import { dropKeyCard, heldClasses } from "../keys.js";
import { showReport } from "../report/report.js";
import { showKeyCard } from "./key-card.js";
import { showPupils } from "./pupils.js";

/** @typedef {"open" | "rename" | "add" | "change" | "apart" | "delete-pupil"} Change */

/** The class that is open, and the way to ask the server about it. */
export class OpenClass {
  /** Called after each change to `data`. */
  onChange = () => {};
  problem = el("p", { class: "problem", role: "alert" });

  /** @param {Visit} visit @param {ClassOnDevice} held @param {SchoolClass} data */
  constructor({ main, id, signal }, held, data) {
    this.main = main;
    this.id = id;
    this.signal = signal;
    /** What opens the class in each request. */
    this.key = deviceKey();
    /** The key on its key card, if this browser has that. */
    this.printedKey = held.key;
    this.data = data;
  }

  /** @template {Change} C @param {C} change
   * @param {DeviceBody<`/page/classes/${string}/${C}`>} body */
  async change(change, body) {
    this.data = await askAsDevice(`/page/classes/${this.id}/${change}`, body);
    this.onChange();
  }

  /** For a button: a failure is said on the screen.
   * @param {() => Promise<unknown>} act @param {Element} [where] */
  trying(act, where = this.problem) {
    return () => {
      fill(where);
      return act().catch((error) => fill(where, messageOf(error)));
    };
  }
}

/** @param {Visit} visit */
export async function showClass(visit) {
  const { main, id } = visit;
  const held = (await heldClasses()).find((each) => each.id === id);
  if (!held) {
    dropKeyCard(id);
    return askForKeyCard(main);
  }
  const data = await askAsDevice(`/page/classes/${id}/open`, {});

  const tabs = [
    { query: "", label: t("Lesson"), show: showLesson },
    { query: "?homework", label: t("Homework"), show: showHomework },
    { query: "?report", label: t("Report"), show: showReport },
    { query: "?pupils", label: t("Pupils"), show: showPupils },
  ];
  // Seldom needed, so it is no tab.
  const card = { query: "?card", label: t("Your card"), show: showKeyCard };
  const chosen =
    [...tabs, card].find(({ query }) => query === here().search.split("=")[0]) ?? tabs[0];
  const [cardLink, ...links] = [card, ...tabs].map((tab) => {
    const current = tab === chosen && "page";
    return el("a", { href: `/teach/${id}${tab.query}`, "aria-current": current }, tab.label);
  });
  cardLink.className = "button plain your-card";
  const back = el("a", { href: "/teach", class: "button icon", "aria-label": t("Classes") }, "←");
  const [open, body] = [new OpenClass(visit, held, data), el("div", "stack")];
  main.className = "page teacher";
  const header = el("header", {}, back, el("h1", {}, data.name), cardLink, el("nav", {}, ...links));
  fill(main, header, body, el("div", "send", open.problem));
  await chosen.show(open, body);
}

/** @param {HTMLElement} main */
function askForKeyCard(main) {
  const why = t(
    "This browser has no key to this class. The class may have a newer card, or have been deleted.",
  );
  const enter = el("a", { href: "/join", class: "button primary" }, t("Type the key on your card"));
  notice(main, t("No class here"), why, enter);
}
