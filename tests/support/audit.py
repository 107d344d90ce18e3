"""What every screen must pass: it fits, its targets are large and apart, and axe is content."""

from pathlib import Path

from tests.support.browser import SIZES

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

_RUN_AXE = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const options = {runOnly: tags, rules: {"target-size": {enabled: true}}, preload: false};
  const {violations} = await axe.run(document, options);
  return violations.flatMap((it) => it.nodes.map((node) => `${it.id}: ${node.html.slice(0, 160)}`));
}"""

_MISFITS = """([least, mayScroll]) => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const all = (css) => [...top.querySelectorAll(css)].filter((it) => it.checkVisibility());
  const name = (it) => it.dataset.key ?? (it.getAttribute("class") || it.tagName);
  const box = (it) => it.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const found = [];
  const apart = (things) => things.forEach((a, i) => things.slice(i + 1).forEach((b) => {
    if (overlap(box(a), box(b))) found.push(`${name(a)} overlaps ${name(b)}`);
  }));

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  const controls = all("button, a[href], input:not([type=file]), select, textarea");
  for (const it of controls) {
    const {width, height} = box(it);
    if (Math.min(width, height) < least - 0.5) found.push(`${name(it)} is ${width} by ${height}`);
  }
  // A page may scroll beneath a bar that sticks to its edge.
  const stuck = (it) => it && (getComputedStyle(it).position === "sticky" || stuck(it.parentElement));
  apart(controls.filter((it) => stuck(it)));
  apart(controls.filter((it) => !stuck(it)));
  if (mayScroll) return found;

  if (page.scrollHeight > innerHeight) found.push("the page scrolls");
  const parts = all(".bubble, .board, .notepad, .actions, .table-bar, .stage, .buttons, .deal, .podium, .answer");
  apart(parts.filter((it) => !parts.some((other) => other !== it && other.contains(it))));
  const frame = top === document.body ? new DOMRect(0, 0, innerWidth, innerHeight) : box(top);
  for (const it of [...parts, ...controls]) {
    const b = box(it);
    const beyond = Math.max(frame.left - b.left, frame.top - b.top, b.right - frame.right, b.bottom - frame.bottom);
    if (beyond > 1) found.push(`${name(it)} is cut off`);
  }
  for (const it of all(".board-frame, .panel-body")) {
    if (it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1) found.push(`${name(it)} scrolls`);
  }
  return found;
}"""


def faults(device, *, may_scroll=False):
    """Everything wrong with the screen as it is now, at each of the five sizes."""
    page, was = device.page, device.page.viewport_size
    found = []
    for size in SIZES:
        device.resize(size)
        least = 44 if size.startswith("phone") else 64
        found += [f"{size}: {fault}" for fault in page.evaluate(_MISFITS, [least, may_scroll])]
    page.set_viewport_size(was)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";null")
    return found + page.evaluate(_RUN_AXE)
