// What only a cup's organiser, or the teacher, can do.

/** @import {Child} from "../lib/dom.js" */
/** @import {CupMember, CupView, Order} from "../wire.js" */
import { face } from "../faces/face.js";
import { showChoices } from "../home/choices.js";
import { ask, askForFile } from "../lib/application.js";
import { button, el, fill, messageOf, saveFile } from "../lib/dom.js";
import { form } from "../lib/fields.js";
import { t } from "../lib/text.js";
import { printCertificates } from "./certificates.js";
import { drawTable } from "./results.js";

export class Organiser {
  /** @param {string} id the lesson's @param {string} token @param {string} title */
  constructor(id, token, title) {
    this.id = id;
    this.token = token;
    this.title = title;
  }

  /** @param {Order} order */
  order = (order) => ask(`/page/lessons/${this.id}/order`, { token: this.token, order });

  results = () => ask(`/page/lessons/${this.id}/cup/results`, { token: this.token });

  /** What there is to do just now. @param {CupView} cup @returns {Child[]} */
  actions({ stage, step, venue, is_timed, plan, up_next }) {
    if (stage === "over") {
      const print = async () => printCertificates(this.title, (await this.results()).divisions);
      const download = async () => {
        const { id, token } = this;
        saveFile(await askForFile(`/page/lessons/${id}/cup/download`, { token }), "cup.csv");
      };
      return [
        pressing(t("Print certificates"), print, "primary"),
        pressing(t("Download the results"), download),
      ];
    }
    const goOn = () => this.order({ type: "cup_next", step });
    if (venue === "one_screen") return [up_next.length > 0 && pressing(t("Play"), goOn, "primary")];
    if (stage === "gathering")
      return [plan.length > 0 && pressing(t("Start the cup"), goOn, "primary")];
    return [!is_timed && pressing(t("Start the next round"), goOn, "primary")];
  }

  /** The whole table, which only the organiser sees. */
  async showResults() {
    const { divisions } = await this.results();
    showPanel(t("Results"), ...divisions.map(drawTable));
  }

  /** @param {typeof import("./adding.js").latecomers} [latecomers] in place of a door */
  async showPlayers(latecomers) {
    const list = el("div", "stack");
    /** @param {Order} order */
    const change = (order) => async () => {
      await this.order(order);
      await draw();
    };
    /** @param {CupMember} member */
    const drawMember = ({ id, name, face: looks, removed }) =>
      el(
        "div",
        "cup-member",
        face(looks),
        el("bdi", {}, name),
        pressing(
          removed ? t("Bring back") : t("Take out"),
          change({ type: "remove", pupil: id, removed: !removed }),
        ),
      );
    const draw = async () => {
      const { players, door_open: open } = await this.results();
      const door = open ? t("Close the door") : t("Open the door");
      fill(
        list,
        !latecomers && pressing(door, change({ type: "door", open: !open })),
        ...players.map(drawMember),
        ...((await latecomers?.(this.id, players, draw)) ?? []),
      );
    };
    await draw();
    showPanel(t("Players"), list);
  }

  finishButton() {
    const detail = t("Games that are still going do not count. The podium goes by the rest.");
    return asking(t("Finish now"), detail, () => this.order({ type: "finish_cup" }));
  }
}

/** @param {string} title @param {Child[]} children */
export function showPanel(title, ...children) {
  const dialog = showChoices(title, .../** @type {Node[]} */ (children.filter(Boolean)));
  dialog.className = "cup-panel";
  return dialog;
}

/** A button that says why it failed. @param {string} label @param {() => Promise<unknown>} act */
export const pressing = (label, act, look = "") =>
  button(
    `button ${look}`,
    () => act().catch((error) => showPanel(label, el("p", "problem", messageOf(error)))),
    label,
  );

/** A button for what cannot be undone.
 * @param {string} label @param {string} detail @param {() => Promise<unknown>} act */
export function asking(label, detail, act) {
  const confirm = () => {
    const agree = () => act().then(() => dialog.close());
    const dialog = showPanel(label, form(t("Yes, do it"), agree, el("p", "lead", detail)));
  };
  return button("button", confirm, label);
}
