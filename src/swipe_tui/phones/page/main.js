// Fingers in, taps out. Letters show at once, without waiting for the table's answer.

/** @import { Screen } from "./wire.js" */

import { draw, drawKeys, part, setText } from "./draw.js";
import { Link } from "./link.js";

const LONGEST_WORD = 45;
const REFUSAL_TIME = 3000;
const STILL_TAPPING = 500;
/** @type {Record<string, number | number[]>} */
const SHIVERS = { mine: 70, lost: [30, 50, 30], good: 20 };
const LOST = {
  headline: "Reconnecting…",
  detail: "If the game has been restarted, scan its new code.",
};

/** @type {Screen} */
let screen = LOST;
/** The keys that the table has yet to answer. */
let pending = /** @type {{ number: number, key: string }[]} */ ([]);
/** A word that stays here until Enter. */
let draft = "";
let refused = 0;
let refusalTimer = 0;
/** Until then, a finger is still on its way to a key or a buzzer that has gone. */
let settlesAt = 0;
let draftFor = "";
/** @type {Element | null} */
let pressed = null;

const link = new Link((next) => {
  const before = screen;
  screen = next ?? { ...LOST, name: before.name, colour: before.colour };
  if (screen.ousted) screen.choices = [{ label: "Play here", action: "here", main: true }];
  pending = next ? pending.filter(({ number }) => number > (screen.heard ?? 0)) : [];
  if (next && (screen.submit ?? "") !== draftFor) [draft, draftFor] = ["", screen.submit ?? ""];
  if ((before.keys || before.buzz) && !(screen.keys || screen.buzz)) {
    settlesAt = performance.now() + STILL_TAPPING;
    setTimeout(redraw, STILL_TAPPING + 10);
  }
  if (screen.tone !== before.tone) shiver(SHIVERS[screen.tone ?? ""] ?? 0);
  if (screen.refusal && screen.heard !== refused) {
    refused = screen.heard ?? 0;
    setText("refusal", screen.refusal);
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(() => setText("refusal"), REFUSAL_TIME);
  }
  redraw();
});

function redraw() {
  const off = performance.now() < settlesAt;
  const choices = screen.choices?.map((each) => ({ ...each, off: each.off || off }));
  draw({ ...screen, choices });
  drawWord();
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
  const word = screen.submit ? draft : echoed;
  setText("word", word);
  part("word").style.setProperty("--letters", String(Math.max(word.length, 8)));
}

/** @param {string} key @param {number} at */
function type(key, at) {
  if (screen.keys !== "on") return;
  if (!screen.submit) {
    const number = link.tap(key.length > 1 ? key.toLowerCase() : "letter", key, at);
    if (number) pending.push({ number, key });
  } else if (key !== "Enter") {
    draft = edited(draft, key);
  } else if (draft && link.tap(screen.submit, draft, at)) {
    draft = "";
  }
  drawWord();
}

/** @param {HTMLButtonElement} button @param {number} at */
function act(button, at) {
  const { key, action } = button.dataset;
  setText("refusal");
  if (key) type(key, at);
  else if (button.id === "buzz") link.tap("buzz", "", at);
  else if (action === "here") link.connect();
  else if (action) link.tap(action, button.value, at);
  shiver(8);
}

/** @param {Event} event */
function buttonOf(event) {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  return button && !button.disabled ? button : null;
}

// What is raced for acts as the finger lands. The rest wait for a click, as a screen reader sends.
document.addEventListener("pointerdown", (event) => {
  const button = buttonOf(event);
  pressed = button && (button.dataset.key || button.id === "buzz") ? button : null;
  if (button && pressed) act(button, event.timeStamp);
});
document.addEventListener("click", (event) => {
  const button = buttonOf(event);
  // A press has acted already, though it may have changed what is under the finger.
  const done = pressed && (event.detail || pressed === button);
  pressed = null;
  if (button && !done) act(button, event.timeStamp);
});
document.addEventListener("keydown", (event) => {
  const key = event.key.length > 1 ? event.key : event.key.toUpperCase();
  const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  const ending = key === "Enter" && (part("word").textContent || !buttonOf(event));
  if (screen.keys === "on" && plain && (ending || /^([A-Z]|Backspace)$/.test(key))) {
    event.preventDefault();
    type(key, event.timeStamp);
  }
});
document.addEventListener("contextmenu", (event) => buttonOf(event) && event.preventDefault());
// Safari shows a button as pressed only on a page that listens for touches.
document.addEventListener("touchstart", () => {}, { passive: true });
part("naming").addEventListener("submit", (event) => {
  event.preventDefault();
  const field = /** @type {HTMLInputElement} */ (part("new-name"));
  link.tap("claim", field.value, event.timeStamp);
  field.blur();
});
drawKeys();
