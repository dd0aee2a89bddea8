// The player key card: showing a new one, and bringing a player here by card or by file.

import { faceOf } from "../faces/face.js";
import { here, isSite } from "../lib/address.js";
/** @import {Visit} from "../types.js" */
/** @import {Player} from "../wire.js" */
import { askAsDevice } from "../lib/application.js";
import { button, el, focusHeading, marked, page } from "../lib/dom.js";
import { isolated } from "../lib/names.js";
import { askHome } from "../lib/own-games.js";
import { drawQr } from "../lib/qr.js";
import { t } from "../lib/text.js";
import { currentPlayer } from "./chip.js";
import { loadPlayerStyles } from "./dialog.js";
import { showKeyCardEntry } from "./key-card-entry.js";
import { fileOpener } from "./player-file.js";
import { drawKey } from "./printed-key.js";
import { whatTeacherSees } from "./pupil.js";

/** `/card`, with more after a # if a key card was scanned. @param {Visit} visit */
export async function show({ main }) {
  await loadPlayerStyles();
  const asked = here().searchParams;
  const player = asked.has("welcome") && currentPlayer(await askHome());
  if (player) return welcome(main, player, asked.get("game"));
  if (isSite) {
    const how = t("Where you played before, tap your face and choose *Download it all*.");
    return page(main, t("Player"), el("p", "lead", ...marked(how)), fileOpener());
  }
  const none = t("No card yet? On a device that knows you, tap your face and make one.");
  await showKeyCardEntry(main, t("Player card"), t("Find my player"), none);
  if (!here().hash) main.append(fileOpener());
}

/** @param {HTMLElement} main @param {Player} player
 * @param {string | null} game the one that they came for */
function welcome(main, player, game) {
  const href = game ? `/game/${encodeURIComponent(game)}` : "/";
  page(
    main,
    t("Player"),
    el(
      "div",
      "key-card-welcome",
      faceOf(player),
      el("h2", {}, t("Hello, {name}!", { name: isolated(player.label) })),
      el("p", "lead", t("Your games, stars and streak are on this device now.")),
      player.class_name && whatTeacherSees(),
    ),
    el("a", { href, class: "button primary" }, game ? t("Open the game") : t("Play")),
    player.class_name &&
      el(
        "p",
        "hint",
        t("If others use this device, tap your face when you finish, and make it forget you."),
      ),
  );
}

/** Makes a key card, which cancels any other.
 * @param {HTMLElement} main @param {Player} player @param {string} once the same for every try */
export async function showKeyCard(main, player, once) {
  const card = await askAsDevice("/page/players/card", { player: player.number, once });
  const address = card.link.split("#")[0];
  page(
    main,
    t("Player card"),
    el(
      "section",
      "player-key-card",
      el("small", {}, t("Twenty-Four")),
      el("h2", {}, faceOf(player), el("bdi", {}, player.label)),
      drawQr(card.qr, t("QR code of the card")),
      await drawKey(card.key),
      el("small", {}, t("Scan the square, or type the key at this address:")),
      el("small", { translate: "no" }, address),
    ),
    !card.reachable &&
      el(
        "p",
        "hint",
        t("For now only this computer can reach the game. The key works at any of its addresses."),
      ),
    el(
      "p",
      "lead",
      t("Print it or take a photo now: it is shown only once. Anyone who has it can play as you."),
    ),
    button("button primary", () => print(), t("Print")),
    el("a", { href: "/", class: "button" }, t("Done")),
  );
  main.classList.add("key-card-page");
  scrollTo(0, 0);
  focusHeading(main);
}
