// Every sound is made here; there are no files to fetch.

import { recall, remember } from "./storage.js";

/** Notes as [hertz, start, length], in seconds. */
const TUNES = {
  tap: [[620, 0, 0.05]],
  tick: [[440, 0, 0.07]],
  deal: [[880, 0, 0.12]],
  slap: [[110, 0, 0.16]],
  won: [523, 659, 784].map((hertz, at) => [hertz, at * 0.08, 0.22]),
  lost: [330, 262].map((hertz, at) => [hertz, at * 0.14, 0.25]),
  fanfare: [523, 659, 784, 1047, 784, 1047].map((hertz, at) => [hertz, at * 0.12, 0.35]),
};

/** @type {AudioContext | undefined} */
let audio;

export const isMuted = () => recall("muted") === true;
export const toggleSound = () => remember("muted", !isMuted());

// Browsers start sound only on a gesture, and stop it again when the screen locks.
for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(gesture, wake, true);
}

function wake() {
  if (isMuted() || !window.AudioContext || navigator.userActivation?.hasBeenActive === false)
    return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {keyof typeof TUNES} name */
export function play(name) {
  wake();
  if (isMuted() || !audio) return;
  // A sound that had to wait would burst out later with all the others.
  if (audio.state !== "running" && name !== "slap") return;
  for (const [frequency, start, length] of TUNES[name]) {
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    sound(note, name === "slap" ? 0.7 : 0.16, start, length);
  }
  if (name !== "slap") return;
  const buffer = audio.createBuffer(1, audio.sampleRate / 8, audio.sampleRate);
  const noise = buffer.getChannelData(0);
  noise.set(noise.map(() => Math.random() * 2 - 1));
  sound(new AudioBufferSourceNode(audio, { buffer }), 0.5, 0, 0.1);
}

/** @param {AudioScheduledSourceNode} source @param {number} volume
 * @param {number} start @param {number} length */
function sound(source, volume, start, length) {
  const { context } = source;
  const at = context.currentTime + start;
  const fade = context.createGain();
  fade.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + length);
  source.connect(fade).connect(context.destination);
  source.start(at);
  source.stop(at + length);
}
