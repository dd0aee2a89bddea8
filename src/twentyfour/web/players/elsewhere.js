// For a game whose seats this browser does not hold, which may well be the reader's own.

import { isSite } from "../lib/address.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** One computer's two names for itself, which a browser keeps apart. @type {Record<string, string>} */
const TWINS = { localhost: "127.0.0.1", "127.0.0.1": "localhost" };

/** @param {string} id the match's */
export function drawElsewhere(id) {
  if (isSite) return [el("a", { href: "/card", class: "button" }, t("I have a player’s file"))];
  const twin = new URL(location.href);
  twin.hostname = TWINS[twin.hostname] ?? twin.hostname;
  return [
    el("h2", {}, t("Is it your game?")),
    el(
      "p",
      "lead",
      t(
        "It belongs to the browser and the address where you played it. To bring it here, tap your face there and make a player card.",
      ),
    ),
    el("a", { href: `/card?game=${id}`, class: "button primary" }, t("I have a player card")),
    twin.host !== location.host &&
      el("a", { href: twin.href, class: "button" }, t("Try it at this computer’s other address")),
  ];
}
