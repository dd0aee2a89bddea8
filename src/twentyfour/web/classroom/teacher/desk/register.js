// A tile for each pupil, with whoever needs the teacher first at the front.

/** @import {DeskScreen, PupilNow} from "../../../wire.js" */
/** @import {Desk} from "./desk.js" */
import { face } from "../../../faces/face.js";
import { button, el, setText } from "../../../lib/dom.js";
import { dotted } from "../../../lib/format.js";
import { t, tn } from "../../../lib/text.js";
import { madeOnce, redraw, refill } from "../../redraw.js";
import { pupilOpener } from "./pupil.js";
import { SteadyOrder } from "./steady-order.js";

// A phone has room for this many. Of a larger class it shows those who need her.
const FIT_A_PHONE = 8;
// A pupil connects a moment after tapping their name, and is not flagged in between.
const ARRIVING_MS = 4000;

/** @param {Desk} desk */
export function registerPanel(desk) {
  /** @type {PupilNow[]} */
  let pupils = [];
  let showAll = false;
  /** The tile that each pupil who is arriving had before. @type {Map<number, PupilNow>} */
  const arriving = new Map();
  const tiles = el("div", { class: "desk-tiles", role: "group", "aria-label": t("Pupils") });
  const empty = el("p", {}, t("Pupils appear here as you accept their names."));
  const calm = el("p", "desk-calm", t("Nobody needs you right now."));
  const everyone = button("button desk-everyone", () => {
    showAll = !showAll;
    order.release();
    arrange();
  });
  const element = el("div", "ledger desk-register", empty, calm, tiles, everyone);
  const order = new SteadyOrder(tiles, arrange, desk.open.signal);
  const openPupil = pupilOpener(desk, (id) => pupils.find((each) => each.id === id));
  const tileFor = madeOnce((/** @type {number} */ id) => button("desk-tile", () => openPupil(id)));

  function arrange() {
    const places = order.settle(pupils.map(({ id, needs_you }) => ({ id, first: needs_you })));
    for (const { id, first } of places) tileFor(id).toggleAttribute("data-first", first);
    refill(tiles, ...places.map(({ id }) => tileFor(id)));
    const many = pupils.length > FIT_A_PHONE;
    element.toggleAttribute("data-few", many && !showAll);
    [empty.hidden, everyone.hidden] = [pupils.length > 0, !many];
    calm.hidden = places.some(({ first }) => first);
    setText(everyone, showAll ? t("Only those who need me") : t("Show everyone"));
  }

  /** @type {DeskScreen | undefined} */
  let screen;

  /** @param {DeskScreen} latest */
  function draw(latest) {
    for (const { id, status } of latest.pupils) {
      const before = screen?.pupils.find((each) => each.id === id);
      if (status !== "away") arriving.delete(id);
      else if (before?.status === "absent") {
        arriving.set(id, before);
        setTimeout(() => arriving.delete(id) && screen && draw(screen), ARRIVING_MS);
      }
    }
    screen = latest;
    const shown = latest.pupils.map((pupil) => arriving.get(pupil.id) ?? pupil);
    // Those who are fine keep the class list's order, which is that of their numbers.
    const fine = shown.filter(({ needs_you }) => !needs_you).sort((a, b) => a.id - b.id);
    pupils = [...shown.filter(({ needs_you }) => needs_you), ...fine];
    for (const pupil of pupils) drawTile(tileFor(pupil.id), pupil, latest.minutes > 0);
    arrange();
  }

  return { element, draw };
}

/** @param {HTMLElement} tile @param {PupilNow} pupil @param {boolean} begun */
function drawTile(tile, pupil, begun) {
  const { name, status, needs_you } = pupil;
  const words = wordsFor(pupil, begun);
  tile.dataset.status = status;
  tile.toggleAttribute("data-flagged", needs_you);
  redraw(tile, [pupil.face, name, words], () => [
    face(pupil.face),
    el("bdi", {}, name),
    el("small", needs_you ? "needs-you" : "", words),
  ]);
}

/** @param {PupilNow} pupil @param {boolean} begun */
function wordsFor({ status, needs_you, now, right }, begun) {
  if (needs_you || !begun || status === "absent" || status === "removed") return now;
  return dotted(status === "own_pace" && now, tn("{count} right", "{count} right", right));
}
