// How one pupil takes part in lessons: their own deals and pace.

/** @import {Choice} from "../../../lib/fields.js" */
/** @import {Pupil} from "../../../wire.js" */
/** @import {OpenClass} from "./class.js" */
import { el } from "../../../lib/dom.js";
import { select } from "../../../lib/fields.js";
import { t } from "../../../lib/text.js";
import { gentleDeals } from "../../hands.js";

/** @returns {Choice[]} */
const paces = () => [
  ["quick", t("8 seconds to answer")],
  ["standard", t("15 seconds to answer")],
  ["relaxed", t("30 seconds to answer")],
  ["none", t("No clock")],
  ["own", t("Own pace: alone, no race")],
];

/** What has been set for them, in words. @param {Pupil} pupil */
export const settingsOf = ({ deals, pace }) =>
  [...gentleDeals(), ...paces()]
    .filter(([value]) => value === deals || value === pace)
    .map(([, words]) => words);

/** Each is saved as it is chosen. @param {OpenClass} open @param {Pupil} pupil @param {Element} problem */
export function takingPart(open, pupil, problem) {
  // One at a time, since the arrow keys choose every option on the way to one.
  let saving = Promise.resolve();

  /** @param {"deals" | "pace"} name @param {string} label @param {Choice[]} choices */
  function setting(name, label, choices) {
    const field = select(name, label, choices, pupil[name] ?? "");
    const menu = /** @type {HTMLSelectElement} */ (field.control);
    const save = () =>
      open.change("change", { pupil: pupil.id, [name]: menu.value || null }).catch((error) => {
        menu.value = open.data.pupils.find(({ id }) => id === pupil.id)?.[name] ?? "";
        throw error;
      });
    menu.addEventListener("change", () => {
      saving = saving.then(open.trying(save, problem)).then(() => {});
    });
    return field;
  }

  return [
    setting("deals", t("Hands"), [["", t("Same as the class")], ...gentleDeals()]),
    setting("pace", t("Pace"), [["", t("To suit their speed")], ...paces()]),
    el(
      "p",
      "hint",
      t("Kept for every lesson. A pair gets the gentler of their two kinds of hand."),
    ),
  ];
}
