"""A script for a page, which tells the console all that the page says."""

# Reports each new state of all that can be read or heard. Commands, codes, addresses and what
# people type are left out.
WATCH = """{
  const NAMED = ["aria-label", "aria-description", "aria-roledescription", "aria-valuetext",
    "alt", "label", "placeholder", "title"];
  const told = new Set();
  const textOf = (node) => node.nodeType === Node.TEXT_NODE
    ? node.data.replace(/[0-9.]+:[0-9]+[/]join/, "")
    : node.matches?.("code, .code, [translate=no]") ? ""
    : `\\t${[...node.childNodes].map(textOf).join("")}\\t`;
  const tell = (text) => text && !told.has(text) && told.add(text) && console.debug(text);
  new MutationObserver(() => {
    tell(textOf(document));
    for (const each of document.querySelectorAll("*")) {
      for (const name of NAMED) tell(each.getAttribute(name));
      if (each.matches("meta[name=description]")) tell(each.content);
      if (each.matches("textarea[readonly]")) tell(each.value);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  window.confirm = (question) => (tell(question), true);
}"""
