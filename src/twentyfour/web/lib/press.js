// A press counts as the finger lands. `click` comes late, and never while another finger rests
// on the glass.

let liftedAt = Number.NEGATIVE_INFINITY;
addEventListener("pointerup", (event) => (liftedAt = event.timeStamp), true);

/** @template {HTMLElement} T @param {T} element @param {(event: Event) => void} act */
export function onPress(element, act) {
  element.addEventListener("pointerdown", (event) => event.button === 0 && act(event));
  // Keyboards and screen readers click with no pointer. Any other click is the end of a press.
  element.addEventListener("click", (event) => {
    if (event.detail === 0 || event.timeStamp - liftedAt > 400) act(event);
  });
  return element;
}

export const hasTouchOnly = () => matchMedia("(pointer: coarse)").matches;
