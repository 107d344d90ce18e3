// Runs in the page, for audit.py: lists whatever is too small, overlaps, or is cut off.
([least, mayScroll]) => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const all = (css) => [...top.querySelectorAll(css)].filter((it) => it.checkVisibility());
  const name = (it) => it.dataset.key ?? (it.getAttribute("class") || it.tagName);
  const box = (it) => it.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  // A bookmark lies on its own cover, and must leave the middle of that to be tapped.
  const isBookmarkOf = (cover, it) =>
    it.matches(".bookmark") &&
    it.previousElementSibling === cover &&
    box(it).left > box(cover).left + box(cover).width / 2;
  const found = [];
  const apart = (things) => {
    for (const [index, a] of things.entries()) {
      for (const b of things.slice(index + 1)) {
        if (overlap(box(a), box(b)) && !isBookmarkOf(a, b))
          found.push(`${name(a)} overlaps ${name(b)}`);
      }
    }
  };

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  const controls = all("button, a[href], input:not([type=file]), select, textarea");
  for (const it of controls) {
    const { width, height } = box(it);
    // Eight spaces of 44 px need 360. With less, they are as large as the screen's short side, or
    // on a phone held upright its bars, allow; and the board takes a tap up to 22 px off.
    const short = Math.min(innerWidth, innerHeight);
    const cramped = it.matches(".target") && (short < 366 || (short < 390 && innerHeight < 600));
    const wanted = cramped ? Math.min(40, (short - 6) / 8.2) : least;
    if (Math.min(width, height) < wanted - 0.5) found.push(`${name(it)} is ${width} by ${height}`);
  }
  // A page may scroll beneath a bar that sticks to its edge.
  const stuck = (it) =>
    it && (getComputedStyle(it).position === "sticky" || stuck(it.parentElement));
  apart(controls.filter((it) => stuck(it)));
  apart(controls.filter((it) => !stuck(it)));
  for (const words of all(".bubble p, .button > span:not(.unseen, [role=img])")) {
    const [inner, outer] = [box(words), box(words.parentElement)];
    const spills = inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
    if (inner.width > 1 && (spills || words.scrollWidth > words.clientWidth + 1))
      found.push(`"${words.textContent}" overflows`);
  }
  if (mayScroll) return found;

  if (page.scrollHeight > innerHeight) found.push("the page scrolls");
  const parts = all(
    ".bubble, .board, .notepad, .line-up, .actions, .table-bar, .stage, .status p, .buttons, .podium, .answer, .boxed-tray",
  );
  apart(parts.filter((it) => !parts.some((other) => other !== it && other.contains(it))));
  const frame = top === document.body ? new DOMRect(0, 0, innerWidth, innerHeight) : box(top);
  for (const it of [...parts, ...controls]) {
    const b = box(it);
    const beyond = Math.max(
      frame.left - b.left,
      frame.top - b.top,
      b.right - frame.right,
      b.bottom - frame.bottom,
    );
    if (beyond > 1) found.push(`${name(it)} is cut off`);
  }
  for (const it of all(".board-frame, .panel-body")) {
    if (it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)
      found.push(`${name(it)} scrolls`);
  }
  return found;
};
