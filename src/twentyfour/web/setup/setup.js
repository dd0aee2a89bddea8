// Choosing a game. The address carries the choices, and the last for each kind of game is kept.

import { here } from "../lib/address.js";
import { ask } from "../lib/application.js";
/** @import {Visit} from "../types.js" */
/** @import {Offer} from "../wire.js" */
/** @import {Chosen} from "./choices.js" */
import { el, fill, loadStyle, marked, notice, page } from "../lib/dom.js";
import { form } from "../lib/fields.js";
import { askHome } from "../lib/own-games.js";
import { startButton, startGame } from "../lib/start.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { playerChip } from "../players/chip.js";
import { loadPlayerStyles } from "../players/dialog.js";
import { ownSeat, seatRequest, sharedSeats } from "../players/seating.js";
import {
  choose,
  classicChoices,
  levelOf,
  occupantsFor,
  readAddress,
  request,
  settled,
  usualDeals,
  writeAddress,
} from "./choices.js";
import { basicFields, extraFields, seatNames } from "./fields.js";

/** By opponent. @type {Record<string, string>} */
const TITLES = {
  computer: t("Play the computer"),
  "same-screen": t("Two on this screen"),
  friend: t("Invite a friend"),
};

/** @param {Visit} visit */
export async function show({ main, id: opponent, signal }) {
  if (!Object.hasOwn(TITLES, opponent))
    return notice(main, t("No such game"), t("Pick one at the start."));
  const [offer, home] = await Promise.all([
    ask("/page/options"),
    askHome(),
    loadPlayerStyles(),
    loadStyle("setup/setup.css"),
  ]);
  if (signal.aborted) return;
  const linked = readAddress(offer, opponent);
  let chosen = settled(offer, { ...lastChoices(offer, opponent), ...linked?.chosen });
  // Home puts its chosen animal after the #. The other choices are the last ones used.
  const animal = offer.levels.find(({ value }) => `#${value}` === here().hash);
  if (animal) chosen = choose(offer, opponent, chosen, "level", animal.value);
  const seats = opponent === "same-screen" ? sharedSeats(home) : [];
  if (opponent === "friend") seats.push(ownSeat(home));
  const names = () => (seats.length ? seatRequest(seats) : { player: home.player });
  const [basics, extras, children] = [el("div", "stack"), el("div", "stack"), el("div", "pair")];
  const problem = el("p", { class: "problem", role: "alert" });

  const drawNamed = () => {
    const [name = "", other = ""] = seats.map((seat) => seat.name || seat.player?.name);
    const named = { ...chosen, name, other };
    const labels =
      opponent === "friend" ? [t("I am"), t("My friend")] : seatNames(offer, opponent, named);
    const buttons = offer.child_and_grown_up.map((game, seat) => {
      const options = { ...game, occupants: occupantsFor(offer, opponent, chosen) };
      const preset = () => ({ ...names(), options });
      const button = startButton("primary", preset, problem, labels[seat]);
      button.dataset.seat = `${seat}`;
      return button;
    });
    fill(children, ...buttons);
    fill(extras, ...extraFields(offer, opponent, named));
  };
  const draw = () => {
    fill(basics, ...basicFields(offer, opponent, chosen));
    drawNamed();
    writeAddress(offer, chosen);
  };
  const start = () =>
    startGame({ ...names(), options: request(offer, opponent, chosen) }, { replace: true });
  const fields = form(
    opponent === "friend" ? t("Get the invite") : t("Deal"),
    start,
    ...seats.map((seat) => seat.element),
    ...(opponent === "computer" ? [] : childAndGrownUp(children, problem)),
    basics,
    el(
      "details",
      { open: hasDetails(offer, opponent, chosen) },
      el("summary", {}, t("More options")),
      extras,
    ),
  );
  fields.addEventListener("input", (event) => {
    const { name, type, value, checked } = /** @type {HTMLInputElement} */ (event.target);
    const key = name === "exactly" ? "cards_each" : name;
    chosen = choose(offer, opponent, chosen, key, type === "checkbox" && !checked ? "" : value);
    remember(`setup.${opponent}`, chosen);
    // One choice changes the wording of others, so draw them all again and keep the focus.
    draw();
    const same = `[name="${name}"]${type === "radio" ? ":checked" : ""}`;
    /** @type {HTMLElement | null} */ (fields.querySelector(same))?.focus();
  });
  for (const seat of seats) seat.onChange = drawNamed;
  draw();
  const refused = (linked?.problems ?? []).map((sentence) =>
    el("p", { class: "problem", role: "alert" }, ...marked(sentence, "code")),
  );
  page(main, TITLES[opponent], ...refused, fields);
  main.classList.add("setup");
  if (!seats.length) main.firstElementChild?.append(playerChip(home));
}

/** @param {Offer} offer @param {string} opponent @returns {Chosen} */
function lastChoices(offer, opponent) {
  const classic = classicChoices(offer);
  const kept = recall(`setup.${opponent}`);
  if (kept) return { ...classic, ...kept };
  const { minutes } = levelOf(offer, classic).game;
  return { ...classic, minutes: `${minutes}`, gentle: usualDeals(offer, opponent, classic) };
}

/** Whether something under More options is not as usual, and so must be in sight.
 * @param {Offer} offer @param {string} opponent @param {Chosen} chosen */
function hasDetails(offer, opponent, chosen) {
  /** @type {Chosen} */
  const usual = { ...classicChoices(offer), gentle: usualDeals(offer, opponent, chosen) };
  const details = ["pace", "other_pace", "gentle", "keep_close", "head_start", "face_cards"];
  return details.some((name) => chosen[name] !== usual[name]);
}

/** @param {Element} buttons one for each seat that the child may have @param {Element} problem */
const childAndGrownUp = (buttons, problem) => [
  el(
    "section",
    { class: "preset stack", "aria-labelledby": "who-is-the-child" },
    el(
      "div",
      {},
      el("h2", {}, t("Child and grown-up")),
      el("small", "hint", t("A short game of easy hands, with a head start that keeps it fair.")),
    ),
    el("b", { id: "who-is-the-child" }, t("Who is the child?")),
    buttons,
    problem,
  ),
  el("h2", "or", t("Or choose your own game")),
];
