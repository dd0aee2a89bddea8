// The static site has one document for all readers, so it does here what `server/language.py` does.

import { here, showAddress } from "../lib/address.js";
import { recall, remember } from "../lib/storage.js";

const page = document.documentElement;
const offered = String(page.dataset.languages).split(" ");

/** As in `locales.find`: es-MX gets es. @param {unknown} code */
function find(code) {
  const exact = String(code).toLowerCase().replaceAll("_", "-");
  /** @param {string} wanted */
  const named = (wanted) => offered.find((each) => each.toLowerCase() === wanted);
  return named(exact) ?? named(exact.split("-")[0]);
}

// `?lang=` may stand before the # or after it.
const screen = here();
const asked = [new URL(location.href), screen].map((each) => each.searchParams.get("lang"));
const chosen = [...asked, recall("language")].map(find).find(Boolean);
if (chosen) remember("language", chosen);
page.lang = chosen ?? navigator.languages.map(find).find(Boolean) ?? "en";
if (screen.searchParams.has("lang")) {
  screen.searchParams.delete("lang");
  showAddress(screen.href);
}

const manifest = new URL(`../app/${page.lang}.webmanifest`, import.meta.url);
document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest.href);
