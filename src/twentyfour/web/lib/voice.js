// Reading aloud. Only by a voice on this device: any other would send the words to its maker.

import { recall, remember } from "./storage.js";
import { language, locale, t } from "./text.js";

// Things said this close together belong together. A later one cuts in, so the voice never lags.
const ONE_BREATH_MS = 200;

let saidAt = -Infinity;
/** What was to be said before the browser had listed its voices. */
let waiting = "";
let onListed = () => {};

export const readsAloud = () => recall("aloud") === true;

/** @param {boolean} wanted */
export function setReadingAloud(wanted) {
  remember("aloud", wanted);
  if (!wanted) speechSynthesis.cancel();
}

/** Firefox on Linux may complain when asked for voices, so ask only when one may be wanted. */
function localVoice() {
  if (!window.speechSynthesis) return undefined;
  // Safari 15 has no addEventListener here.
  speechSynthesis.onvoiceschanged = () => {
    onListed();
    if (waiting) readAloud(waiting);
  };
  // Android writes "en_GB".
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-");
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language());
  const { region } = new Intl.Locale(locale()).maximize();
  const nearby = voices.filter((voice) => tagOf(voice).endsWith(`-${region}`));
  return [...nearby, ...voices].find((voice) => voice.default) ?? nearby[0] ?? voices[0];
}

/** Hides the element while there is no voice. Some browsers list theirs late.
 * @template {HTMLElement} T @param {T} element */
export function ifThereIsAVoice(element) {
  onListed = () => {
    element.hidden = !localVoice();
  };
  onListed();
  return element;
}

/** Voices skip signs and brackets, and read 8/3 as a date. @param {string} text */
function inWords(text) {
  /** @type {Record<string, string>} */
  const signs = {
    "+": t("Plus"),
    "−": t("Minus"),
    "×": t("Times"),
    "÷": t("Divided by"),
    "=": t("Equals"),
    "(": t("Open bracket"),
    ")": t("Close bracket"),
  };
  return text
    .replace(/\((−?[\d/]+)\)/g, "$1")
    .replace(/(\d+)\/(\d+)/g, (_, top, bottom) => t("{top} over {bottom}", { top, bottom }))
    .replace(/(^|[^\d)])−(\d)/g, (_, before, number) => before + t("negative {number}", { number }))
    .replace(/[+−×÷=]|\((?=[\d(])/g, (sign) => ` ${signs[sign]} `)
    .replace(/(\d\)*)\)/g, (all) => all.replaceAll(")", ` ${signs[")"]} `));
}

/** @param {string} text */
export function readAloud(text) {
  if (!readsAloud()) return;
  const voice = localVoice();
  waiting = voice ? "" : text;
  if (!voice) return;
  if (performance.now() - saidAt > ONE_BREATH_MS) speechSynthesis.cancel();
  saidAt = performance.now();
  const utterance = new SpeechSynthesisUtterance(inWords(text));
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang }));
}

// Safari on a phone or tablet stays silent until a page has once spoken during a tap.
addEventListener("click", wakeVoice, { once: true, capture: true });
addEventListener("pagehide", () => readsAloud() && window.speechSynthesis?.cancel());

function wakeVoice() {
  const voice = readsAloud() && localVoice();
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
}
