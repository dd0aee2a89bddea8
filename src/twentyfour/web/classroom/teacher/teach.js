// /teach: the teacher's classes, a new one, or the one that her card opens.

/** @import {Visit} from "../../types.js" */
import { here } from "../../lib/address.js";
import { askAsDevice, Refusal } from "../../lib/application.js";
import { drafts } from "../../lib/device.js";
import { el, loadStyle, page } from "../../lib/dom.js";
import { form, textField } from "../../lib/fields.js";
import { languageButton } from "../../lib/languages.js";
import { go } from "../../lib/navigation.js";
import { t } from "../../lib/text.js";
import { pathForKeyCard, showKeyCardEntry } from "../../players/key-card-entry.js";
import { showClass } from "./class/class.js";
import { rosterForm } from "./class/roster.js";
import { heldClasses, keepKeyCard } from "./keys.js";

const STYLES = [
  "cup/cup",
  "cup/results",
  "styles/forms",
  "classroom/classroom",
  "classroom/teacher/ledger",
  "classroom/teacher/desk/desk",
  "classroom/teacher/desk/knocks",
  "classroom/teacher/teacher",
  "classroom/teacher/class/roster",
];

/** @param {Visit} visit */
export async function show(visit) {
  await Promise.all(STYLES.map((name) => loadStyle(`${name}.css`)));
  if (visit.id) return showClass(visit);
  const { main } = visit;
  if (!here().hash) return showStart(main);
  await showKeyCardEntry(main, t("Teacher's card"), t("Open the class"));
}

/** @param {HTMLElement} main */
async function showStart(main) {
  const held = (await heldClasses()).map(({ id, name }) =>
    el("a", { href: `/teach/${id}`, class: "button held-class" }, name),
  );
  const byKey = form(
    t("Open the class"),
    async (data) => go(await pathForKeyCard(String(data.get("key")))),
    textField("key", t("The key on the card"), "", ""),
  );
  page(
    main,
    t("For teachers"),
    ...held,
    held.length
      ? el("details", {}, el("summary", {}, t("Make another class")), newClass())
      : newClass(),
    el("details", {}, el("summary", {}, t("I have a teacher's card")), byKey),
    el("a", { href: "/worksheet", class: "button plain" }, t("Print a worksheet")),
    el("a", { href: "/privacy", class: "button plain" }, t("Privacy")),
  );
  main.firstElementChild?.append(languageButton());
  main.classList.add("teacher-start");
}

function newClass() {
  const nextDraft = drafts();
  const field = textField("class", t("Class name"), "", "");
  const name = () => field.querySelector("input")?.value ?? "";
  // The name field is outside the list's forms, so Enter needs its own handler.
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    field.parentElement?.querySelector("textarea")?.focus();
  });
  const staffKey = textField("staff", t("Staff key"), "", "");
  const staffInput = /** @type {HTMLInputElement} */ (staffKey.querySelector("input"));
  /** Few servers want one, so its field appears only once it has been asked for.
   * @param {unknown} error @returns {never} */
  function askForStaffKey(error) {
    if (error instanceof Refusal && error.code === "staff_key") {
      field.parentElement?.querySelector(".send")?.before(staffKey);
      staffInput.focus();
    }
    throw error;
  }
  return el(
    "div",
    "stack",
    el("p", "lead", t("Pupils join with a code, on any device. Nobody needs an account.")),
    el("small", "hint", t("A class that goes unused for a year is deleted, with all its results.")),
    field,
    rosterForm({
      hint: t("Or leave this empty: pupils then type their names, for you to accept."),
      saveLabel: t("Make the class"),
      check() {
        if (!name().trim()) throw new Refusal("bad_name", t("Give the class a name."));
      },
      async save(names) {
        const wanted = { ...nextDraft(), name: name(), names, staff_key: staffInput.value };
        const { id, key } = await askAsDevice("/page/classes/new", wanted).catch(askForStaffKey);
        keepKeyCard(id, { key });
        go(`/teach/${id}`);
      },
    }),
  );
}
