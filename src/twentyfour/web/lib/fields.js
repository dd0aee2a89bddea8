// Form controls, each with its label.

import { AS_TYPED, el, messageOf } from "./dom.js";

/** @typedef {[value: string | number, label: string, detail?: string]} Choice */

/** A row of radio buttons.
 * @param {string} name @param {string} legend @param {Choice[]} choices @param {unknown} chosen */
export function segments(name, legend, choices, chosen) {
  const labels = choices.map(([value, label, detail]) =>
    el(
      "label",
      {},
      el("input", { type: "radio", name, value, checked: String(value) === String(chosen) }),
      el("b", {}, label),
      detail && el("small", {}, detail),
    ),
  );
  return el("fieldset", {}, el("legend", {}, legend), el("div", "segments", ...labels));
}

/** @param {string} name @param {string} label @param {Choice[]} choices @param {unknown} chosen */
export function select(name, label, choices, chosen) {
  const options = choices.map(([value, text]) =>
    el("option", { value, selected: String(value) === String(chosen) }, text),
  );
  return el("label", "row", el("span", {}, label), el("select", { name }, ...options));
}

/** @param {string} name @param {string} label @param {string} detail @param {boolean} checked */
export function toggle(name, label, detail, checked) {
  const words = el("span", {}, label, el("small", {}, detail));
  return el("label", "row", words, el("input", { type: "checkbox", name, checked }));
}

/** @param {string} name @param {string} label @param {string} value @param {string} placeholder */
export function textField(name, label, value, placeholder) {
  const input = el("input", { name, value, placeholder, ...AS_TYPED });
  return el("label", "row", el("span", {}, label), input);
}

/** What a form's field holds. @param {FormData} data @param {string} name */
export const valueIn = (data, name) => String(data.get(name) ?? "");

/**
 * A form that shows why `submit` failed, and cannot be sent twice at once.
 * @param {string} label @param {(data: FormData) => Promise<unknown>} submit
 * @param {import("./dom.js").Child[]} fields
 */
export function form(label, submit, ...fields) {
  const problem = el("p", { class: "problem", role: "alert" });
  const send = el("button", "button primary", label);
  const element = el("form", {}, ...fields, el("div", "send", problem, send));
  let sending = false;
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    problem.textContent = "";
    await submit(new FormData(element)).catch((error) => problem.append(messageOf(error)));
    sending = false;
  });
  return element;
}
