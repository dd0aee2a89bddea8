// The sheet of pupils' key cards, and replacing a lost one.

/** @import {Pupil, PrintedKeyCard} from "../../../wire.js" */
/** @import {OpenClass} from "./class.js" */
import { face } from "../../../faces/face.js";
import { askAsDevice, Refusal } from "../../../lib/application.js";
import { randomHex } from "../../../lib/device.js";
import { button, el, fill, loadStyle } from "../../../lib/dom.js";
import { form, select, valueIn } from "../../../lib/fields.js";
import { followNetwork } from "../../../lib/network.js";
import { drawQr } from "../../../lib/qr.js";
import { t, tn } from "../../../lib/text.js";
import { drawKey } from "../../../players/printed-key.js";
import { letOthersJoin } from "../../../screens/let-others-join.js";
import { openDialog, panel } from "../dialogs.js";
import { toldApart } from "./pupil.js";

const ALL_UNUSED = "unused";

/** @param {OpenClass} open @param {HTMLElement} body */
export async function showPupilCards(open, body) {
  await loadStyle("classroom/teacher/class/pupil-cards.css");
  open.main.classList.add("pupil-cards-page");
  /** Just after a replacement, the pupils whose cards alone are shown. @type {number[]} */
  let replaced = [];
  /** @param {number[]} pupils */
  const showOnly = (pupils) => {
    replaced = pupils;
    return draw();
  };

  async function draw() {
    const sheet = await askAsDevice(`/page/classes/${open.id}/pupil-cards`, {});
    const unused = sheet.flatMap(({ pupil, card }) => (card ? [{ pupil, card }] : []));
    const shown = unused.filter(({ pupil }) => !replaced.length || replaced.includes(pupil.id));
    const inUse = sheet.filter(({ card }) => !card).map(({ pupil }) => pupil);
    const cards = await Promise.all(shown.map(({ pupil, card }) => drawCard(open, pupil, card)));
    const unusedIds = unused.map(({ pupil }) => pupil.id);
    const unreachable = shown.some(({ card }) => !card.reachable);
    const printing = tn("Print {count} card", "Print {count} cards", cards.length);
    fill(
      body,
      panel(
        t("Pupils' cards"),
        el(
          "p",
          "hint",
          t("A card opens its pupil on any device that can reach this game. Cut them apart."),
        ),
        unreachable && drawUnreachable(draw),
        el(
          "div",
          "teacher-actions",
          cards.length > 0 &&
            button(`button${unreachable ? "" : " primary"}`, () => print(), printing),
          replaced.length
            ? button(
                "button",
                open.trying(() => showOnly([])),
                t("Show the other cards"),
              )
            : button("button", () => askWhose(open, unusedIds, showOnly), t("Replace a lost card")),
          el("a", { href: "/privacy", class: "button plain" }, t("Privacy")),
        ),
      ),
      el("div", "pupil-cards", ...cards),
      inUse.length > 0 && !replaced.length && drawInUse(open, inUse),
    );
  }
  await draw();
  followNetwork(open.signal, draw);
}

/** @param {OpenClass} open @param {Pupil} pupil @param {PrintedKeyCard} card */
async function drawCard({ data }, pupil, { key, link, qr }) {
  const { host } = new URL(link);
  /** @param {string} path */
  const address = (path) => el("b", { translate: "no" }, `${host}${path}`);
  return el(
    "section",
    "pupil-card",
    el("h3", {}, face(pupil.face), el("bdi", {}, toldApart(data, pupil))),
    drawQr(qr, t("QR code of the card")),
    el(
      "div",
      {},
      el("small", {}, t("Scan the square, or type the key at this address:")),
      address("/card"),
      await drawKey(key),
    ),
    el(
      "small",
      {},
      el("span", {}, t("Your teacher sees only your lessons, homework and checks.")),
      address("/privacy"),
    ),
  );
}

/** @param {() => Promise<unknown>} redraw */
const drawUnreachable = (redraw) =>
  el(
    "div",
    "desk-warning",
    el("b", {}, t("Pupils' devices cannot reach this computer yet.")),
    ...letOthersJoin(redraw),
  );

/** @param {OpenClass} open @param {Pupil[]} pupils */
const drawInUse = ({ data }, pupils) =>
  panel(
    tn("{count} card is in use", "{count} cards are in use", pupils.length),
    el("p", "hint", t("These still work. Once a card has been used, it is not shown again.")),
    el(
      "div",
      "cards-in-use",
      ...pupils.map((each) =>
        el("span", {}, face(each.face), el("bdi", {}, toldApart(data, each))),
      ),
    ),
  );

/** @param {OpenClass} open @param {number[]} unused pupils who have yet to use their cards
 * @param {(pupils: number[]) => Promise<unknown>} onReplaced */
function askWhose({ main, id, data }, unused, onReplaced) {
  /** @type {import("../../../lib/fields.js").Choice[]} */
  const choices = data.pupils.map((each) => [each.id, toldApart(data, each)]);
  if (unused.length > 1) choices.push([ALL_UNUSED, t("Every unused card")]);
  const field = select("whose", t("Whose card?"), [["", t("Choose…")], ...choices], "");
  const once = randomHex(16);
  /** @param {FormData} chosen */
  const replace = async (chosen) => {
    const whose = valueIn(chosen, "whose");
    if (!whose) throw new Refusal("bad_message", t("Choose a pupil first."));
    const pupils = whose === ALL_UNUSED ? unused : [Number(whose)];
    await askAsDevice(`/page/classes/${id}/replace-cards`, { once, pupils });
    await onReplaced(pupils);
    dialog.close();
  };
  const effect = t(
    "The old card stops working, and every device that it opened needs the new one. No progress is lost.",
  );
  const fields = form(t("Make a new card"), replace, field, el("p", "hint", effect));
  const dialog = openDialog(main, t("Replace a lost card"), fields);
}
