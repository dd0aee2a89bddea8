"""Players in a cup: one at a page, and a crowd who only have sockets."""

from playwright.sync_api import expect

from tests.browser.classroom.people import Pupil, Teacher
from tests.browser.helpers.pages import catch_up

# Each of the crowd resigns when `giveUp` is called, unless they are in the first seat.
OPEN_SOCKETS = """async ([lesson, tokens]) => {
  const seats = await Promise.all(tokens.map(async (token) => {
    const socket = new WebSocket(`ws://${location.host}/page/lessons/${lesson}/socket`);
    const seat = { socket, view: null };
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token }));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "view") seat.view = message;
    };
    await new Promise((done) => socket.addEventListener("message", done));
    return seat;
  }));
  window.giveUp = (name) => {
    for (const { socket, view } of seats)
      if (view?.seat === 1 || view?.players[1].name === name)
        socket.send(JSON.stringify({ type: "resign" }));
  };
}"""


class Contender(Pupil, Teacher):
    def wait_for(self, selector, seconds=60):
        for _ in range(seconds):
            catch_up(self.page)
            if self.page.locator(selector).count():
                break
            self.server.advance(1000)
        expect(self.page.locator(selector).first).to_be_visible()
        self.take_a_moment()

    def choose(self, *names):
        """Each in turn, by a part of its name."""
        for name in names:
            self.take_a_moment()
            self.click(name)
