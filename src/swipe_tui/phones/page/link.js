// The socket to the table. It reconnects by itself, and never resends a tap.

/** @import { Screen } from "./wire.js" */

const ROOM = location.pathname.replace(/\/+$/, "").toUpperCase();
const BEAT = 100;
const SLOW_BEAT = 1000;
// The table speaks every second. iOS leaves a dead socket looking open.
const SILENCE = 2500;
const RETRY = 500;

/** A browser may forbid storage, and then the seat lasts only as long as the page. */
function keptToken(token = "") {
  try {
    if (token) localStorage.setItem(ROOM, token);
    return localStorage.getItem(ROOM) ?? "";
  } catch {
    return "";
  }
}

export class Link {
  /** @param {(screen: Screen | null) => void} show Null says that the line is down. */
  constructor(show) {
    this.show = show;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.token = "";
    this.taps = this.heardAt = this.spokeAt = 0;
    this.racing = this.ousted = false;
    this.connect();
    setInterval(() => this.pulse(), BEAT);
    // The page's clock stops in a sleep, so the table must measure it afresh.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && !this.ousted) this.connect();
    });
  }

  connect() {
    this.hangUp();
    const socket = new WebSocket(`ws://${location.host}${ROOM}/socket`);
    this.socket = socket;
    this.ousted = false;
    socket.onopen = () => this.send({ is: "hello", token: this.token || keptToken() });
    socket.onclose = () => this.drop();
    socket.onmessage = (event) => {
      this.heardAt = performance.now();
      /** @type {Screen | null} */
      const screen = JSON.parse(event.data);
      if (!screen) return;
      if (screen.token && screen.token !== this.token) keptToken(screen.token);
      this.token = screen.token ?? this.token;
      this.racing = Boolean(screen.racing);
      this.ousted = Boolean(screen.ousted);
      if (this.ousted) this.hangUp();
      this.show(screen);
    };
  }

  hangUp() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.heardAt = performance.now();
  }

  drop() {
    this.hangUp();
    this.show(null);
  }

  pulse() {
    const now = performance.now();
    if (!this.socket) {
      if (now - this.heardAt > RETRY && !this.ousted && !document.hidden) this.connect();
    } else if (now - this.heardAt > SILENCE) {
      this.drop();
    } else if (this.racing || now - this.spokeAt > SLOW_BEAT) {
      this.send({ is: "beat" });
    }
  }

  /**
   * Returns the tap's number, or 0 if the line is down.
   * @param {string} action
   * @param {string} value
   * @param {number} at When the finger landed.
   */
  tap(action, value, at) {
    return this.send({ is: "tap", number: ++this.taps, action, value, at }) ? this.taps : 0;
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.spokeAt = performance.now();
    this.socket.send(JSON.stringify({ at: this.spokeAt, ...message }));
    return true;
  }
}
