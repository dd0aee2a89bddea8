// What counts as a press. One that was meant for what was there before is stopped at the window,
// so no screen has to guard its own controls. A control that is pressed twice running on purpose,
// such as Undo, says so with `data-repeats`.

/** Presses closer than this are one gesture. */
export const DOUBLE_MS = 400;
const FINGER_PX = 48;
const STILL_GOING_MS = 700;

const NO_TOUCH = { at: -Infinity, x: 0, y: 0, control: controlOf(null), stray: false };
// The page's time is 0 as it starts to load.
const LOADING_TOUCH = { ...NO_TOUCH, at: 0, stray: true };
let touch = mayFollowPress() ? LOADING_TOUCH : NO_TOUCH;
let liftedAt = -Infinity;
let enteredAt = touch.at;
let heldUntil = 0;
let heldAtMostUntil = 0;

/** Whether one of our own buttons may have loaded the page. Back and Reload keep the referrer. */
function mayFollowPress() {
  const [load] = performance.getEntriesByType("navigation");
  const type = /** @type {PerformanceNavigationTiming | undefined} */ (load)?.type;
  const ours = document.referrer.startsWith(`${location.origin}/`);
  return type === "reload" || (ours && type !== "back_forward");
}

/** Ignore presses for `ms`, and after that until they pause. For when the screen changes by itself.
 * @param {number} ms 0 lets them through again
 * @param {number} [longestMs] after which they get through even if they have not stopped */
export function holdPresses(ms, longestMs = Infinity) {
  heldUntil = performance.now() + ms;
  heldAtMostUntil = performance.now() + longestMs;
}

function isHeld() {
  const now = performance.now();
  const held = now < Math.min(heldUntil, heldAtMostUntil);
  if (held) heldUntil = Math.max(heldUntil, now + STILL_GOING_MS);
  return held;
}

/** @param {EventTarget | null} target @returns {Element | null} */
function controlOf(target) {
  if (!(target instanceof Element)) return null;
  const found = target.closest("a, button, summary, label, input, select, textarea");
  return found instanceof HTMLLabelElement ? found.control : found;
}

/** Whether this control has replaced the one that was last touched, in the same place.
 * @param {Element | null} control */
const tookOver = (control) =>
  control !== touch.control &&
  controlOf(document.elementFromPoint(touch.x, touch.y)) !== touch.control;

/** @param {Element | null} control */
const actsOnce = (control) => control?.matches("a, button:not([data-repeats])");

/** @param {MouseEvent} click Keyboards and screen readers click with no pointer. */
const endsTouch = (click) => click.detail > 0 && click.timeStamp - liftedAt < DOUBLE_MS;

/** @template {keyof WindowEventMap} Type
 * @param {Type} type @param {(event: WindowEventMap[Type]) => unknown} isStray */
function stopStray(type, isStray) {
  /** @param {WindowEventMap[Type]} event */
  const check = (event) => {
    if (!isStray(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener(type, check, true);
}

stopStray("pointerdown", ({ target, timeStamp: at, clientX: x, clientY: y }) => {
  const control = controlOf(target);
  const near = Math.hypot(x - touch.x, y - touch.y) < FINGER_PX;
  const again = control === touch.control ? actsOnce(control) : near && tookOver(control);
  const stray =
    isHeld() || Boolean((again || touch === LOADING_TOUCH) && at - touch.at < DOUBLE_MS);
  touch = { at, x, y, control, stray };
  return stray;
});
addEventListener("pointerup", (event) => (liftedAt = event.timeStamp), true);
stopStray(
  "click",
  (event) => endsTouch(event) && (touch.stray || tookOver(controlOf(event.target))),
);
stopStray("keydown", (event) => {
  const enters = event.key === "Enter" || event.key === " ";
  const again = enters && (event.repeat || event.timeStamp - enteredAt < DOUBLE_MS);
  enteredAt = enters ? event.timeStamp : -Infinity;
  const types = (enters || event.key?.length === 1) && !event.ctrlKey && !event.metaKey;
  return (types && isHeld()) || (again && actsOnce(controlOf(event.target)));
});
// After a visit to another window, the next press is never part of an earlier gesture.
addEventListener("blur", () => {
  touch = NO_TOUCH;
  enteredAt = heldUntil = -Infinity;
});

/** Act as the finger lands. `click` comes late, and never while another finger rests on the glass.
 * @template {HTMLElement} T @param {T} element @param {(event: Event) => void} act */
export function onPress(element, act) {
  element.addEventListener("pointerdown", (event) => event.button === 0 && act(event));
  element.addEventListener("click", (event) => endsTouch(event) || act(event));
  return element;
}

let tabbed = false;
addEventListener("keydown", (event) => (tabbed ||= event.key === "Tab"), true);
addEventListener("pointerdown", () => (tabbed = false), true);

/** Whether the player moves the focus by key or switch. Otherwise it is only where a click left it. */
export const goesByTab = () => tabbed;

export const hasTouchOnly = () => matchMedia("(pointer: coarse)").matches;
