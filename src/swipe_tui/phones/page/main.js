// Fingers in, taps out. Letters show at once, without waiting for the table's answer.

/** @import { Screen } from "./wire.js" */

import { stayAwake } from "./awake.js";
import { isRaced, noteChoice } from "./buttons.js";
import { draw, part, setText, settle } from "./draw.js";
import { fit } from "./fit.js";
import { Link } from "./link.js";

const LONGEST_WORD = 45;
const REFUSAL_TIME = 4000;
/** Someone whose prompt has gone types on without looking, until they have paused this long. */
const STILL_TYPING = 2500;
/** @type {Record<string, number | number[]>} */
const SHIVERS = { mine: 70, lost: [30, 50, 30], good: 20 };
const TROUBLES = {
  lost: { headline: "Reconnecting…", detail: "If the game has been restarted, scan its new code." },
  old: { headline: "Scan the code again", detail: "The game has restarted, at a new address." },
  blocked: {
    headline: "Cannot connect",
    detail: "Turn off iCloud Private Relay or any VPN, or try another browser.",
  },
};

/** @type {Screen} */
let screen = TROUBLES.lost;
/** The keys that the table has yet to answer. */
let pending = /** @type {{ number: number, key: string }[]} */ ([]);
/** A word that stays here until Enter, its prompt, and whether the phone's own keyboard has it. */
let draft = { word: "", prompt: "", secret: false, own: false };
let deafUntil = 0;
let refused = 0;
let refusalTimer = 0;
/** The button that a finger is on, and the prompt that was up as it landed. */
let pressed = /** @type {{ button: HTMLButtonElement, prompt: string } | null} */ (null);

const field = /** @type {HTMLInputElement} */ (part("new-name"));

const link = new Link((next) => {
  const before = screen;
  if (typeof next === "string") {
    const { name, colour, theme, layout } = before;
    [screen, pending] = [{ ...TROUBLES[next], name, colour, theme, layout }, []];
  } else {
    [screen, pending] = [next, pending.filter(({ number }) => number > (next.heard ?? 0))];
    followPrompt();
  }
  if (screen.ousted) screen.choices = [{ label: "Play here", action: "here", main: true }];
  if (screen.tone !== before.tone) shiver(SHIVERS[screen.tone ?? ""] ?? 0);
  if (screen.refusal && screen.heard !== refused) {
    refused = screen.heard ?? 0;
    warn(screen.refusal);
  }
  draw(screen);
  drawWord();
});

/** No draft outlives its prompt. Otherwise a half-typed secret could be sent as a guess. */
function followPrompt() {
  const prompt = screen.prompt ?? "";
  if (prompt === draft.prompt) return;
  if (draft.own) {
    draft.word = field.value;
    field.value = "";
    if (draft.word || draft.secret) field.blur();
  }
  if (draft.word || draft.secret) {
    deafUntil = performance.now() + STILL_TYPING;
    warn("The game moved on, so your word was not sent");
  }
  draft = { word: "", prompt, secret: screen.submit === "answer", own: Boolean(screen.ask_word) };
  if (draft.own) field.value = "";
}

/** @param {string} text */
function warn(text) {
  setText("refusal", text);
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(() => setText("refusal"), REFUSAL_TIME);
}

/** @param {number | number[]} pattern */
function shiver(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/** @param {string} word @param {string} key */
function edited(word, key) {
  if (key === "Backspace") return word.slice(0, -1);
  return key === "Enter" ? word : (word + key).slice(0, LONGEST_WORD);
}

function drawWord() {
  const echoed = pending.reduce((word, { key }) => edited(word, key), screen.word ?? "");
  const word = screen.submit ? draft.word : echoed;
  setText("word", word);
  part("word").style.setProperty("--letters", String(Math.max(word.length, 8)));
  fit(part("status"), 0.7);
}

/** iOS has given events a stamp from another clock, so one is believed only if it is recent. */
function timeOf(/** @type {Event} */ event) {
  const now = performance.now();
  return event.timeStamp > Math.max(now - 1000, 0) && event.timeStamp <= now ? event.timeStamp : now;
}

/** @param {string} key @param {number} at */
function type(key, at) {
  if (screen.keys !== "on") return;
  if (screen.submit && at < deafUntil) {
    deafUntil = key === "Enter" ? 0 : at + STILL_TYPING;
    return;
  }
  setText("refusal");
  if (!screen.submit) {
    const action = key.length > 1 ? key.toLowerCase() : "letter";
    const number = link.tap(action, key, at, screen.prompt ?? "");
    if (number) pending.push({ number, key });
  } else if (key !== "Enter") {
    draft.word = edited(draft.word, key);
  } else if (draft.word && link.tap(screen.submit, draft.word, at, draft.prompt)) {
    Object.assign(draft, { word: "", secret: false });
  }
  drawWord();
}

/** @param {HTMLButtonElement} button @param {number} at @param {string} prompt */
function act(button, at, prompt) {
  const { key, action } = button.dataset;
  shiver(8);
  if (key) return type(key, at);
  setText("refusal");
  if (button.id === "buzz") link.tap("buzz", "", at, prompt);
  if (!action) return;
  if (action === "here") link.connect();
  else link.tap(action, button.value, at, prompt);
  if (action === "back" || action === "answer") Object.assign(draft, { word: "", secret: false });
  noteChoice(button);
}

/** @param {Event} event */
function buttonOf(event) {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  return button && !button.disabled ? button : null;
}

// What is raced for acts as the finger lands. The rest wait for a click, as a screen reader sends.
document.addEventListener("pointerdown", (event) => {
  const [button, prompt] = [buttonOf(event), screen.prompt ?? ""];
  pressed = button && { button, prompt };
  if (button && isRaced(button)) act(button, timeOf(event), prompt);
});
document.addEventListener("click", (event) => {
  const [button, press] = [buttonOf(event), pressed];
  pressed = null;
  stayAwake();
  if (!button) return;
  // A click that counts no taps comes from a screen reader or a remote control, maybe unpressed.
  if (press?.button === button) {
    if (!isRaced(button)) act(button, timeOf(event), press.prompt);
  } else if (!event.detail) {
    act(button, timeOf(event), screen.prompt ?? "");
  }
});
document.addEventListener("keydown", (event) => {
  const key = event.key.length > 1 ? event.key : event.key.toUpperCase();
  const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  const ending = key === "Enter" && (part("word").textContent || !buttonOf(event));
  const edits = /^([A-Z]|Backspace)$/.test(key) || screen.letters?.includes(key);
  if (screen.keys === "on" && plain && (ending || edits)) {
    event.preventDefault();
    type(key, timeOf(event));
  }
});
document.addEventListener("contextmenu", (event) => buttonOf(event) && event.preventDefault());
// Safari shows a button as pressed only on a page that listens for touches.
document.addEventListener("touchstart", () => {}, { passive: true });
addEventListener("resize", settle);
part("naming").addEventListener("submit", (event) => {
  event.preventDefault();
  if (screen.ask_word && screen.submit) {
    if (field.value && link.tap(screen.submit, field.value, timeOf(event), draft.prompt)) {
      [field.value, draft.secret] = ["", false];
    }
    return;
  }
  link.tap("claim", field.value, timeOf(event), "");
  noteChoice(/** @type {HTMLButtonElement} */ (part("naming").lastElementChild));
  field.blur();
});
