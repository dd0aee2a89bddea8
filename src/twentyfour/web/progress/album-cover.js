// The whole album at a glance: a tile for each hand, lit once it has been solved alone.

/** @import {AlbumPage} from "../wire.js" */
import { el } from "../lib/dom.js";
import { svg } from "../lib/svg.js";
import { t, tn } from "../lib/text.js";

const COLUMNS = 32;

/** @param {AlbumPage[]} album */
export function albumCount(album) {
  const solved = album.flatMap((page) => page.solved).length;
  const all = album.flatMap((page) => page.hands).length;
  return tn(
    "{solved} of {count} hand solved alone",
    "{solved} of {count} hands solved alone",
    all,
    {
      solved,
    },
  );
}

/** @param {AlbumPage[]} album */
export function drawCover(album) {
  const tiles = album
    .flatMap(({ idea, hands, solved }) =>
      hands.map((_, place) => ({ "data-idea": idea, class: solved.includes(place) ? "got" : "" })),
    )
    .map((look, at) => {
      const [x, y] = [at % COLUMNS, Math.floor(at / COLUMNS)];
      return svg("rect", { ...look, x: x + 0.1, y: y + 0.1, width: 0.8, height: 0.8, rx: 0.2 });
    });
  const viewBox = `0 0 ${COLUMNS} ${Math.ceil(tiles.length / COLUMNS)}`;
  return el(
    "a",
    { href: "/album", class: "album-cover" },
    el("h2", {}, t("My album")),
    el("p", {}, albumCount(album)),
    svg("svg", { viewBox, "aria-hidden": "true" }, ...tiles),
  );
}
