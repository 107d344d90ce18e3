// From SVG on the page to an image, which a canvas can draw.

/** What our style sheets give to shapes. An image has no style sheets. */
const STYLED = [
  ...["fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"],
  ...["font-family", "font-weight", "text-anchor"],
];
const REFERENCE = /(?:href="#|url\((?:&quot;)?#)([\w-]+)/g;

/** `svg` must be in the page, with its sheets and photos loaded. */
export async function imageOf(svg: SVGSVGElement, width: number, height: number) {
  const copy = withStyles(svg);
  copy.setAttribute("width", `${width}`);
  copy.setAttribute("height", `${height}`);
  copy.append(definitionsFor(copy));
  const text = new XMLSerializer().serializeToString(copy);
  const image = new Image(width, height);
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  return image;
}

function withStyles(svg: SVGSVGElement) {
  const copy = document.importNode(svg, true);
  const copies = copy.querySelectorAll("[class]");
  for (const [index, shape] of svg.querySelectorAll("[class]").entries()) {
    const style = getComputedStyle(shape);
    for (const name of STYLED) copies[index].setAttribute(name, style.getPropertyValue(name));
  }
  return copy;
}

/** A copy of all that it takes from the page's sheets, and of all that those take in turn. */
function definitionsFor(svg: Element) {
  const definitions = document.createElementNS("http://www.w3.org/2000/svg", "defs");
  const referencesIn = (it: Element) =>
    [...new XMLSerializer().serializeToString(it).matchAll(REFERENCE)].map(([, id]) => id);
  const ids = new Set(referencesIn(svg));
  for (const id of ids) {
    const found = document.querySelector(`.art [id="${id}"]`);
    if (!found) continue;
    definitions.append(found.cloneNode(true));
    for (const other of referencesIn(found)) ids.add(other);
  }
  return definitions;
}
