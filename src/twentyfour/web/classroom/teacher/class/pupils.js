// The class's list: adding pupils, and renaming or deleting the class.

import { face } from "../../../faces/face.js";
/** @import {OpenClass} from "./class.js" */
import { here } from "../../../lib/address.js";
import { askAsDevice } from "../../../lib/application.js";
import { drafts } from "../../../lib/device.js";
import { button, el, fill } from "../../../lib/dom.js";
import { form, textField } from "../../../lib/fields.js";
import { dotted } from "../../../lib/format.js";
import { go } from "../../../lib/navigation.js";
import { t, tn } from "../../../lib/text.js";
import { madeOnce, refill } from "../../redraw.js";
import { askFirst, openDialog, panel } from "../dialogs.js";
import { dropKeyCard } from "../keys.js";
import { keptApartFrom, openPupil } from "./pupil.js";
import { showPupilCards } from "./pupil-cards.js";
import { rosterForm } from "./roster.js";
import { settingsOf } from "./taking-part.js";

/** @param {OpenClass} open @param {HTMLElement} body */
export function showPupils(open, body) {
  if (here().searchParams.get("pupils") === "cards") return showPupilCards(open, body);
  const { main, id } = open;
  const cards = el(
    "a",
    { href: `/teach/${id}?pupils=cards`, class: "button primary" },
    t("Pupils' cards"),
  );
  const [count, list] = [el("h2"), el("div", "pupil-list")];
  const buttonFor = madeOnce((/** @type {number} */ pupil) =>
    button("button", () => openPupil(open, pupil)),
  );
  open.onChange = () => {
    const { pupils } = open.data;
    fill(count, tn("{count} pupil", "{count} pupils", pupils.length));
    cards.hidden = !pupils.length;
    const buttons = pupils.map((pupil) => {
      const notes = dotted(
        ...settingsOf(pupil),
        keptApartFrom(open.data, pupil.id).length > 0 && t("Kept apart"),
      );
      const words = el("span", {}, el("bdi", {}, pupil.name), el("small", {}, notes));
      fill(buttonFor(pupil.id), face(pupil.face), words);
      return buttonFor(pupil.id);
    });
    refill(list, ...buttons);
  };
  open.onChange();

  const add = () => {
    const nextDraft = drafts();
    const roster = rosterForm({
      hint: t("Or type one name on each line."),
      saveLabel: t("Add them"),
      inClass: open.data.pupils.map((pupil) => pupil.name),
      async save(names) {
        if (names.length) await open.change("add", { ...nextDraft(), names });
        dialog.close();
      },
    });
    const dialog = openDialog(main, t("Add pupils"), roster);
  };
  const rename = () => {
    const save = async (/** @type {FormData} */ data) => {
      await open.change("rename", { name: String(data.get("name")) });
      go(`/teach/${id}?pupils`, { replace: true });
    };
    const field = textField("name", t("Class name"), open.data.name, "");
    openDialog(main, t("Rename the class"), form(t("Save"), save, field));
  };
  const deleting = {
    label: t("Delete the class"),
    question: t("Delete {name}?", { name: open.data.name }),
    detail: t(
      "Every pupil and result of this class is deleted, with all that they did at home. This cannot be undone.",
    ),
    yes: t("Delete for good"),
  };
  const deleteClass = async () => {
    await askAsDevice(`/page/classes/${open.id}/delete`, {});
    dropKeyCard(id);
    go("/teach", { replace: true });
  };
  const hint = t("Tap a pupil to rename them, set their hands and pace, or keep two apart.");
  fill(
    body,
    el(
      "section",
      "teacher-panel",
      count,
      el("div", "teacher-actions", cards, button("button", add, t("Add pupils"))),
      el("p", "hint", hint),
      list,
    ),
    panel(
      t("The class"),
      el("p", "hint", t("A class that goes unused for a year is deleted, with all its results.")),
      el(
        "div",
        "teacher-actions",
        button("button", rename, t("Rename the class")),
        askFirst(main, deleting, deleteClass),
        el("a", { href: "/privacy", class: "button plain" }, t("Privacy")),
      ),
    ),
  );
}
