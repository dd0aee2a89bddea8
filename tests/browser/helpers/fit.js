// Tries each new state of a page in every shipped language, and reports what then stops fitting.
// The page is in the pseudo-language, whose marks show where each sentence is. Its text is
// swapped, measured and put back before anything is drawn.

/** @param {Record<string, [string, string][]>} languages marked English, with its translation */
globalThis.tryEachLanguage = (languages) => {
  const pattern = (english) =>
    new RegExp(
      english.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/{(\w+)}/g, "(?<$1>[^\u200b\u00ad]*)"),
      "g",
    );

  function translator(pairs) {
    const known = new Map();
    const rules = pairs.map(([english, said]) => [english.split(/{\w+}/), english, said]);
    const innermost = (text) =>
      rules.reduce(
        (text, [parts, english, said]) =>
          parts.every((part) => text.includes(part))
            ? text.replace(pattern(english), said.replace(/{(\w+)}/g, "$$<$1>"))
            : text,
        text,
      );
    // A sentence may stand in a place of another.
    const translate = (text, said = innermost(text)) => (said === text ? text : translate(said));
    return (text) => known.get(text) ?? known.set(text, translate(text)).get(text);
  }

  function boxes(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((box) => box.width);
  }

  /** Text may run out of a box that scrolls, but of no button and no box that cuts it off. */
  function spills(node) {
    const lines = boxes(node);
    for (let holder = node.parentElement; holder; holder = holder.parentElement) {
      const { overflow } = getComputedStyle(holder);
      if (/auto|scroll/.test(overflow)) return false;
      const box = holder.getBoundingClientRect();
      const bounded = overflow !== "visible" || holder.matches("button, .button, label");
      const out = (line) =>
        line.left < box.left - 1 ||
        line.right > box.right + 1 ||
        line.top < box.top - line.height / 4 ||
        line.bottom > box.bottom + line.height / 4;
      if (bounded && box.width && lines.some(out)) return true;
    }
    return false;
  }

  const breaksAWord = (node) =>
    [...node.data.matchAll(/\p{Script=Latin}{2,}|\d\u2060?秒/gu)].some(
      ({ index, 0: word }) => boxes(node, index, index + word.length).length > 1,
    );

  /** The notes beside a player's pile give way, whole, when there is no room. */
  function isMeantToShow({ parentElement: element }) {
    const notes = element.closest(".notes")?.getBoundingClientRect();
    const { top, bottom } = element.getBoundingClientRect();
    const leftOut = notes && (top >= notes.bottom - 1 || bottom <= notes.top + 1);
    return !leftOut && !element.closest(".unseen");
  }

  function misfits(nodes) {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const found = new Map();
    if (scrollWidth > innerWidth) found.set("wide", "scrolls sideways");
    if (scrollHeight > innerHeight && !document.querySelector("main.page")) {
      found.set("tall", "scrolls down");
    }
    for (const node of nodes.filter(isMeantToShow)) {
      if (spills(node)) found.set(node, `cuts off ${node.data}`);
      else if (breaksAWord(node)) found.set(node, `breaks a word of ${node.data}`);
    }
    return found;
  }

  const translators = Object.entries(languages).map(([code, pairs]) => [code, translator(pairs)]);
  const tried = new Set();
  new MutationObserver(() => {
    const [open, hidden] = ["[open]", "[hidden]"].map((each) => document.querySelectorAll(each));
    const words = document.querySelector("main")?.textContent.replace(/\d/g, "0");
    const state = [open.length, hidden.length, words].join();
    if (!words || tried.has(state)) return;
    tried.add(state);
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) {
      if (walker.currentNode.data.includes("\u200b")) nodes.push(walker.currentNode);
    }
    const marked = nodes.map((node) => node.data);
    const write = (change) => {
      for (const [at, node] of nodes.entries()) node.data = change(marked[at]);
    };
    const unmarked = (text) => text.replace(/[\u200b\u00ad]/g, "");
    write(unmarked);
    // Such as a long name, which is cut short on purpose.
    const inEnglishToo = misfits(nodes);
    for (const [code, translate] of translators) {
      write((text) => unmarked(translate(text)));
      for (const [where, fault] of misfits(nodes)) {
        if (!inEnglishToo.has(where))
          console.info(`Misfit in ${code}: /${location.pathname.split("/")[1]} ${fault}`);
      }
    }
    write((text) => text);
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open", "hidden"],
  });
};
