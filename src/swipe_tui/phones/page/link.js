// The socket to the table. It reconnects by itself, and never resends a tap.

/** @import { Screen } from "./wire.js" */

const PATH = location.pathname.replace(/\/+$/, "");
const ROOM = PATH.toUpperCase();
const BEAT = 100;
const SLOW_BEAT = 1000;
// The table speaks every second. iOS leaves a dead socket looking open.
const SILENCE = 2500;
const CONNECTING = 10000;
const RETRY = 500;

/** @typedef {"lost" | "old" | "blocked"} Trouble */

/**
 * A browser may forbid storage, and then the seat lasts only as long as the page.
 * @param {string} [token] To keep from now on.
 */
function keptToken(token) {
  try {
    if (token !== undefined) localStorage.setItem(ROOM, token);
    return localStorage.getItem(ROOM) ?? "";
  } catch {
    return "";
  }
}

export class Link {
  /** @param {(screen: Screen | Trouble) => void} show */
  constructor(show) {
    this.show = show;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.token = "";
    this.taps = this.heardAt = this.spokeAt = 0;
    this.racing = this.ousted = this.probing = this.answered = false;
    this.failures = 0;
    this.connect();
    setInterval(() => this.pulse(), BEAT);
    // The page's clock stops in a sleep, so the table must measure it afresh.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && !this.ousted) this.connect();
    });
  }

  connect() {
    this.hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${PATH}/socket`);
    this.socket = socket;
    this.ousted = this.answered = false;
    socket.onopen = () => this.send({ is: "hello", token: this.token || keptToken() });
    socket.onclose = () => this.drop();
    socket.onmessage = (event) => {
      this.heardAt = performance.now();
      [this.answered, this.failures] = [true, 0];
      /** @type {Screen | null} */
      const screen = JSON.parse(event.data);
      if (!screen) return;
      // A page that gives up its seat, or stops watching, must not be put back by a reconnect.
      const token = screen.token ?? (screen.ask_name ? "" : this.token);
      if (token !== this.token) keptToken(token);
      this.token = token;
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
    this.show(++this.failures > 2 ? "blocked" : "lost");
  }

  /** Firefox makes a socket that keeps failing wait up to a minute, so ask for the page first. */
  async probe() {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), SILENCE);
    this.probing = true;
    const page = await fetch(PATH, { signal: giveUp.signal }).catch(() => null);
    clearTimeout(timer);
    this.probing = false;
    if (this.socket) return;
    this.heardAt = performance.now();
    if (page?.ok) this.connect();
    else this.show(page?.status === 404 ? "old" : "lost");
  }

  pulse() {
    const now = performance.now();
    if (!this.socket) {
      const idle = !(this.ousted || this.probing || document.hidden);
      if (idle && now - this.heardAt > RETRY) this.probe();
    } else if (now - this.heardAt > (this.answered ? SILENCE : CONNECTING)) {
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
   * @param {string} prompt The one that was on the screen then.
   */
  tap(action, value, at, prompt) {
    const number = ++this.taps;
    return this.send({ is: "tap", number, action, value, at, prompt }) ? number : 0;
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.spokeAt = performance.now();
    this.socket.send(JSON.stringify({ at: this.spokeAt, ...message }));
    return true;
  }
}
