// Worksheets to print. One is ready on arrival, and the address always names the one shown.

import { here } from "../lib/address.js";
import { ask, Refusal } from "../lib/application.js";
import { button, el, fill, loadStyle, messageOf, notice, page } from "../lib/dom.js";
import { toggle } from "../lib/fields.js";
/** @import {Visit} from "../types.js" */
/** @import {IdeaOffer, Worksheet} from "../wire.js" */
import { sentences } from "../lib/format.js";
import { t, tn } from "../lib/text.js";
import { newSeed, ownLink, readPupilsAddress, sheetNumber, showPupilsAddress } from "./address.js";
import { drawChoices, firstChoices, ideaIn, readChoices } from "./choices.js";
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
  // An address with only an idea asks for a new sheet on it.
  const isLink = ["cards", "seed", "hands", "tiers", "whole"].some((name) => given.has(name));
  const query = isLink ? given : firstChoices(given.get("idea"));
  const [ideas] = await Promise.all([
    ask("/page/ideas"),
    ...["styles/forms.css", "worksheet/worksheet.css", "worksheet/pages.css"].map(loadStyle),
  ]);
  if (given.has("sheet")) return drawPupilsScreen(visit.main, given, ideas);
  try {
    drawScreen(visit, ideas, query, await fetchSheet(query));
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

/** @param {HTMLElement} main @param {URLSearchParams} address @param {IdeaOffer[]} ideas */
function drawPupilsScreen(main, address, ideas) {
  const sheet = readPupilsAddress(address);
  if (!sheet) return sayNoSheet(main, t("This link was cut short or changed."));
  const controls = el(
    "div",
    "worksheet-controls stack",
    button("button primary", () => print(), t("Print")),
    el("p", "hint", t("This is the pupils’ sheet, which has no answer key.")),
  );
  const example = ideas.find(({ idea }) => idea === address.get("shows"));
  const heading = { whole: sheet.whole, example };
  const hands = el("div", {}, ...drawHandPages(sheet.questions, "", heading));
  page(main, t("Worksheets"), controls, stackPages(hands));
  main.classList.add("worksheet");
}

/** @param {URLSearchParams} query @param {IdeaOffer} [idea] the sheet's */
const headingOf = (query, idea) => ({
  whole: idea ? idea.idea !== "fractions" : query.get("whole") === "yes",
  example: query.get("example") === "yes" ? idea : undefined,
});

/** @param {Visit} visit @param {IdeaOffer[]} ideas @param {URLSearchParams} firstQuery
 * @param {Worksheet} firstSheet */
function drawScreen({ main, signal }, ideas, firstQuery, firstSheet) {
  let seed = firstQuery.get("seed") ?? newSeed();
  let latest = 0;
  let shown = {
    query: firstQuery,
    questions: firstSheet.questions,
    heading: headingOf(firstQuery),
  };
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
    showPupilsAddress(shown.questions, shown.heading, query);
  };

  /** @param {URLSearchParams} query @param {Worksheet} sheet */
  const showSheet = (query, { questions, available }) => {
    if (signal.aborted) return;
    const idea = ideas.find((each) => each.idea === ideaIn(query));
    shown = { query, questions, heading: headingOf(query, idea) };
    followKey();
    const number = sheetNumber(questions, query.get("seed"));
    fill(hands, ...drawHandPages(questions, number, shown.heading));
    fill(key, ...drawKeyPages(questions, number, idea));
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

  const choices = drawChoices(firstQuery, ideas);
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
