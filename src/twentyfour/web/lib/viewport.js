// For screens that fill the window and never scroll.

/** Keep `main` within what a phone's keyboard leaves. Safari does not resize the page for it.
 * @param {HTMLElement} main @param {AbortSignal} signal */
export function fillWindow(main, signal) {
  main.className = "stage";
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
