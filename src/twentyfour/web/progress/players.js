// Adding, naming and deleting this device's players.

import { askAsDevice } from "../lib/device.js";
import { button, el } from "../lib/dom.js";
import { form, textField } from "../lib/fields.js";
import { forget } from "../lib/storage.js";
/** @import {Child} from "../lib/dom.js" */
/** @import {OpenProfile} from "../practice/profile.js" */
/** @import {Player} from "../wire.js" */
import { t } from "../lib/text.js";
import { choosePlayer, currentPlayer } from "../practice/profile.js";
import { playerName } from "../practice/words.js";

/** @param {HTMLElement} main @param {OpenProfile} profile @param {() => void} onChanged */
export function drawPlayerActions(main, profile, onChanged) {
  /** @param {string} title @param {string} label @param {(name: unknown) => Promise<unknown>} act
   * @param {Child} field */
  const confirm = (title, label, act, field) => {
    const submit = async (/** @type {FormData} */ data) => {
      await act(data.get("name"));
      dialog.close();
      onChanged();
    };
    const cancel = button("button", () => dialog.close(), t("Cancel"));
    const dialog = el(
      "dialog",
      { class: "player-dialog", "aria-label": title },
      form(label, submit, el("h2", {}, title), field, cancel),
    );
    dialog.addEventListener("close", () => dialog.remove());
    main.append(dialog);
    dialog.showModal();
  };

  const add = () =>
    confirm(
      t("Add a player"),
      t("Add"),
      async (name) => choosePlayer((await askAsDevice("/page/players/add", { name })).player),
      textField("name", t("Name"), "", ""),
    );
  /** @param {Player} player */
  const rename = ({ number, name }) =>
    confirm(
      t("Change the name"),
      t("Save"),
      (name) => askAsDevice("/page/players/change", { player: number, name }),
      textField("name", t("Name"), name, ""),
    );
  /** @param {Player} player */
  const remove = (player) =>
    confirm(
      t("Delete {name}?", { name: playerName(player) }),
      t("Delete for good"),
      async () => {
        await askAsDevice("/page/players/delete", { player: player.number });
        forget(`daily.${player.number}`);
      },
      el("p", "lead", t("Their times, streak and best sprint go too. This cannot be undone.")),
    );

  const player = currentPlayer(profile);
  return el(
    "div",
    "player-actions",
    button("button", add, t("Add a player")),
    player && button("button", () => rename(player), t("Rename")),
    player && button("button", () => remove(player), t("Delete")),
  );
}
