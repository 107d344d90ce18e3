// Finding controls on the page, for the effects that need to know where they are.

/** All that is drawn. A search of the whole document would go through thousands of shapes too. */
export const screenRoot = () => document.getElementById("screen") ?? document.body;

export const find = (key: string, within: ParentNode = screenRoot()) =>
  within.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);

/** The dialog on top. While there is one, nothing outside it can be tapped, or is read out. */
export const topDialog = () => [...screenRoot().querySelectorAll("dialog[open]")].at(-1);

/** What can be tapped is within this. */
export const topLayer = () => topDialog() ?? screenRoot();

/** Whether a tap on it is just for fun. */
export const isToy = (target: EventTarget | null) =>
  target instanceof Element && !!target.closest("[data-toy]");

/** Chrome on Android ignores `preventScroll`, so any scrolling is undone. */
export function focusInPlace(control: HTMLElement | null | undefined) {
  const places = [];
  for (let box = control?.parentElement; box; box = box.parentElement) {
    places.push({ box, left: box.scrollLeft, top: box.scrollTop });
  }
  control?.focus({ preventScroll: true });
  for (const { box, left, top } of places) {
    if (box.scrollLeft !== left || box.scrollTop !== top) box.scrollTo(left, top);
  }
}
