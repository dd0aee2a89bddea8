// What a pupil is told about themselves. Their name, face and key card are their class's.

/** @import {Player} from "../wire.js" */
import { faceOf } from "../faces/face.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";

export const whatTeacherSees = () =>
  el("p", "lead", t("Your teacher sees only your lessons, homework and checks."));

/** In place of the form that other players have. @param {Player} player */
export const drawPupil = (player) =>
  el(
    "div",
    "key-card-welcome",
    faceOf(player),
    el("h2", {}, el("bdi", {}, player.label)),
    el("bdi", {}, player.class_name),
    whatTeacherSees(),
    el("p", "hint", t("Ask your teacher to change your name, replace your card or delete you.")),
  );
