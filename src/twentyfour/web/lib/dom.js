// Building the page. Text only ever goes in as text, never as HTML.

import { hrefOf } from "./address.js";
import { t } from "./text.js";
import { readAloud } from "./voice.js";

/** @typedef {Node | string | false | null | undefined} Child */

/** Attributes that stop a phone from mending what is typed. */
export const AS_TYPED = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };

/**
 * An element. Attributes that are false or missing are left out, and `href` may name a screen.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string | number | boolean | undefined>} [attributes] or its class
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (value === false || value === undefined) continue;
    const text = value === true ? "" : String(value);
    element.setAttribute(name, name === "href" ? hrefOf(text) : text);
  }
  fill(element, ...children);
  return element;
}

/** Give an element these children; those that it has already keep their focus.
 * @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  const wanted = /** @type {(Node | string)[]} */ (children.filter(Boolean));
  const had = element.childNodes;
  if (wanted.length !== had.length || wanted.some((child, at) => child !== had[at])) {
    element.replaceChildren(...wanted);
  }
}

/** A sentence, with each part between *stars* in an element of its own. Not for a player's text.
 * @param {string} sentence @param {"b" | "code"} [tag] */
export const marked = (sentence, tag = "b") =>
  sentence.split("*").map((part, at) => (at % 2 ? el(tag, {}, part) : part));

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} className @param {() => unknown} act @param {Child[]} children */
export function button(className, act, ...children) {
  const element = el("button", { type: "button", class: className }, ...children);
  element.addEventListener("click", act);
  return element;
}

/** A button that shows only a sign, and so needs a name.
 * @param {string} className @param {() => unknown} act @param {string} sign @param {string} name */
export function iconButton(className, act, sign, name) {
  const element = button(`${className} icon`, act, sign);
  element.setAttribute("aria-label", name);
  return element;
}

/** A modal dialog. It goes when it is closed, or with the screen.
 * @param {Record<string, string>} attributes @param {Node} content */
export function showDialog(attributes, content, parent = document.querySelector("main")) {
  const dialog = el("dialog", attributes, content);
  dialog.addEventListener("close", () => dialog.remove());
  parent?.append(dialog);
  dialog.showModal();
  return dialog;
}

export const homeLink = () =>
  el("a", { href: "/", class: "button icon", "aria-label": t("Home") }, "←");

/** A screen that scrolls, with its heading and the way home.
 * @param {HTMLElement} main @param {string} title @param {Child[]} children */
export function page(main, title, ...children) {
  main.className = "page";
  fill(main, el("header", {}, homeLink(), el("h1", {}, title)), ...children);
}

/** @param {HTMLElement} main @param {string} title @param {string} text @param {Child[]} actions */
export function notice(main, title, text, ...actions) {
  const home = el("a", { href: "/", class: "button" }, t("Back to the start"));
  page(main, title, el("p", "lead", text), ...actions, home);
  focusHeading(main);
}

/** Tell the browser's tab and a screen reader where we are. @param {HTMLElement} main */
export function focusHeading(main) {
  const heading = main.querySelector("h1");
  if (!heading || !main.isConnected) return;
  document.title = [...new Set([heading.textContent, t("Twenty-Four")])].join(" · ");
  heading.tabIndex = -1;
  const first = /** @type {HTMLElement | null} */ (main.querySelector("[autofocus]"));
  (first ?? heading).focus();
}

/** Say something to a screen reader, and aloud if that was asked for. @param {string} text */
export function announce(text) {
  const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));
  spoken.append(el("p", {}, text));
  if (spoken.childElementCount > 5) spoken.firstElementChild?.remove();
  readAloud(text);
}

/** Put a file in the browser's downloads. @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The longest wait for one of the page's files. */
export const LOAD_MS = 20_000;

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** Load a stylesheet, once. It stays loaded, so class names must not clash.
 * @param {string} path from the top of the page's files */
export function loadStyle(path) {
  if (!styles.has(path)) {
    const { href } = new URL(`../${path}`, import.meta.url);
    const link = el("link", { rel: "stylesheet", href });
    const loaded = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = reject;
      setTimeout(reject, LOAD_MS);
    });
    loaded.catch(() => styles.delete(path));
    styles.set(path, loaded);
    document.head.append(link);
  }
  return styles.get(path);
}

/** What to tell a player about a failure. @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Error && error.name === "Refusal") return error.message;
  console.error(error);
  return t("The game cannot be reached. Check that it is running, then try again.");
}
