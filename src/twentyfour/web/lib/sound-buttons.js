// The buttons that turn sound, and reading aloud, on and off.

import { button } from "./dom.js";
import { isMuted, toggleSound } from "./sound.js";
import { t } from "./text.js";
import { ifThereIsAVoice, readAloud, readsAloud, setReadingAloud } from "./voice.js";

/** @param {() => string} label @param {() => void} flip */
function switchButton(label, flip) {
  const press = () => {
    flip();
    element.textContent = label();
  };
  const element = button("button", press, label());
  return element;
}

export const soundButton = () =>
  switchButton(() => (isMuted() ? t("Sound: off") : t("Sound: on")), toggleSound);

export function readAloudButton() {
  const label = () => (readsAloud() ? t("Read aloud: on") : t("Read aloud: off"));
  const flip = () => {
    setReadingAloud(!readsAloud());
    readAloud(t("I will read the cards to you."));
  };
  return ifThereIsAVoice(switchButton(label, flip));
}
