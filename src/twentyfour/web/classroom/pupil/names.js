// "Who are you?": the class's names to tap, or a name to type.

/** @import {Visit} from "../../types.js" */
/** @import {ListedName, NameList} from "../../wire.js" */
import { face } from "../../faces/face.js";
import { askOnce, Refusal } from "../../lib/application.js";
import { button, el, fill, focusHeading, messageOf, notice, page } from "../../lib/dom.js";
import { form, textField } from "../../lib/fields.js";
import { languageButton } from "../../lib/languages.js";
import { within } from "../../lib/navigation.js";
import { language, t } from "../../lib/text.js";
import { madeOnce, redraw, refill } from "../redraw.js";
import { forgetSignIn, lessonCode, signIn } from "./sign-in.js";

// The teacher may open the door, or free a name, at any time.
const LOOK_AGAIN_MS = 4000;
// At the usual size it would be broken across two lines.
const LONG_WORD = /\S{10}/;

/** @param {Visit} visit @param {(token: string) => void} onSignedIn @param {string} [why] */
export async function showNames({ main, id, signal }, onSignedIn, why = "") {
  const choosing = within(signal);
  const problem = el("p", { class: "problem", role: "alert" }, why);
  const lead = el("p", { class: "lead", role: "status" });
  const [list, typing] = [el("div", "name-list"), el("div")];
  const watching = el("a", { class: "button plain", hidden: true }, t("Just watch"));

  /** @param {Parameters<typeof signIn>[1]} who */
  async function enter(who) {
    const token = await signIn(id, who);
    if (choosing.signal.aborted) return;
    choosing.abort();
    onSignedIn(token);
  }

  const buttonFor = madeOnce((/** @type {number} */ pupil) =>
    button("button", () => enter({ pupil }).catch((error) => fill(problem, messageOf(error)))),
  );
  const typed = form(
    t("Ask to join"),
    (data) => enter({ name: String(data.get("name")) }),
    textField("name", t("Your name"), "", ""),
  );

  /** @param {ListedName} listed */
  function drawName(listed) {
    const element = buttonFor(listed.id);
    element.classList.toggle("taken", listed.taken);
    return redraw(element, listed, () => [
      face(listed.face),
      el(
        "span",
        {},
        el("bdi", LONG_WORD.test(listed.name) ? "long" : {}, listed.name),
        listed.taken && el("small", {}, t("in use")),
      ),
    ]);
  }

  /** @param {NameList} list */
  function drawList({ class_name, names, watch }) {
    watching.hidden = !watch;
    if (watch) watching.href = watch;
    names.sort((one, other) => one.name.localeCompare(other.name, language(), { numeric: true }));
    redraw(lead, class_name, () => [el("bdi", {}, class_name)]);
    refill(list, ...names.map(drawName));
    // Drawn once: in a class with no list, names arrive while others are still typing theirs.
    if (typing.firstChild) return;
    const summary = el("summary", {}, t("My name is not here"));
    fill(typing, names.length ? el("details", {}, summary, typed) : typed);
  }

  async function look() {
    const body = { code: lessonCode() };
    const reply = await askOnce(`/page/lessons/${id}/names`, body).catch((error) => error);
    if (choosing.signal.aborted) return;
    if (reply instanceof Refusal && ["lesson_over", "unknown_code"].includes(reply.code)) {
      choosing.abort();
      forgetSignIn();
      const again = el("a", { href: "/join", class: "button primary" }, t("I have a code"));
      if (reply.code === "lesson_over") notice(main, t("No lesson here"), reply.message, again);
      else notice(main, t("The lesson"), t("Type the code that your teacher shows."), again);
      return;
    }
    if (reply instanceof Error) {
      const message = messageOf(reply);
      redraw(lead, message, () => [message]);
      if (reply instanceof Refusal && reply.code === "door_closed") {
        fill(list);
        fill(typing);
        watching.hidden = true;
      }
    } else drawList(reply);
    setTimeout(() => choosing.signal.aborted || look(), LOOK_AGAIN_MS);
  }

  page(main, t("Who are you?"), lead, typing, list, watching, el("div", "send", problem));
  main.firstElementChild?.append(languageButton());
  main.classList.add("choosing-name");
  await look();
  if (!choosing.signal.aborted) focusHeading(main);
}
