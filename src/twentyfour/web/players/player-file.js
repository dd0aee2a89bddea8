// A player's file: saving it, and opening one.

/** @import {Player} from "../wire.js" */
import { ask, askForFile, Refusal } from "../lib/application.js";
import { choosePlayer, deviceKey } from "../lib/device.js";
import { button, el, fill, messageOf, saveFile, setText } from "../lib/dom.js";
import { go } from "../lib/navigation.js";
import { remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { sendWaiting } from "../practice/outbox.js";

// As in app/people/file/format.py. Checked here too, so that a film is never read into memory.
const MOST_MEGABYTES = 16;
// Years of games take a slow tablet far longer than a plain request.
const PATIENCE_MS = 120_000;

/** @param {Player} player */
export async function downloadFile({ number, name }) {
  await sendWaiting();
  const body = { token: deviceKey(), player: number };
  const file = await askForFile("/page/players/download", body, PATIENCE_MS);
  const whose = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  saveFile(file, `twenty-four-${whose || "player"}.json`);
  remember(`backup.${number}`, Date.now());
}

/** The button that asks for a file and opens it, with room for what went wrong. */
export function fileOpener() {
  const label = t("Open a player’s file");
  const input = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  const problem = el("p", { class: "problem", role: "alert" });
  const opener = button("button", () => input.click(), label);
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    fill(problem);
    setText(opener, t("Opening…"));
    opener.disabled = true;
    try {
      choosePlayer(await openFile(file));
      if (opener.isConnected) go("/card?welcome", { replace: true });
    } catch (error) {
      fill(problem, messageOf(error));
    }
    // Or choosing the same file again would do nothing.
    input.value = "";
    setText(opener, label);
    opener.disabled = false;
  });
  return el("div", "stack", opener, problem, input);
}

/** @param {File} file @returns {Promise<number>} its player */
async function openFile(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    const why = t("That file is too big. A player’s file is {most} MB at most.", {
      most: MOST_MEGABYTES,
    });
    throw new Refusal("too_big", why);
  }
  const text = await file.text().catch(() => {
    throw new Refusal("bad_file", t("That file could not be read. Choose it again."));
  });
  return (await ask("/page/players/open-file", { token: deviceKey(), text }, PATIENCE_MS)).player;
}
