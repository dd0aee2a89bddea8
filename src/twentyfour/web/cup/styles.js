import { loadStyle } from "../lib/dom.js";

const STYLES = ["styles/forms", "classroom/classroom", "cup/cup", "cup/results"];

export const loadCupStyles = () => Promise.all(STYLES.map((name) => loadStyle(`${name}.css`)));
