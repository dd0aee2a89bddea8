// Put before the engine's worker, with STARTS_AT, so that its time moves only when a test moves it.
{
  let now = 0;
  let lastTimer = 0;
  const timers = new Map();
  performance.now = () => 1000 + now;
  Date.now = () => STARTS_AT + now;
  self.setTimeout = (ring, ms = 0) => {
    timers.set(++lastTimer, { ring, at: now + Math.round(ms) });
    return lastTimer;
  };
  self.clearTimeout = (timer) => timers.delete(timer);

  // Python is busy while a save is under way, or while it keeps scheduling itself.
  let [saves, scheduled] = [0, 0];
  const watch = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...given) {
      const result = original.apply(this, given);
      note(result);
      return result;
    };
  };
  const { port1, port2 } = new MessageChannel();
  const post = port1.postMessage.bind(port1);
  const turn = () =>
    new Promise((done) => {
      port2.onmessage = done;
      post(null);
    });
  watch(MessagePort.prototype, "postMessage", () => scheduled++);
  watch(scheduler, "postTask", () => scheduled++);
  watch(IDBDatabase.prototype, "transaction", (transaction) => {
    saves++;
    for (const end of ["complete", "abort"]) transaction.addEventListener(end, () => saves--);
  });

  // Pyodide does not wait out a delay of a millisecond or two, so Python can spin until time moves.
  const MOST_TURNS = 200;
  const settle = async () => {
    for (let turns = 0, quiet = 0; quiet < 2 && turns < MOST_TURNS; turns += saves ? 0 : 1) {
      const before = scheduled;
      await turn();
      quiet = saves || scheduled > before ? 0 : quiet + 1;
    }
  };

  self.advanceClock = async (ms) => {
    const end = now + ms;
    while (true) {
      await settle();
      const [timer, next] = [...timers].sort(([, one], [, other]) => one.at - other.at)[0] ?? [];
      if (!next || next.at > end) break;
      timers.delete(timer);
      now = next.at;
      next.ring();
    }
    now = end;
    await settle();
  };
}
