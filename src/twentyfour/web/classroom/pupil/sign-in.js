// A pupil's sign-in. Machines are shared, so it is kept for this tab alone, and for one lesson.

import { here } from "../../lib/address.js";
import { ask, Refusal } from "../../lib/application.js";
import { randomHex } from "../../lib/device.js";

const KEY = "twentyfour.lesson";
/** For a browser whose storage is blocked. */
let kept = "";

/** @param {string} value empty for none */
function keep(value) {
  kept = value;
  try {
    if (value) sessionStorage.setItem(KEY, value);
    else sessionStorage.removeItem(KEY);
  } catch {}
}

/** @param {string} lesson @returns {string | undefined} the token */
export function savedSignIn(lesson) {
  try {
    kept ||= sessionStorage.getItem(KEY) ?? "";
  } catch {}
  const [its, token] = kept.split(" ");
  return its === lesson ? token : undefined;
}

export const forgetSignIn = () => keep("");

/** It follows the # of the address, which no server is sent. */
export const lessonCode = () => decodeURIComponent(here().hash.slice(1));

/** @param {string} lesson @param {{pupil: number} | {name: string}} who */
export async function signIn(lesson, who) {
  // Kept first, so that a sign-in whose reply is lost does not lock the pupil out of their name.
  const earlier = savedSignIn(lesson);
  const token = earlier ?? randomHex(16);
  keep(`${lesson} ${token}`);
  const body = { token, code: lessonCode(), ...who };
  await ask(`/page/lessons/${lesson}/sign-in`, body).catch((error) => {
    if (error instanceof Refusal && error.status < 500 && !earlier) forgetSignIn();
    throw error;
  });
  // Another tap, on a name in use, may have been refused meanwhile.
  keep(`${lesson} ${token}`);
  return token;
}
