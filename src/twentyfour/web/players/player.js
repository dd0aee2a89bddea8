// One player's own screen: name and face, the key card, and what is held about them.

/** @import {Visit} from "../types.js" */
/** @import {Player} from "../wire.js" */
import { here, isSite } from "../lib/address.js";
import { askAsDevice } from "../lib/application.js";
import { choosePlayer, chosenPlayer, randomHex } from "../lib/device.js";
import { button, el, fill, messageOf, page } from "../lib/dom.js";
import { form, valueIn } from "../lib/fields.js";
import { isolated } from "../lib/names.js";
import { go } from "../lib/navigation.js";
import { askHome } from "../lib/own-games.js";
import { forget } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { dropAdoptedGames } from "../migration.js";
import { dropWaiting, sendWaiting } from "../practice/outbox.js";
import { playerChip } from "./chip.js";
import { confirmFirst, loadPlayerStyles } from "./dialog.js";
import { showKeyCard } from "./key-card.js";
import { nameAndFace } from "./looks.js";
import { showGone } from "./picker.js";
import { downloadFile, fileOpener } from "./player-file.js";
import { drawPupil } from "./pupil.js";

/** @param {Visit} visit */
export async function show({ main }) {
  // Unsent results go first, so that forgetting the player loses none.
  await sendWaiting();
  const [home] = await Promise.all([askHome(), loadPlayerStyles()]);
  const wanted = Number(here().searchParams.get("player")) || home.player;
  const player = home.players.find(({ number }) => number === wanted);
  if (!player) return showGone(main, home.players, Boolean(wanted));
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {string} label @param {(player: Player) => Promise<unknown>} act */
  const action = (label, act) => {
    const run = () => {
      fill(problem);
      // Show a failure beside its button, since the page is longer than a phone's screen.
      pressed.before(problem);
      act(player).catch((error) => fill(problem, messageOf(error)));
    };
    const pressed = button("button", run, label);
    return pressed;
  };
  /** @param {FormData} data */
  const save = async (data) => {
    await saveLooks(player, data);
    choosePlayer(player.number);
    go("/");
  };
  const looks = form(t("Save"), save, ...(await nameAndFace(player, [])));
  const once = randomHex(16);
  // The key card takes the form's place, so what was typed there must not be lost.
  const makeKeyCard = async () =>
    showKeyCard(main, await saveLooks(player, new FormData(looks)), once);
  const keyCard = [
    el("h2", {}, t("Player card")),
    el(
      "p",
      "hint",
      t(
        "A card takes your games, stars and streak to another device, or brings them back if this one is cleared.",
      ),
    ),
    player.has_card
      ? action(t("Make a new card"), () => replaceKeyCard(makeKeyCard))
      : action(t("Make my card"), makeKeyCard),
  ];
  const isPupil = Boolean(player.class_name);
  page(
    main,
    t("Player"),
    isPupil ? drawPupil(player) : looks,
    ...(isSite || isPupil ? [] : keyCard),
    el("h2", {}, t("What is kept")),
    el("p", "hint", whatIsKept(isPupil)),
    action(t("Download it all"), downloadFile),
    el("p", "hint", t("The file is your backup. It opens wherever you play Twenty-Four.")),
    fileOpener(),
    // With no card and no other device, nothing could bring a forgotten player back.
    !isSite && action(t("Forget on this device"), forgetHere),
    !isPupil && action(t("Delete this player"), deleteEverywhere),
    problem,
    el("a", { href: "/privacy", class: "button plain" }, t("Privacy")),
  );
  main.classList.add("own-player");
  main.firstElementChild?.append(playerChip({ players: home.players, player: wanted }));
}

/** @param {boolean} isPupil */
function whatIsKept(isPupil) {
  if (isSite) return t("Only this browser keeps your name, face, games and practice.");
  return isPupil
    ? t("When your class is deleted, your progress goes too. Download your file to keep it.")
    : t("The game’s server keeps your name, face, games and practice, and nothing else about you.");
}

/** @param {Player} player @param {FormData} data @returns {Promise<Player>} as they now are */
async function saveLooks(player, data) {
  const [typed, face] = [valueIn(data, "name"), valueIn(data, "face") || null];
  if (typed === player.name && face === player.face) return player;
  // Someone with no name can still change their face.
  const name = typed || (player.name ? "" : null);
  await askAsDevice("/page/players/change", { player: player.number, name, face });
  return (await askHome()).players.find(({ number }) => number === player.number) ?? player;
}

/** @param {() => Promise<unknown>} makeKeyCard */
async function replaceKeyCard(makeKeyCard) {
  confirmFirst(
    t("Make a new card?"),
    t("The old card will stop working. Devices that you already play on keep you."),
    t("Cancel the old card"),
    makeKeyCard,
  );
}

/** @param {Player} player */
async function forgetHere({ number, label, has_card }) {
  confirmFirst(
    t("Forget {name} on this device?", { name: isolated(label) }),
    has_card
      ? t("Nothing is deleted. Their card brings them back.")
      : t("They have no card, so nothing could bring them back here. Make one first, to be safe."),
    t("Forget them here"),
    () => remove("forget", number),
  );
}

/** @param {Player} player */
async function deleteEverywhere({ number, label }) {
  confirmFirst(
    t("Delete {name}?", { name: isolated(label) }),
    isSite
      ? t("Their name, stars, streak and progress go from this browser. This cannot be undone.")
      : t("Their name, stars, streak and progress go from every device. This cannot be undone."),
    t("Delete for good"),
    () => remove("delete", number),
  );
}

/** @param {"forget" | "delete"} how @param {number} player */
async function remove(how, player) {
  await askAsDevice(`/page/players/${how}`, { player });
  dropAdoptedGames();
  dropWaiting(player);
  forget(`daily.${player}`);
  forget("daily.null");
  forget(`backup.${player}`);
  if (chosenPlayer() === player) choosePlayer(null);
  go("/", { replace: true });
}
