// Choosing a game. The last choice for each kind of opponent is remembered.

/** @import {Visit} from "../types.js" */
/** @import {Choice} from "../lib/fields.js" */
import { el, fill, loadStyle, notice, page } from "../lib/dom.js";
import { form, segments, select, textField, toggle } from "../lib/fields.js";
import { go } from "../lib/navigation.js";
import { saveGame } from "../lib/saved-games.js";
import { ask } from "../lib/server.js";
import { recall, remember } from "../lib/storage.js";

/** @typedef {Record<string, string>} Chosen the form's fields, by name */

/** By opponent: the title, and what the two seats are called. @type {Record<string, string[]>} */
const KINDS = {
  computer: ["Play the computer", "You", "Computer"],
  "same-screen": ["Two on this screen", "Gold", "Blue"],
  friend: ["Invite a friend", "You", "Your friend"],
};
/** By level: what it is like, and the pace at which slapping blind loses to it. */
const LEVELS = [
  ["beginner", "Slow, and sometimes wrong", "relaxed"],
  ["learner", "Finds the easy ones", "standard"],
  ["regular", "Steady", "standard"],
  ["sharp", "Misses little", "quick"],
  ["champion", "Very quick, but it can be beaten", "quick"],
];
/** @type {Choice[]} */
const PACES = [
  ["quick", "Quick", "8 s"],
  ["standard", "Standard", "15 s"],
  ["relaxed", "Relaxed", "30 s"],
  ["none", "None", "no clock"],
];
/** @type {Choice[]} */
const GENTLE = [
  ["", "Off"],
  ["easy", "Easy hands only"],
  ["medium", "Up to medium"],
  ["tricky", "Up to tricky"],
  ["hard", "Up to hard"],
  ["expert", "Any without fractions"],
];
const FIRST_TIME = { cards_each: "20", level: "learner", pace: "standard", name: "", other: "" };

/** Between equals the piles make a fair random walk, two cards a step. @param {number} each */
const rounds = (each) => `about ${(each / 2) ** 2} rounds`;
/** @param {string} word */
const capital = (word) => word[0].toUpperCase() + word.slice(1);
/** @param {Chosen} chosen */
const wholeDeck = (chosen) => (chosen.face_cards ? 26 : 20);

/** @param {Visit} visit */
export async function show({ main, id: opponent }) {
  if (!Object.hasOwn(KINDS, opponent))
    return notice(main, "No such game", "Pick one at the start.");
  await loadStyle("forms");
  /** @type {Chosen} */
  let chosen = { ...FIRST_TIME, ...recall(`setup.${opponent}`) };
  const [basics, extras] = [el("div", "stack"), el("div", "stack")];
  const draw = () => {
    fill(basics, ...basicFields(opponent, chosen));
    fill(extras, ...extraFields(opponent, chosen));
  };
  const start = async () => {
    const ticket = await ask("/api/v1/matches", request(opponent, chosen));
    saveGame({ id: ticket.id, token: ticket.token });
    go(`/game/${ticket.id}`, { replace: true });
  };
  const changed = ["face_cards", "head_start", "gentle", "other_pace"].some((name) => chosen[name]);
  const more = el("details", { open: changed }, el("summary", {}, "More options"), extras);
  const fields = form(opponent === "friend" ? "Get the invite" : "Deal", start, basics, more);
  fields.addEventListener("input", (event) => {
    const { name, type, value, checked } = /** @type {HTMLInputElement} */ (event.target);
    const wasWhole = Number(chosen.cards_each) === wholeDeck(chosen);
    const key = name === "exactly" ? "cards_each" : name;
    chosen = { ...chosen, [key]: type === "checkbox" && !checked ? "" : value };
    if (name === "face_cards" && (wasWhole || Number(chosen.cards_each) > wholeDeck(chosen))) {
      chosen.cards_each = String(wholeDeck(chosen));
    }
    remember(`setup.${opponent}`, chosen);
    if (type === "text") return fill(extras, ...extraFields(opponent, chosen));
    // One choice changes the wording of others, so draw them all again and keep the focus.
    draw();
    const same = `[name="${name}"]${type === "radio" ? ":checked" : ""}`;
    /** @type {HTMLElement} */ (fields.querySelector(same)).focus();
  });
  draw();
  page(main, KINDS[opponent][0], fields);
}

/** @param {string} opponent @param {Chosen} chosen */
function basicFields(opponent, chosen) {
  const sizes = { Short: 6, Medium: 10, Full: wholeDeck(chosen) };
  /** @type {Choice[]} */
  const lengths = Object.entries(sizes).map(([label, each]) => [
    each,
    label,
    `${each} cards each\n${rounds(each)}`,
  ]);
  /** @type {Choice[]} */
  const levels = LEVELS.map(([level]) => [level, capital(level)]);
  const [, like, pace] = LEVELS.find(([level]) => level === chosen.level) ?? LEVELS[0];
  const close = chosen.keep_close
    ? "Close games run long: try a short one. For a beginner, add gentle deals."
    : "Gives the slower player a head start, round by round.";
  return [
    opponent === "friend" && textField("name", "Your name", chosen.name, "Optional"),
    opponent === "same-screen" && textField("name", "Gold's name", chosen.name, "Optional"),
    opponent === "same-screen" && textField("other", "Blue's name", chosen.other, "Optional"),
    segments("cards_each", "Length", lengths, chosen.cards_each),
    opponent === "computer" && segments("level", "Opponent", levels, chosen.level),
    opponent === "computer" && el("small", "hint", `${like}. Suggested pace: ${pace}.`),
    segments("pace", "Pace: time to answer after a slap", paces(opponent), chosen.pace),
    toggle("keep_close", "Keep it close", close, Boolean(chosen.keep_close)),
  ];
}

/** @param {string} opponent @param {Chosen} chosen */
function extraFields(opponent, chosen) {
  const [, ...seats] = KINDS[opponent];
  const first = (opponent === "same-screen" && chosen.name) || seats[0];
  const second = chosen.other || seats[1];
  /** @type {Choice[]} */
  const counts = [];
  for (let each = 4; each <= wholeDeck(chosen); each += 2) {
    counts.push([each, `${each} cards`]);
  }
  /** @type {Choice[]} */
  const ownPace = [["", "The same"], ...paces(opponent)];
  /** @type {Choice[]} */
  const leaders = [
    ["", "Nobody"],
    [0, first],
    [1, second],
  ];
  /** @type {Choice[]} */
  const seconds = Array.from({ length: 30 }, (_, at) => [at + 1, `${at + 1} s each deal`]);
  return [
    select("head_start", "Head start", leaders, chosen.head_start),
    chosen.head_start && select("seconds", "How long", seconds, chosen.seconds ?? 5),
    opponent !== "computer" && select("other_pace", `${second}'s pace`, ownPace, chosen.other_pace),
    select("gentle", "Gentle deals", GENTLE, chosen.gentle),
    el("small", "hint", "Gentle deals skip hands that are impossible or too hard."),
    select("exactly", "Cards each", counts, chosen.cards_each),
    toggle("face_cards", "Face cards", "J, Q and K count 11, 12 and 13.", !!chosen.face_cards),
  ];
}

/** @param {string} opponent */
const paces = (opponent) => PACES.filter(([pace]) => pace !== "none" || opponent !== "friend");

/** @param {string} opponent @param {Chosen} chosen */
function request(opponent, chosen) {
  const seconds = Number(chosen.seconds ?? 5);
  return {
    opponent,
    name: chosen.name,
    other_name: chosen.other,
    cards_each: Number(chosen.cards_each),
    face_cards: Boolean(chosen.face_cards),
    level: chosen.level,
    pace: [chosen.pace, chosen.other_pace || chosen.pace],
    head_start: ["0", "1"].map((seat) => (chosen.head_start === seat ? seconds : 0)),
    gentle: chosen.gentle || null,
    keep_close: Boolean(chosen.keep_close),
  };
}
