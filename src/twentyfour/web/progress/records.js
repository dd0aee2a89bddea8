// A player's record against each opponent.

/** @import {HeadToHead, LevelOffer} from "../wire.js" */
import { face, faceOf } from "../faces/face.js";
import { drawStars } from "../faces/stars.js";
import { el } from "../lib/dom.js";
import { dotted } from "../lib/format.js";
import { t, tn } from "../lib/text.js";

/** @param {{won: number, lost: number}} record */
export const wonAndLost = ({ won, lost }) =>
  dotted(tn("{count} won", "{count} won", won), tn("{count} lost", "{count} lost", lost));

/** @param {HeadToHead[]} records @param {LevelOffer[]} levels */
export const drawRecords = (records, levels) =>
  records.length > 0 && el("ul", "records", ...records.map((each) => drawRecord(each, levels)));

/** @param {HeadToHead} record @param {LevelOffer[]} levels */
function drawRecord(record, levels) {
  const animal = levels.find(({ value }) => value === record.level);
  const id = animal?.face ?? record.face;
  const name = animal?.name ?? (record.name || (id ? t("A player with no name") : t("Guests")));
  return el(
    "li",
    {},
    id ? face(id) : faceOf(undefined),
    el("b", {}, el("bdi", {}, name), el("small", {}, wonAndLost(record))),
    animal && drawStars(record.stars),
  );
}
