"""The line between a page and its table, which a test can listen to, hold up and cut."""

import json

_TAP_THE_LINE = """
window.line = { sent: [], held: null, socket: null };
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  line.socket = this;
  line.sent.push(text);
  if (line.held) line.held.push(() => this.readyState === 1 && send.call(this, text));
  else send.call(this, text);
};
"""


class Line:
    """Made before the page is opened."""

    def __init__(self, visitor):
        self._page = visitor.page
        self._page.add_init_script(_TAP_THE_LINE)

    def sent(self):
        """All that a person has had the page send."""
        messages = map(json.loads, self._page.evaluate("line.sent"))
        return [each for each in messages if each["type"] not in ("hello", "ping")]

    def hold(self):
        self._page.evaluate("line.held = []")

    def cut(self):
        self.hold()
        self._page.evaluate("line.socket.close()")
        self._page.wait_for_selector(".offline")

    def mend(self):
        self._page.evaluate("for (const send of line.held.splice(0)) send(); line.held = null")
        self._page.wait_for_selector(".offline", state="detached")
