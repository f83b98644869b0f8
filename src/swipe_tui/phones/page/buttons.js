// The buttons, and making sure that a tap does what the finger meant.

/** @import { Button } from "./wire.js" */

import { fit } from "./fit.js";

/** A finger that set out for a control lands within this many milliseconds. */
const SETTLING = 400;
/** @type {Record<string, string[]>} */
const LAYOUTS = {
  azerty: ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
  qwertz: ["QWERTZUIOP", "ASDFGHJKL", "YXCVBNM"],
};
const QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
/** @type {Record<string, string>} */
const SIGNS = { Backspace: "⌫", Enter: "⏎" };

/** @type {Map<HTMLButtonElement, DOMRect>} Where each button was at the last look. */
let places = new Map();
/** @type {WeakMap<HTMLButtonElement, number>} */
const settlesAt = new WeakMap();
let lastChoice = -Infinity;

/** Letters and the buzzer are raced, so they act as the finger lands. */
export const isRaced = (/** @type {HTMLButtonElement} */ button) =>
  Boolean(button.dataset.key) || button.id === "buzz";

/** @param {HTMLButtonElement} button @param {boolean} off */
export function setOff(button, off) {
  button.classList.toggle("off", off);
  enable(button);
}

/** @param {HTMLButtonElement} button */
function enable(button) {
  const settling = performance.now() < (settlesAt.get(button) ?? 0);
  button.disabled = settling || button.classList.contains("off");
}

/** @param {HTMLButtonElement} button */
function holdBack(button) {
  settlesAt.set(button, performance.now() + SETTLING);
  button.disabled = true;
  setTimeout(() => enable(button), SETTLING + 5);
}

/** A second tap on the same button is a slip: it would put a picked card back. */
export function noteChoice(/** @type {HTMLButtonElement} */ button) {
  lastChoice = performance.now();
  holdBack(button);
}

/**
 * Call it after each change. A button that has just arrived somewhere ignores taps for a moment,
 * since they were meant for whatever was there before. Raced ones wait only after a choice.
 */
export function guardButtons() {
  const before = places;
  const justChosen = performance.now() < lastChoice + SETTLING;
  places = new Map();
  for (const button of document.querySelectorAll("button")) {
    const [old, box] = [before.get(button), button.getBoundingClientRect()];
    if (!box.width) continue;
    places.set(button, box);
    const moved = !old || Math.abs(old.x - box.x) + Math.abs(old.y - box.y) > box.height / 3;
    if (moved && (justChosen || !isRaced(button))) holdBack(button);
  }
}

/** @param {HTMLElement} box @param {string} layout @param {string} letters Those beyond A to Z. */
export function drawKeys(box, layout, letters) {
  if (box.dataset.layout === layout + letters) return;
  box.dataset.layout = layout + letters;
  const [top, middle, bottom] = LAYOUTS[layout] ?? QWERTY;
  const rows = [[...top, ...letters.slice(2)], [...middle, ...letters.slice(0, 2)]];
  box.replaceChildren();
  for (const keys of [...rows, ["Backspace", ...bottom, "Enter"]]) {
    const row = box.appendChild(document.createElement("div"));
    for (const key of keys) {
      const button = row.appendChild(document.createElement("button"));
      button.textContent = SIGNS[key] ?? key;
      button.setAttribute("aria-label", key);
      button.dataset.key = key;
    }
  }
}

/**
 * A button that stays is left in place, so that it keeps a finger or a screen reader's focus.
 * @param {HTMLElement} box
 * @param {Button[]} wanted
 */
export function drawButtons(box, wanted) {
  const present = new Map([...box.querySelectorAll("button")].map((each) => [each.name, each]));
  const buttons = wanted.map(({ label, action, value = "", off, note = "", chosen, main }) => {
    const name = `${action} ${label || value}`;
    const button = present.get(name) ?? document.createElement("button");
    Object.assign(button, { name, value });
    Object.assign(button.dataset, { action, note });
    button.classList.toggle("main", Boolean(main));
    setOff(button, Boolean(off));
    if (button.textContent !== label) button.textContent = label;
    button.setAttribute("aria-label", label);
    button.setAttribute("aria-description", note);
    if (chosen) button.setAttribute("aria-pressed", "true");
    else button.removeAttribute("aria-pressed");
    return button;
  });
  for (const button of present.values()) if (!buttons.includes(button)) button.remove();
  buttons.forEach((button, place) => {
    if (box.children[place] !== button) box.insertBefore(button, box.children[place] ?? null);
  });
  box.hidden = !buttons.length;
}

export function fitButtons() {
  for (const button of document.querySelectorAll("button")) if (!isRaced(button)) fit(button, 0.5);
}
