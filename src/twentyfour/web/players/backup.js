// Offering a player's file as a backup, on the static site, where only the browser has their data.

/** @import {HomeReply, Player} from "../wire.js" */
import { button, el } from "../lib/dom.js";
import { form } from "../lib/fields.js";
import { loaded } from "../lib/loading.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { currentPlayer } from "./chip.js";
import { loadPlayerStyles, openDialog } from "./dialog.js";

// Stars, or days in a row: enough that losing them would hurt.
const WORTH_KEEPING = 3;
const QUIET_MS = 14 * 24 * 3600 * 1000;

/** A button, if the player has something to lose and was not asked lately.
 * @param {HomeReply} home @param {HTMLElement} usual what it stands in for until it is answered */
export function backupOffer(home, usual) {
  const player = currentPlayer(home);
  const stars = Object.values(home.stars).reduce((sum, each) => sum + each, 0);
  if (!player || Math.max(stars, home.streak) < WORTH_KEEPING) return usual;
  if (Date.now() - (recall(`backup.${player.number}`) ?? 0) < QUIET_MS) return usual;
  const open = () => offerBackup(player, () => offer.replaceWith(usual));
  const offer = button("button backup-offer", open, t("Save a backup"));
  return offer;
}

/** @param {Player} player @param {() => void} onAnswered */
async function offerBackup(player, onAnswered) {
  const [{ downloadFile }] = await Promise.all([
    loaded(import("./player-file.js")),
    loadPlayerStyles(),
  ]);
  if (document.querySelector(".player-dialog")) return;
  const answered = () => {
    remember(`backup.${player.number}`, Date.now());
    dialog.close();
    onAnswered();
  };
  const why = t("A browser can forget. Keep your stars and streak safe in a file.");
  const save = () => downloadFile(player).then(answered);
  const dialog = openDialog(
    t("Save a backup"),
    form(t("Download it all"), save, el("p", "lead", why)),
    button("button plain", answered, t("Not now")),
  );
}
