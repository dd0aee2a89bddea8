// What the table can do without until the first cards show.

export { drawEnding } from "../ending/ending.js";
export { Lane } from "./lane.js";
export { openMenu } from "./menu.js";
export { moveCardsIn, moveCardsOut, thump } from "./motion.js";
