// A case's words may be of any length and in any script, and paper cannot scroll.

const STEP = 0.92;
/** Enough to bring any heading to half its size. paper-leaves.css stops everything at 7 pt. */
const STEPS = 8;
const LETTER = /\P{M}\p{M}*/gu;
/** No language puts more marks than this on one letter. */
const SURPLUS_MARKS = /(\p{M}{4})\p{M}+/gu;

/**
 * Shrinks the text of each `.fit` until it fits its box. Failing that, it takes some room from the
 * picture above it, breaks words, and at last shortens.
 * All boxes go a step at a time, so that the page is laid out once a step.
 */
export function fitWords(root: Element) {
  let boxes = [...root.querySelectorAll<HTMLElement>(".fit")];
  spaceLines(boxes);
  const remedyOverflow = (remedy: (box: HTMLElement) => void) => {
    boxes = boxes.filter(overflows);
    boxes.forEach(remedy);
  };
  for (let step = 1; step <= STEPS; step++) {
    remedyOverflow((box) => box.style.setProperty("--shrink", `${STEP ** step}`));
  }
  remedyOverflow((box) => box.classList.add("broken"));
  remedyOverflow((box) => box.parentElement?.classList.add("crowded"));
  while (boxes.length) {
    boxes = boxes.filter((box) => !box.childElementCount && lettersOf(box).length > 3);
    remedyOverflow((box) => {
      const letters = lettersOf(box);
      const fewer = Math.min(letters.length - 2, Math.floor(letters.length * STEP));
      box.textContent = `${letters.slice(0, fewer).join("")}…`;
    });
  }
}

/** Sets lines with accents far enough apart to hold their ink, as in Nguyễn Ẩn. */
function spaceLines(boxes: HTMLElement[]) {
  const ruler = document.createElement("canvas").getContext("2d");
  if (!ruler) return;
  const size = 100;
  ruler.font = `600 ${size}px ${getComputedStyle(document.body).fontFamily}`;
  for (const box of boxes.filter((it) => /\p{M}/u.test(`${it.textContent}`.normalize("NFD")))) {
    if (!box.childElementCount) box.textContent = `${box.textContent}`.replace(SURPLUS_MARKS, "$1");
    const ink = ruler.measureText(`${box.textContent}`);
    // A line is centred this far above its baseline.
    const middle = (ink.fontBoundingBoxAscent - ink.fontBoundingBoxDescent) / 2;
    const half = Math.max(
      ink.actualBoundingBoxAscent - middle,
      ink.actualBoundingBoxDescent + middle,
    );
    if (half) box.style.setProperty("--ink-height", `${(2 * half) / size}`);
  }
}

const lettersOf = (box: Element) => `${box.textContent}`.match(LETTER) ?? [];

const overflows = (box: Element) =>
  box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1;
