// Writing an answer with two switches, next (Tab) and choose (Enter or Space). Each press may be
// hard work, so the focus goes to what can come next, and Tab visits the likeliest things first.

export class Switches {
  /** What Tab visits, in turn, before the rest of the page. @type {HTMLElement[]} */
  #route = [];
  /** Whether the next Tab starts the route from its top, wherever the focus is. */
  #restarts = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    addEventListener("keydown", (event) => this.#key(event), { signal });
    addEventListener("click", (event) => this.#chosen(event), { signal });
  }

  /** @param {HTMLElement[]} route empty when no answer is being written */
  follow(route) {
    if (!this.#route.length) this.#restarts = true;
    this.#route = route;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key !== "Tab") return;
    const [first] = this.#route;
    const focused = document.activeElement;
    const restarts = this.#restarts && !event.shiftKey && focused !== first;
    this.#restarts = false;
    if (!first || focused?.closest("dialog")) return;
    if (restarts && !focused?.matches("input, select")) {
      event.preventDefault();
      first.focus();
    } else putFirst(this.#route);
  }

  /** Undo, Hint and their like keep the focus, as they may be wanted again.
   * @param {MouseEvent} click with no pointer, if a key made it */
  #chosen({ detail, target }) {
    if (detail || !(target instanceof Element)) return;
    const [next] = this.#route;
    // After the last step only Undo is left, and a press too many must not land on it.
    this.#restarts = !target.closest(".place, .signs") || next?.matches(".undo");
    if (!this.#restarts) next?.focus();
  }
}

/** Let the browser's own Tab take these first, for this one press. @param {HTMLElement[]} route */
function putFirst(route) {
  route.forEach((each, at) => {
    each.tabIndex = at + 1;
  });
  setTimeout(() => {
    for (const each of route) each.tabIndex = Math.min(each.tabIndex, 0);
  });
}
