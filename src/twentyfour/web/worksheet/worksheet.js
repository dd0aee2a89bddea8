// Worksheets to print. One is ready on arrival, and the address always names the one shown.

import { here } from "../lib/address.js";
import { ask, Refusal } from "../lib/application.js";
import { button, el, fill, loadStyle, messageOf, notice, page } from "../lib/dom.js";
import { toggle } from "../lib/fields.js";
/** @import {Visit} from "../types.js" */
/** @import {Question, Worksheet} from "../wire.js" */
import { sentences } from "../lib/format.js";
import { t, tn } from "../lib/text.js";
import { newSeed, ownLink, readPupilsAddress, sheetNumber, showPupilsAddress } from "./address.js";
import { drawChoices, firstChoices, readChoices } from "./choices.js";
import { drawTeachersLink } from "./link.js";
import { drawHandPages, drawKeyPages, stackPages } from "./pages.js";

/** A link with `cards` names its own hands, such as those that a class missed.
 * @param {URLSearchParams} query */
const fetchSheet = (query) =>
  query.has("cards") ? ask(`/page/worksheet/chosen?${query}`) : ask(`/page/worksheet?${query}`);

/** @param {Visit} visit */
export async function show(visit) {
  const address = here().searchParams;
  const given = (address.has("sheet") && ownLink(address)) || address;
  const first = firstChoices();
  const query = ["cards", ...first.keys()].some((name) => given.has(name)) ? given : first;
  await Promise.all(
    ["styles/forms.css", "worksheet/worksheet.css", "worksheet/pages.css"].map(loadStyle),
  );
  if (given.has("sheet")) return drawPupilsScreen(visit.main, given);
  try {
    drawScreen(visit, query, await fetchSheet(query));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "bad_link") throw error;
    sayNoSheet(visit.main, error.message);
  }
}

/** @param {HTMLElement} main @param {string} why */
function sayNoSheet(main, why) {
  const fresh = el("a", { href: "/worksheet", class: "button primary" }, t("Make a new sheet"));
  notice(main, t("No sheet here"), why, fresh);
}

/** @param {HTMLElement} main @param {URLSearchParams} address */
function drawPupilsScreen(main, address) {
  const sheet = readPupilsAddress(address);
  if (!sheet) return sayNoSheet(main, t("This link was cut short or changed."));
  const controls = el(
    "div",
    "worksheet-controls stack",
    button("button primary", () => print(), t("Print")),
    el("p", "hint", t("This is the pupils’ sheet, which has no answer key.")),
  );
  const hands = el("div", {}, ...drawHandPages(sheet.questions, "", sheet.whole));
  page(main, t("Worksheets"), controls, stackPages(hands));
  main.classList.add("worksheet");
}

/** @param {Visit} visit @param {URLSearchParams} firstQuery @param {Worksheet} firstSheet */
function drawScreen({ main, signal }, firstQuery, firstSheet) {
  let seed = firstQuery.get("seed") ?? newSeed();
  let latest = 0;
  let shown = { query: firstQuery, questions: firstSheet.questions };
  const [hands, key] = [el("div"), el("div", "worksheet-keys")];
  const pages = stackPages(hands, key);
  const link = drawTeachersLink();
  const problem = el("p", { class: "problem", role: "alert" });
  const size = el("p", { class: "hint", role: "status" });
  const printButton = button("button primary", () => print(), t("Print"));

  key.hidden = firstQuery.get("key") === "no";
  const followKey = () => {
    const rest = [...shown.query].filter(([name]) => name !== "key");
    // First, so that a link which is cut short still cannot be read.
    const query = new URLSearchParams(key.hidden ? [["key", "no"], ...rest] : rest);
    link.show(query);
    showPupilsAddress(shown.questions, query);
  };

  /** @param {URLSearchParams} query @param {Worksheet} sheet */
  const showSheet = (query, { questions, available }) => {
    if (signal.aborted) return;
    shown = { query, questions };
    followKey();
    const number = sheetNumber(questions, query.get("seed"));
    fill(hands, ...drawHandPages(questions, number, query.get("whole") === "yes"));
    fill(key, ...drawKeyPages(questions, number));
    const tooMany = Number(query.get("hands")) > available;
    fill(
      problem,
      tooMany &&
        tn(
          "There is only {count} such hand. The sheet has it.",
          "There are only {count} such hands. The sheet has them all.",
          available,
        ),
    );
    // A sentence has one plural, so the second number comes with its own noun.
    const pages = tn("{count} page", "{count} pages", hands.childElementCount);
    const length = tn(
      "{count} hand on {pages}, A4 or Letter.",
      "{count} hands on {pages}, A4 or Letter.",
      questions.length,
      { pages },
    );
    fill(size, sentences(length, t("This page’s address gives the key only in this browser.")));
    printButton.disabled = false;
  };
  /** @param {string} message */
  const showNone = (message) => {
    for (const part of [hands, key, size]) fill(part);
    fill(problem, message);
    printButton.disabled = true;
  };
  const update = async () => {
    const turn = ++latest;
    const query = readChoices(choices, seed);
    if (typeof query === "string") return showNone(query);
    const sheet = await fetchSheet(query).catch(messageOf);
    if (turn !== latest) return;
    if (typeof sheet === "string") showNone(sheet);
    else showSheet(query, sheet);
  };
  const reshuffle = () => {
    seed = newSeed();
    update();
  };

  const choices = el("form", {}, ...drawChoices(firstQuery));
  choices.addEventListener("input", update);
  choices.addEventListener("submit", (event) => event.preventDefault());
  const withKey = toggle("key", t("Answer key"), t("Turn off for class copies."), !key.hidden);
  withKey.addEventListener("input", () => {
    key.hidden = !key.hidden;
    followKey();
  });
  const another = button("button", reshuffle, t("Different hands"));
  const controls = [choices, withKey, problem, printButton, another, size, link.element];
  choices.hidden = another.hidden = firstQuery.has("cards");
  showSheet(firstQuery, firstSheet);
  page(main, t("Worksheets"), el("div", "worksheet-controls stack", ...controls), pages);
  main.classList.add("worksheet");
}
