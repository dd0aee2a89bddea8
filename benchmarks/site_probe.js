// Put into each page by site.py. It notes when things are drawn, and moves on the page's own socket.
{
  const probe = {};
  window.probe = probe;
  addEventListener("engine-ready", () => (probe.readyAt = performance.now()));
  new MutationObserver(() => {
    if (document.querySelector("main h1")) probe.drawnAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true });

  const post = Worker.prototype.postMessage;
  let worker, socket, onView;
  const hear = ({ data: { id, type, data } }) => {
    const message = id === socket && type === "said" && JSON.parse(new TextDecoder().decode(data));
    if (message.type !== "view") return;
    probe.view = message;
    onView?.();
  };
  Worker.prototype.postMessage = function (message) {
    const { id, type } = typeof message === "string" ? JSON.parse(message) : {};
    if (type === "open") [worker, socket] = [this, id];
    this.addEventListener("message", hear);
    post.call(this, message);
  };

  probe.send = (move) =>
    worker.postMessage(JSON.stringify({ type: "send", id: socket, text: JSON.stringify(move) }));

  /** The milliseconds until the frame that draws the reply has been rendered. */
  probe.time = async (move) => {
    const sent = performance.now();
    probe.send(move);
    await new Promise((done) => (onView = done));
    await new Promise(requestAnimationFrame);
    await new Promise((done) => setTimeout(done));
    return performance.now() - sent;
  };

  probe.await = async (phases) => {
    while (!phases.includes(probe.view?.phase)) await new Promise((done) => (onView = done));
    return probe.view;
  };
}
