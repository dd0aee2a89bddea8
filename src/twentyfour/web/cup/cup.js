// A cup outside school: making one, or coming to its door.

/** @import {Visit} from "../types.js" */
/** @import {CupDoor} from "../wire.js" */
import { lessonCode } from "../classroom/pupil/sign-in.js";
import { here, showAddress } from "../lib/address.js";
import { askAsDevice, Refusal } from "../lib/application.js";
import { choosePlayer, chosenPlayer } from "../lib/device.js";
import { el, loadStyle, notice, page } from "../lib/dom.js";
import { form } from "../lib/fields.js";
import { languageButton } from "../lib/languages.js";
import { askHome } from "../lib/own-games.js";
import { t } from "../lib/text.js";
import { loadPlayerStyles } from "../players/dialog.js";
import { ownSeat, seatRequest } from "../players/seating.js";
import { loadTableStyles } from "../table/table.js";
import { trophy } from "./results.js";
import { takePart, watch } from "./room.js";
import { showSetup } from "./setup.js";
import { loadCupStyles } from "./styles.js";

/** @param {Visit} visit */
export async function show(visit) {
  const { main, id } = visit;
  const more = ["cup/setup.css", "classroom/pupil/pupil.css", "screens/invite.css"].map(loadStyle);
  await Promise.all([loadCupStyles(), loadPlayerStyles(), loadTableStyles(), ...more]);
  if (!id) return showSetup(visit);
  let door;
  try {
    const asked = { player: chosenPlayer(), code: lessonCode() };
    door = await askAsDevice(`/page/lessons/${id}/cup/door`, asked);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return notice(main, t("No cup here"), error.message);
  }
  if (new URLSearchParams(here().search).has("watch")) watch(visit, door);
  else if (door.token) enter(visit, door, door.token);
  else await showDoor(visit, door);
}

/** @param {Visit} visit @param {CupDoor} door @param {string} token */
function enter(visit, door, token) {
  // Someone who leaves the cup needs the code to come back.
  if (door.code) showAddress(`/cup/${visit.id}#${door.code}`);
  takePart(visit, door, token);
}

/** Only pressing the button joins. @param {Visit} visit @param {CupDoor} door */
async function showDoor(visit, { name, code, closed }) {
  const { main, id } = visit;
  const seat = ownSeat(await askHome());
  const join = async () => {
    if (!seat.name.trim()) throw new Refusal("bad_name", t("Type a name first."));
    const asked = { code, ...seatRequest([seat]) };
    const door = await askAsDevice(`/page/lessons/${id}/cup/join`, asked);
    if (!door.token) return;
    choosePlayer(Number(door.token.split(".")[1]));
    enter(visit, door, door.token);
  };
  seat.element.querySelector("input")?.removeAttribute("placeholder");
  page(
    main,
    t("You are invited"),
    el("div", "cup-invitation", trophy(), el("h2", {}, el("bdi", {}, name || t("A cup")))),
    closed
      ? el("p", "term", closed)
      : el("p", "lead", t("Short games of Twenty-Four, with a new partner each round.")),
    !closed && form(t("Join"), join, seat.element),
    el("a", { href: `/cup/${id}?watch#${code}`, class: "button" }, t("Just watch")),
    !closed && el("a", { href: "/learn", class: "button plain" }, t("How to play")),
  );
  main.firstElementChild?.append(languageButton());
}
