// Making the most of the projector, whatever its shape and however long the names.

// What one table needs, in em.
const TILE = { width: 10, height: 5.6 };
const NAMED_TILE = { width: 11.5, height: 6.6 };
// The size of the class's faces, in em.
const CROWD = { largest: 1.2, smallest: 0.3, step: 0.9 };

/** Lay so many tables out in the grid that draws them largest.
 * @param {HTMLElement} grid @param {number} count @param {boolean} named */
export function fitTables(grid, count, named) {
  const { width, height } = named ? NAMED_TILE : TILE;
  const grids = Array.from({ length: count }, (_, at) => {
    const [across, down] = [at + 1, Math.ceil(count / (at + 1))];
    const em = Math.min(grid.clientWidth / across / width, grid.clientHeight / down / height);
    return { across, down, em };
  });
  const best = grids.reduce((one, other) => (other.em > one.em ? other : one));
  grid.style.setProperty("--across", `${best.across}`);
  grid.style.setProperty("--down", `${best.down}`);
  grid.style.fontSize = `${best.em}px`;
}

/** Draw the class's faces as large as will fit.
 * @param {HTMLElement} crowd @param {HTMLElement} screen */
export function fitCrowd(crowd, screen) {
  const floor = screen.clientHeight - Number.parseFloat(getComputedStyle(screen).paddingBottom);
  for (let em = CROWD.largest; em > CROWD.smallest; em *= CROWD.step) {
    crowd.style.setProperty("--crowd", `${em}em`);
    if (crowd.offsetTop + crowd.scrollHeight <= floor + 1) return;
  }
}

/** A name that is too long for its place is drawn smaller, never cut. @param {Element} within */
export function fitNames(within) {
  const names = [...within.querySelectorAll("bdi")];
  for (const name of names) name.style.removeProperty("--fit");
  // All are measured before any is changed, so that the page is laid out once.
  const shares = names.map((name) => name.clientWidth / name.scrollWidth);
  names.forEach((name, at) => {
    if (shares[at] < 1) name.style.setProperty("--fit", `${shares[at] * 0.97}`);
  });
}
