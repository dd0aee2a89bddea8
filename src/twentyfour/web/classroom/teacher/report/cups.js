// The class's cups, which outlast their lessons.

/** @import {ClassCup} from "../../../wire.js" */
/** @import {OpenClass} from "../class/class.js" */
import { printCertificates } from "../../../cup/certificates.js";
import { pressing } from "../../../cup/organiser.js";
import { drawTable } from "../../../cup/results.js";
import { askAsDevice, askForFile } from "../../../lib/application.js";
import { button, el, saveFile } from "../../../lib/dom.js";
import { t } from "../../../lib/text.js";
import { openDialog, panel } from "../dialogs.js";
import { whenItWas } from "./record.js";

// An earlier one is shown when its lesson is chosen.
const MOST_LISTED = 5;

/** @param {OpenClass} open @param {ClassCup[]} cups @param {string} lesson empty for all */
export function drawCups(open, cups, lesson) {
  const shown = lesson ? cups.filter((cup) => cup.lesson === lesson) : cups.slice(0, MOST_LISTED);
  const buttons = shown.map(({ at }) => {
    const when = whenItWas({ id: lesson, opened_at: at, is_open: false });
    const show = open.trying(() => showCup(open, at));
    return button("button", show, t("Results"), el("small", { translate: "no" }, when));
  });
  return buttons.length > 0 && panel(t("Cups"), ...buttons);
}

/** @param {OpenClass} open @param {number} at */
async function showCup({ id, key, data, main }, at) {
  const divisions = await askAsDevice(`/page/classes/${id}/cups/results`, { at });
  const print = () => printCertificates(data.name, divisions, at * 1000);
  const download = async () =>
    saveFile(await askForFile(`/page/classes/${id}/cups/download`, { token: key, at }), "cup.csv");
  const actions = el(
    "div",
    "teacher-actions",
    pressing(t("Print certificates"), print, "primary"),
    pressing(t("Download the results"), download),
  );
  openDialog(main, t("A cup"), el("div", "stack", actions, ...divisions.map(drawTable)));
}
