// A case's words may be of any length, and paper cannot scroll.

const STEP = 0.92;
/** The steps down to about half size, below which print cannot be read. */
const STEPS = 8;

/**
 * Shrinks the text of each `.fit` until it fits its box; failing that, breaks words, then shortens.
 * All boxes go a step at a time, so that the page is laid out once a step.
 * @param {Element} root
 */
export function fitWords(root) {
  let boxes = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".fit"))];
  /** @param {(box: HTMLElement) => void} remedy */
  const remedyOverflow = (remedy) => {
    boxes = boxes.filter(overflows);
    boxes.forEach(remedy);
  };
  for (let step = 1; step <= STEPS; step++) {
    remedyOverflow((box) => box.style.setProperty("--shrink", `${STEP ** step}`));
  }
  remedyOverflow((box) => box.classList.add("broken"));
  while (boxes.length) {
    boxes = boxes.filter((box) => !box.childElementCount && `${box.textContent}`.length > 3);
    remedyOverflow((box) => {
      const letters = [...`${box.textContent}`];
      const fewer = Math.min(letters.length - 2, Math.floor(letters.length * STEP));
      box.textContent = `${letters.slice(0, fewer).join("")}…`;
    });
  }
}

/** @param {Element} box */
const overflows = (box) =>
  box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1;
