// Being at a cup outside school: as a player, as its organiser, or only to watch.

/** @import {Setting} from "../classroom/pupil/pupil.js" */
/** @import {Visit} from "../types.js" */
/** @import {CupDoor, CupView, ProjectorScreen, PupilScreen, Refused} from "../wire.js" */
import { Scenes } from "../classroom/pupil/scenes.js";
import { playing } from "../classroom/pupil/table.js";
import { redraw } from "../classroom/redraw.js";
import { LessonSocket } from "../classroom/socket.js";
import { keepScreenOn } from "../classroom/wake-lock.js";
import { here } from "../lib/address.js";
import { ask } from "../lib/application.js";
import { button, el, fill, homeLink, iconButton, notice } from "../lib/dom.js";
import { go, within } from "../lib/navigation.js";
import { t } from "../lib/text.js";
import { latecomers } from "./adding.js";
import { betweenGames } from "./between.js";
import { cupBoard } from "./board.js";
import { invitation } from "./invite.js";
import { asking, Organiser, pressing, showPanel } from "./organiser.js";

const again = () => go(here().pathname + here().hash, { replace: true });

/** @param {Visit} visit @param {CupDoor} door @param {string} token */
export function takePart(visit, door, token) {
  // The organiser's token has no player's number unless they are playing.
  if (token.endsWith(".0")) return watch(visit, door, token);
  const { main, id } = visit;
  const inCup = within(visit.signal);
  /** @type {LessonSocket<PupilScreen>} */
  const socket = new LessonSocket(id, token, inCup.signal);
  const { actions, ...parts } = around({ id, signal: inCup.signal }, door, token);
  /** @param {Setting} setting */
  const between = (setting) => betweenGames(setting, { ...parts, actions });
  const setting = { main, id, signal: inCup.signal, token, socket, leave: () => go("/") };
  const scenes = new Scenes(setting, ({ table, status }, view) => {
    if (status === "removed" && door.code) return ["out", takenOut];
    return view ? [`table ${table}`, playing] : ["cup", between];
  });
  keepScreenOn(inCup.signal);
  main.className = "";
  fill(main, el("h1", "unseen", t("A cup")), socket.banner);
  socket.onScreen = (screen) => screen.cup && scenes.show(screen);
  socket.onEnd = (why) => {
    inCup.abort();
    end(main, why);
  };
}

/** The big screen. @param {Visit} visit @param {CupDoor} door @param {string} [token] the organiser's */
export function watch({ main, id, signal }, door, token) {
  const watching = within(signal);
  /** @type {LessonSocket<ProjectorScreen>} */
  const socket = new LessonSocket(id, token ?? door.code, watching.signal);
  const who = token ? door : { ...door, organises: false };
  const { actions, ...parts } = around({ id, signal: watching.signal }, who, token ?? door.code);
  const buttons = el("div", "cup-actions");
  const board = cupBoard(socket, watching.signal, { ...parts, actions: buttons });
  keepScreenOn(watching.signal);
  main.className = "cup-page big";
  fill(main, el("h1", "unseen", t("A cup")), socket.banner);
  socket.onScreen = (screen) => {
    const { cup } = screen;
    if (!cup) return;
    redraw(buttons, [cup.stage, cup.step, cup.is_timed, cup.plan.length], () => actions(cup));
    board.draw(screen, cup);
    if (!board.element.isConnected) fill(main, board.element, socket.banner);
  };
  socket.onEnd = (why) => {
    watching.abort();
    end(main, why);
  };
}

/** What lies round the board: the way home, the menu, the invitation and the organiser's buttons.
 * @param {{id: string, signal: AbortSignal}} visit @param {CupDoor} door @param {string} token */
function around({ id, signal }, { name, code, organises }, token) {
  const organiser = organises ? new Organiser(id, token, name) : undefined;
  const isPlayer = Boolean(code) && /\.[1-9]/.test(token);
  let isOver = false;
  const leave = () => ask(`/page/lessons/${id}/cup/leave`, { token }).then(() => go("/"));
  const remove = async () => {
    await organiser?.order({ type: "end" });
    go("/cup", { replace: true });
  };
  const invite = async () => showPanel(t("Invite others"), invitation(id, token, signal));
  // A whole address, so that it opens beside this screen.
  const href = `${location.origin}/cup/${id}?watch#${code}`;

  function openMenu() {
    const dialog = showPanel(
      t("Menu"),
      code && !isOver && pressing(t("Invite others"), invite),
      code &&
        isPlayer &&
        el("a", { href, target: "_blank", class: "button" }, t("Open the big screen")),
      code && organiser && pressing(t("The whole table"), () => organiser.showResults()),
      !isOver &&
        organiser &&
        pressing(t("Players"), () => organiser.showPlayers(code ? undefined : latecomers)),
      !isOver && organiser?.finishButton(),
      !isOver &&
        isPlayer &&
        asking(t("Leave the cup"), t("Your results stay, and you get no more games."), leave),
      organiser &&
        asking(
          t("Delete the cup"),
          t("Its games and its table of results go for everyone."),
          remove,
        ),
    );
    dialog.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest(".button")) dialog.close();
    });
  }

  const menu = (organises || isPlayer) && iconButton("button cup-menu", openMenu, "☰", t("Menu"));
  return {
    before: el("div", "cup-corner", homeLink(), menu),
    invite: code && invitation(id, token, signal),
    /** @param {CupView} cup */
    actions(cup) {
      isOver = cup.stage === "over";
      return organiser?.actions(cup) ?? [];
    },
  };
}

/** @param {Setting} setting */
function takenOut({ main }) {
  notice(main, t("You are sitting out"), t("The organiser has taken you out of this cup."));
  return () => {};
}

/** @param {HTMLElement} main @param {Refused} why */
function end(main, { code }) {
  if (code === "lesson_over")
    return notice(main, t("Thanks for playing!"), t("This cup has closed."));
  const moved = code === "replaced";
  const why = moved
    ? t("This cup is open in another window.")
    : t("You are no longer in this cup.");
  const back = button("button primary", again, moved ? t("Play here") : t("Try again"));
  notice(main, moved ? t("Open elsewhere") : t("No cup here"), why, back);
}
