// The player card: showing a new one, and bringing its player to this device.

import { AS_TYPED } from "../lib/as-typed.js";
/** @import {Visit} from "../types.js" */
/** @import {Player} from "../wire.js" */
import { askAsDevice, choosePlayer } from "../lib/device.js";
import { button, el, focusHeading, messageOf, page } from "../lib/dom.js";
import { form } from "../lib/fields.js";
import { isolated } from "../lib/names.js";
import { drawQr } from "../lib/qr.js";
import { askHome } from "../lib/saved-games.js";
import { t } from "../lib/text.js";
import { currentPlayer, faceOf } from "./chip.js";
import { loadPlayerStyles } from "./dialog.js";

/** `/card`, with the key after a # if it was scanned. @param {Visit} visit */
export async function show({ main }) {
  const scanned = location.hash.slice(1);
  // Whoever looks at this address or its history next must not find the key there.
  history.replaceState(null, "", location.pathname + location.search);
  const game = new URLSearchParams(location.search).get("game");
  await loadPlayerStyles();
  const input = el("input", {
    ...AS_TYPED,
    class: "card-key",
    value: scanned,
    autocapitalize: "characters",
    autofocus: true,
    "aria-label": t("Key"),
  });
  const enter = async () => {
    choosePlayer((await askAsDevice("/page/players/enter", { key: input.value })).player);
    welcome(main, currentPlayer(await askHome()), game);
  };
  const lead = el("p", "lead", t("Type the key on your card, or scan its square with the camera."));
  const fields = form(t("Find my player"), enter, lead, input);
  const none = t("No card yet? On a device that knows you, tap your face and make one.");
  page(main, t("Player card"), fields, el("p", "hint", none));
  if (scanned)
    await enter().catch((why) => fields.querySelector(".problem")?.append(messageOf(why)));
}

/** @param {HTMLElement} main @param {Player | undefined} player
 * @param {string | null} game the one that they came for */
function welcome(main, player, game) {
  const href = game ? `/game/${encodeURIComponent(game)}` : "/";
  page(
    main,
    t("Player card"),
    el(
      "div",
      "card-welcome",
      faceOf(player),
      el("h2", {}, t("Hello, {name}!", { name: isolated(player?.label ?? "") })),
      el("p", "lead", t("Your games, stars and streak are on this device now.")),
    ),
    el("a", { href, class: "button primary" }, game ? t("Open the game") : t("Play")),
  );
  focusHeading(main);
}

/** Makes a card, which cancels any other.
 * @param {HTMLElement} main @param {Player} player @param {string} once the same for every try */
export async function showCard(main, player, once) {
  const card = await askAsDevice("/page/players/card", { player: player.number, once });
  const address = card.link.split("#")[0];
  page(
    main,
    t("Player card"),
    el(
      "section",
      "player-card",
      el("small", {}, t("Twenty-Four")),
      el("h2", {}, faceOf(player), el("bdi", {}, player.label)),
      drawQr(card.qr, t("QR code of the card")),
      el("code", {}, card.key),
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
  main.classList.add("card-page");
  scrollTo(0, 0);
  focusHeading(main);
}
