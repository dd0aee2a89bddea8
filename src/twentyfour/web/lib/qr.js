// A QR code, from the rows of 0 and 1 that the server makes.

import { svg } from "./svg.js";

// Scanners need this many blank squares around it.
const MARGIN = 4;

/** @param {string[]} rows @param {string} label */
export function drawQr(rows, label) {
  const size = rows.length + 2 * MARGIN;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")),
  );
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: squares.join(""), "shape-rendering": "crispEdges" }),
  );
}
