// The one way in which elements are made. Text is only ever text: there is no `innerHTML`.

/** @typedef {Node | string | number | false | null | undefined | Child[]} Child */
/**
 * Attributes, and three special kinds: `key` names a control for the glow and for keeping the
 * focus, `style` is an object of CSS properties, and `onclick` and the like are listeners.
 * @typedef {Record<string, unknown>} Props
 */

/**
 * @param {string} tag With any classes: `button.round.big`.
 * @param {Props | null} [props]
 * @param {Child[]} children
 */
export function h(tag, props, ...children) {
  const [name, ...classes] = tag.split(".");
  return fill(document.createElement(name), classes, props, children);
}

/**
 * As `h`, for SVG.
 * @param {string} tag @param {Props | null} [props] @param {Child[]} children
 */
export function s(tag, props, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  return fill(element, classes, props, children);
}

/** @param {string} key @param {ParentNode} [within] @returns {HTMLElement | null} */
export function find(key, within = document) {
  return within.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

/** The dialog on top. While there is one, nothing outside it can be tapped, or is read out. */
export const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** @type {WeakMap<Element, string>} */
let drawnFrom = new WeakMap();

/** Makes every `redraw` draw again, whatever its inputs. */
export function forgetDrawings() {
  drawnFrom = new WeakMap();
}

/**
 * Replaces an element's children, but only if `inputs` differ from last time, so that animations
 * are not restarted and a control is not pulled from under a finger. The focus stays on its key.
 * @param {Element} element @param {unknown} inputs @param {() => Child} draw
 */
export function redraw(element, inputs, draw) {
  const signature = JSON.stringify([inputs]);
  if (drawnFrom.get(element) === signature) return;
  drawnFrom.set(element, signature);
  const focused = document.activeElement;
  const key = element.contains(focused) && focused?.getAttribute("data-key");
  element.replaceChildren(...nodes(draw()));
  if (key) focusInPlace(find(key, element));
}

/** Chrome on Android ignores `preventScroll`, so any scrolling is undone. @param {HTMLElement | null | undefined} control */
export function focusInPlace(control) {
  const places = [];
  for (let box = control?.parentElement; box; box = box.parentElement) {
    places.push({ box, left: box.scrollLeft, top: box.scrollTop });
  }
  control?.focus({ preventScroll: true });
  for (const { box, left, top } of places) {
    if (box.scrollLeft !== left || box.scrollTop !== top) box.scrollTo(left, top);
  }
}

/** @param {HTMLElement | SVGElement} element @param {Record<string, string | number>} style */
export function restyle(element, style) {
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, `${value}`);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {string[]} classes
 * @param {Props | null | undefined} props @param {Child[]} children
 */
function fill(element, classes, props, children) {
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === undefined || value === null) continue;
    if (name === "style") restyle(element, /** @type {Record<string, string>} */ (value));
    else if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name.startsWith("aria-") || typeof value !== "boolean") {
      element.setAttribute(name === "key" ? "data-key" : name, `${value}`);
    } else element.toggleAttribute(name, value);
  }
  for (const name of classes) if (name) element.classList.add(name);
  element.append(...nodes(children));
  return element;
}

/** @param {Child} child @returns {(Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === false || child === null || child === undefined) return [];
  return [child instanceof Node ? child : `${child}`];
}
