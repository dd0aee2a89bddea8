"""The browser's side of a test: its clock, its frames and its socket."""

from datetime import UTC, datetime

LAPTOP = (1366, 650)
NOON = datetime(2027, 1, 15, 12, tzinfo=UTC)
# A name that is not localhost, so the page runs as it does on a home network: not "secure".
LAN_NAME = "tablet.test"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Blocked", "SecurityError"); } })"""

# The server answers in order, so a pong comes after all that it had to say before.
WATCH_SOCKET = """{
  const send = WebSocket.prototype.send;
  let socket, unanswered, done;
  WebSocket.prototype.send = function (text) {
    if (socket !== this) {
      [socket, unanswered] = [this, 0];
      this.addEventListener("close", () => done?.());
      this.addEventListener("message", ({ data }) => {
        if (socket === this && JSON.parse(data).type === "pong" && --unanswered === 0) done?.();
      });
    }
    if (JSON.parse(text).type === "ping") unanswered++;
    send.call(this, text);
  };
  window.isLinked = () => socket?.readyState === WebSocket.OPEN;
  window.hearServerOut = () => isLinked() && new Promise((resolve) => {
    done = resolve;
    socket.send('{"type": "ping"}');
  });
}"""

# The same, on the static site.
WATCH_WORKER = """{
  addEventListener("engine-ready", () => (window.engineIsReady = true));
  const post = Worker.prototype.postMessage;
  let worker, socket, unanswered, done;
  const hear = ({ data: { id, type, data } }) => {
    if (!socket || id !== socket) return;
    if (type === "close") socket = undefined;
    else if (JSON.parse(new TextDecoder().decode(data)).type !== "pong" || --unanswered > 0) return;
    done?.();
  };
  Worker.prototype.postMessage = function (message) {
    const { id, type, text } = typeof message === "string" ? JSON.parse(message) : {};
    if (type === "open") {
      [worker, socket, unanswered] = [this, id, 0];
      this.addEventListener("message", hear);
    }
    if (type === "send" && id === socket && JSON.parse(text).type === "ping") unanswered++;
    post.call(this, message);
  };
  window.hearServerOut = () => socket && new Promise((resolve) => {
    done = resolve;
    worker.postMessage(JSON.stringify({ type: "send", id: socket, text: '{"type": "ping"}' }));
  });
}"""


def next_frame(page):
    """The page draws once a frame, so what it was told shows only after the next."""
    page.evaluate("() => new Promise(requestAnimationFrame)")


def catch_up(page):
    """Wait until the server has dealt with all that the page sent, and the page has drawn that."""
    page.evaluate(
        "async () => { await hearServerOut(); await new Promise(requestAnimationFrame); }"
    )


def resize(page, width, height):
    if page.viewport_size != {"width": width, "height": height}:
        page.set_viewport_size({"width": width, "height": height})
        # The page hears of its new size in a real frame, which a resize observer waits for.
        page.evaluate(
            """() => new Promise((done) => new ResizeObserver((_, observer) => {
              observer.disconnect();
              done();
            }).observe(document.documentElement))"""
        )
        # A timer that the page keeps for its layout is due by now.
        page.clock.fast_forward(100)
        next_frame(page)
