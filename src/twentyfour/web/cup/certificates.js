// A certificate for everyone, one to a page. Only the podium's give a place.

/** @import {DivisionView, Placed} from "../wire.js" */
import { drawHand, withSuits } from "../cards/card.js";
import { face } from "../faces/face.js";
import { el, loadStyle } from "../lib/dom.js";
import { dateOf, dotted } from "../lib/format.js";
import { isolated } from "../lib/names.js";
import { t } from "../lib/text.js";
import { PODIUM, placeName, trophy } from "./results.js";

/** @param {string} title @param {DivisionView[]} divisions @param {number} [when] in ms */
export async function printCertificates(title, divisions, when = Date.now()) {
  const day = dateOf(when, { dateStyle: "long" });
  const pages = divisions.flatMap(({ name, rows }) =>
    // An animal has no best moment, and wants no certificate.
    rows.filter((row) => row.moment).map((row) => drawCertificate(title, name, row, day)),
  );
  document.querySelector(".certificates")?.remove();
  const sheets = el("div", "certificates", ...pages);
  await loadStyle("cup/certificates.css");
  const { classList } = document.documentElement;
  classList.add("printing-certificates");
  document.body.append(sheets);
  // Some browsers lay out the pages after `print` has returned, so they stay until the next press.
  const remove = () => {
    sheets.remove();
    classList.remove("printing-certificates");
  };
  for (const event of ["pointerdown", "keydown", "arrive"])
    addEventListener(event, remove, { once: true });
  await facesDrawn(sheets);
  print();
}

/** @param {string} title @param {string} division @param {Placed} row @param {string} day */
function drawCertificate(title, division, { place, who, wins, moment }, day) {
  const isPlaced = place <= PODIUM && wins > 0;
  return el(
    "article",
    {},
    drawHand(withSuits([2, 4])),
    el("p", {}, dotted(isolated(title) || t("A Twenty-Four cup"), division)),
    face(who.face),
    el("h2", {}, el("bdi", {}, who.name)),
    el("h3", {}, isPlaced && trophy(), isPlaced ? placeName(place) : t("Well played!")),
    el("p", {}, moment),
    el("small", {}, day),
  );
}

/** A face fills in once its file is here. One that is slow is left out. @param {Element} sheets */
async function facesDrawn(sheets) {
  for (let tries = 0; tries < 20 && sheets.querySelector(".avatar:empty"); tries++)
    await new Promise((done) => setTimeout(done, 100));
}
