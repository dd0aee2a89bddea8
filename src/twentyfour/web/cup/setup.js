// Making a cup: on this screen, or far apart.

/** @import {Visit} from "../types.js" */
/** @import {HomeReply, LevelOffer, ListedCup} from "../wire.js" */
import { face } from "../faces/face.js";
import { here, isSite } from "../lib/address.js";
import { ask, askAsDevice, Refusal } from "../lib/application.js";
import { randomHex } from "../lib/device.js";
import { el, page } from "../lib/dom.js";
import { form, textField, toggle, valueIn } from "../lib/fields.js";
import { go } from "../lib/navigation.js";
import { askHome } from "../lib/own-games.js";
import { t } from "../lib/text.js";
import { ownSeat, seatRequest } from "../players/seating.js";
import { newPlayerField } from "./adding.js";
import { cupChoices, followPlan } from "./choices.js";
import { trophy } from "./results.js";

const MOST_ON_ONE_SCREEN = 8;

/** @param {Visit} visit */
export async function showSetup({ main }) {
  const isFar = !isSite && new URLSearchParams(here().search).has("far");
  const [home, offer, held] = await Promise.all([
    askHome(),
    ask("/page/options"),
    askAsDevice("/page/cups/held", {}),
  ]);
  /** @param {string} href @param {string} label @param {boolean} current */
  const tab = (href, label, current) => el("a", { href, "aria-current": current && "page" }, label);
  const tabs = [tab("/cup", t("On this screen"), !isFar), tab("/cup?far", t("Far apart"), isFar)];
  const over = held.filter((cup) => cup.is_over);
  page(
    main,
    t("A cup"),
    ...held.filter((cup) => !cup.is_over).map(drawHeld),
    !isSite && el("nav", "cup-tabs", ...tabs),
    isFar ? farApart(home) : await oneScreen(home, offer.levels),
    over.length > 0 &&
      el(
        "details",
        {},
        el("summary", {}, t("Earlier cups")),
        el("div", "stack", ...over.map(drawHeld)),
      ),
  );
  main.classList.add("cup-setup");
}

/** @param {ListedCup} cup */
const drawHeld = ({ id, name, title, is_over }) =>
  el(
    "a",
    { href: `/cup/${id}`, class: "button cup-held" },
    trophy(),
    el("span", {}, el("bdi", {}, name || t("A cup")), el("small", {}, title)),
    !is_over && el("span", {}, t("Carry on")),
  );

const titleField = () => textField("title", t("The cup’s name"), "", t("Optional"));

/** @param {string} field @param {string | number} value @param {string} looks @param {string} name
 * @param {boolean} checked */
const drawPick = (field, value, looks, name, checked) =>
  el(
    "label",
    "cup-pick",
    el("input", { type: "checkbox", name: field, value, checked }),
    face(looks),
    el("bdi", {}, name),
  );

/** @param {HomeReply} home @param {LevelOffer[]} levels */
async function oneScreen({ players }, levels) {
  const [choices, key] = [cupChoices("one_screen"), randomHex(16)];
  const all = players.length <= MOST_ON_ONE_SCREEN;
  const people = el(
    "div",
    "cup-picks",
    ...players.map((it) => drawPick("player", it.number, it.face, it.label, all)),
  );
  const animals = levels.map((it) => drawPick("animal", it.value, it.face, it.name, false));
  const adding = newPlayerField(({ number, face, label }) => {
    people.querySelector(`[value="${number}"]`)?.parentElement?.remove();
    people.append(drawPick("player", number, face, label, true));
    element.dispatchEvent(new Event("change"));
  });
  /** @param {FormData} data */
  async function start(data) {
    // A name that was typed, and not yet added, is meant to play too.
    if (await adding.add()) data = new FormData(element);
    const { id } = await askAsDevice("/page/cups/one-screen", {
      key,
      title: valueIn(data, "title"),
      rules: choices.read(data),
      players: data.getAll("player").map(Number),
      animals: /** @type {LevelOffer["value"][]} */ (data.getAll("animal")),
    });
    go(`/cup/${id}`, { replace: true });
  }
  choices.element.lastElementChild?.prepend(titleField());
  const element = form(
    t("Start the cup"),
    start,
    el("fieldset", {}, el("legend", {}, t("Who is playing?")), people, adding.element),
    el(
      "fieldset",
      {},
      el("legend", {}, t("Animals, to make up the numbers")),
      el("div", "cup-picks animals", ...animals),
    ),
    choices.element,
  );
  await followPlan(element, (data) => ({
    rules: choices.read(data),
    people: data.getAll("player").length,
    animals: data.getAll("animal").length,
  }));
  return element;
}

/** @param {HomeReply} home */
function farApart(home) {
  const [choices, key, seat] = [cupChoices("far_apart"), randomHex(16), ownSeat(home)];
  seat.element.querySelector("input")?.removeAttribute("placeholder");
  /** @param {FormData} data */
  async function open(data) {
    const plays = data.has("plays");
    if (plays && !seat.name.trim()) throw new Refusal("bad_name", t("Type a name first."));
    const { id } = await askAsDevice("/page/cups/far-apart", {
      key,
      title: valueIn(data, "title"),
      rules: choices.read(data),
      plays,
      ...seatRequest([seat]),
    });
    go(`/cup/${id}`, { replace: true });
  }
  return form(
    t("Get a code"),
    open,
    el("p", "lead", t("Up to 64 join with a code or a link, each on their own device.")),
    seat.element,
    titleField(),
    toggle("plays", t("I am playing too"), t("You can run the cup either way."), true),
    choices.element,
  );
}
