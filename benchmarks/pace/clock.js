// The page runs on a clock that only the benchmark moves, so the machine's load changes no figure.
// Messages from the server are held back until that clock says that they are due.
{
  const real = { set: setTimeout.bind(window), clear: clearTimeout.bind(window) };
  const SOCKET_TIMERS_MS = 3000; // Timers this long give up on a silent line, so they never ring.
  const PATIENCE_MS = 60_000;
  const timers = new Map();
  const inbox = [];
  let now = 0;
  let count = 0;
  let isHolding = false;
  let hasAnswered = false;

  performance.now = () => now;
  window.setTimeout = (work, ms = 0) => {
    if (!isHolding) return real.set(work, ms);
    if (ms >= SOCKET_TIMERS_MS) return --count;
    timers.set(--count, { at: now + ms, work });
    return count;
  };
  window.clearTimeout = (id) => timers.delete(id) || real.clear(id);

  window.WebSocket = class extends WebSocket {
    set onmessage(hear) {
      super.onmessage = (event) => {
        const { type, version } = JSON.parse(event.data);
        const isHeld = isHolding && (type === "position" || type === "stored");
        if (isHeld) inbox.push({ type, version, work: () => hear(event) });
        else hear(event);
      };
    }

    send(text) {
      hasAnswered ||= JSON.parse(text).type !== "ping";
      super.send(text);
    }
  };

  const pause = (ms) => new Promise((go) => real.set(go, ms));
  const drawn = () =>
    new Promise((go) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = go;
      port2.postMessage(0);
    });
  const has = (selector) => !!document.querySelector(selector);
  const isAsking = () =>
    has(".final-score") || (has(".table[aria-busy=false] .prompt.yours") && !has(".countdown"));

  window.benchmark = {
    hold() {
      isHolding = true;
    },

    /** Returns whether the tap was needed. A show has picked the best horse already. */
    async tap(target, ms) {
      if (!target.checkVisibility()) throw new Error(`Out of sight: ${target.outerHTML}`);
      if (target.matches(".contest .picked")) return false;
      now += ms;
      target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      await drawn();
      return true;
    },

    /** Resolves once the last of the replies has come, which is `stored` unless it was a look. */
    async arrived(version, isLook) {
      const hasCome = () =>
        inbox.some((each) => each.version === version) &&
        (isLook || inbox.some((each) => each.type === "stored"));
      for (const end = Date.now() + PATIENCE_MS; !hasCome(); await pause(10)) {
        if (Date.now() > end) throw new Error(`Version ${version} has not arrived.`);
      }
    },

    /**
     * Runs until a person must act, or the page has answered by itself. A position is due at the
     * delay for its version. Returns each stretch of time with the event that was on show.
     */
    async run(delays) {
      let delay = 0;
      for (const { version, work } of inbox.splice(0)) {
        delay = delays[version] ?? delay;
        timers.set(--count, { at: now + delay, work, isNews: true });
      }
      hasAnswered = false;
      const stretches = [];
      while (!hasAnswered && ([...timers.values()].some((t) => t.isNews) || !isAsking())) {
        if (!timers.size) throw new Error("The page has come to rest and asks for nothing.");
        const [id, { at, work }] = [...timers].reduce((a, b) => (b[1].at < a[1].at ? b : a));
        if (at > now) stretches.push([document.querySelector(".table").dataset.beat ?? "", at - now]);
        now = Math.max(now, at);
        timers.delete(id);
        work();
        await drawn();
      }
      return { stretches, hasAnswered };
    },
  };
}
