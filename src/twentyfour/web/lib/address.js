// A screen's address, such as /game/12?x=1#y. With a server it is the page's own address. On the
// static site it follows a #, so that one document serves every screen, from any folder.

/** Whether this is the static site, which has no server. */
export const isSite = "site" in document.documentElement.dataset;

/** The site's folder. Two copies on one host keep all that they store apart, under this. */
export const siteFolder = () => new URL(".", location.href).pathname;

/** This screen's address. Read it here, and never from `location`. */
export const here = () =>
  new URL(isSite ? `${location.origin}/${location.hash.replace(/^#\/?/, "")}` : location.href);

/** What the browser must be given for a screen's address. `el` does this for every `href`.
 * @param {string} address anything that does not start with / is left as it is */
export const hrefOf = (address) => (isSite && address.startsWith("/") ? `#${address}` : address);

/** A whole link to a screen, to send to someone. @param {string} address */
export const linkTo = (address) => new URL(hrefOf(address), location.href).href;

/** Change the address bar, and stay on this screen.
 * @param {string} address whole, or from its ? on @param {unknown} [state] kept through a reload */
export function showAddress(address, state = null) {
  const { pathname, search, hash } = new URL(address, here());
  history.replaceState(state, "", hrefOf(pathname + search + hash));
}
