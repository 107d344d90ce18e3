// Safari on an iPhone or iPad tells of the device's text size only through a system font.

/** The size of that font when the device's setting is at its default. */
const USUAL_PX = 17;

/** Keeps `--device-text` up to date. In other browsers it stays at `1rem`, which already follows. */
export function followTextSize() {
  const sample = document.querySelector(".system-text");
  if (!sample) return;
  new ResizeObserver(() => {
    const scale = Number.parseFloat(getComputedStyle(sample).fontSize) / USUAL_PX;
    if (scale > 1) document.documentElement.style.setProperty("--device-text", `${scale}rem`);
    else document.documentElement.style.removeProperty("--device-text");
  }).observe(sample);
}
