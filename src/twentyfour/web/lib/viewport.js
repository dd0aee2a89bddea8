// For screens that fill the window and never scroll.

/** In place of container queries: --w and --h are 1% of the element, and its shapes are data-*.
 * @param {HTMLElement} element @param {(w: number, h: number) => Record<string, boolean>} shapes */
export function measure(element, shapes) {
  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    if (!width) return;
    element.style.setProperty("--w", `${width / 100}px`);
    element.style.setProperty("--h", `${height / 100}px`);
    for (const [name, is] of Object.entries(shapes(width, height))) {
      element.toggleAttribute(`data-${name}`, is);
    }
  }).observe(element);
}

/** Fit `main` into the space above a phone's keyboard. Safari does not resize the page for it.
 * @param {HTMLElement} main @param {AbortSignal} signal */
export function fillWindow(main, signal) {
  main.className = "stage";
  measure(main, (w, h) => ({ low: h <= 480 && w >= 520, cramped: h <= 420 && w < 520 }));
  main.addEventListener("focusin", ({ target }) => {
    main.toggleAttribute(
      "data-typing",
      target instanceof Element && target.matches("input, textarea"),
    );
  });
  const view = window.visualViewport;
  if (!view) return;
  const fit = () => {
    const covered = view.scale < 1.01 && view.height < innerHeight - 1;
    main.style.height = covered ? `${view.height}px` : "";
    main.style.top = covered ? `${view.offsetTop}px` : "";
  };
  view.addEventListener("resize", fit, { signal });
  view.addEventListener("scroll", fit, { signal });
}
