// No text is cut off or broken in mid-word: what does not fit shrinks, and at last it scrolls.

const STEPS = 5;

/** @param {HTMLElement} box */
const overflows = (box) =>
  box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/**
 * Give the box the largest `--fit` at which it holds its contents. Its styles scale by that.
 * @param {HTMLElement} box
 * @param {number} least
 */
export function fit(box, least) {
  const fitsAt = (/** @type {number} */ scale) => {
    box.style.setProperty("--fit", String(scale));
    return !overflows(box);
  };
  if (fitsAt(1)) return;
  let [low, high] = [least, 1];
  for (let step = 0; step < STEPS; step++) {
    const middle = (low + high) / 2;
    [low, high] = fitsAt(middle) ? [middle, high] : [low, middle];
  }
  fitsAt(low);
}
