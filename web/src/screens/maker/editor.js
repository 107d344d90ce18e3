// The maker's frame: the steps, the preview, how saving stands, and Play.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Bench } from "./bench.js" */
import { find, h, redraw } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { button } from "../../parts/buttons.old.js";
import { setScreen, topBar } from "../../parts/frame.old.js";
import { newTable } from "../../parts/new-table.js";
import { notice, report } from "../../parts/notice.old.js";
import { picture } from "../../pictures/art.js";
import { openPreview, Preview } from "./preview.js";
import { rulesStep } from "./rules.js";
import { sharingStep } from "./sharing.js";
import { storyStep } from "./story.js";
import { cluesStep, furnitureStep, suspectsStep } from "./things.js";

/** Leaving waits this long for a save, so that the first page can show it. */
const LEAVING_MS = 1500;

/** @type {Record<string, {icon: string, draw: typeof sharingStep | ((bench: Bench) => Child)}>} */
const STEPS = {
  story: { icon: "icon-book", draw: storyStep },
  suspects: { icon: "scarlet", draw: suspectsStep },
  clues: { icon: "icon-magnifier", draw: cluesStep },
  furniture: { icon: "chair", draw: furnitureStep },
  rules: { icon: "die:5", draw: rulesStep },
  share: { icon: "icon-devices", draw: sharingStep },
};
const ORDER = Object.keys(STEPS);

export class Editor {
  #step = ORDER[0];
  #busy = false;
  #undo = h("div");
  #tabs = h("nav.maker-steps", { "aria-label": say("maker.step-list") });
  #body = h("div.step");
  #status = h("p.saving", { role: "status" });
  #preview = new Preview();

  /** @param {HTMLElement} root @param {Bench} bench */
  constructor(root, bench) {
    this.root = root;
    this.bench = bench;
    const look = button({
      key: "preview",
      label: say("maker.preview"),
      icon: "icon-eye",
      kind: "round",
      onTap: () => openPreview(bench.looks),
    });
    const play = button({
      key: "play",
      label: say("page.play"),
      icon: "icon-play",
      kind: "go",
      onTap: () => this.#onceSaved(newTable),
    });
    root.append(
      topBar(say("page.make-new"), () => this.#leave(), this.#undo, look),
      h("div.page.maker", null, this.#preview.element, this.#tabs, this.#body),
      h("footer.bottom-bar", null, this.#status, play),
    );
    addEventListener("resize", () => bench.refresh(), { signal: bench.keeper.signal });
    bench.onChange = bench.keeper.onChange = () => this.draw();
  }

  draw() {
    const { bench } = this;
    if (bench.keeper.signal.aborted) return;
    setScreen(this.root, "maker", say("page.make-new"), bench.looks.display.theme);
    redraw(this.#undo, bench.canUndo, () =>
      button({
        key: "undo",
        label: say("page.undo"),
        icon: "icon-undo",
        kind: "round",
        disabled: !bench.canUndo,
        onTap: () => bench.undo(),
      }),
    );
    const faulty = ORDER.map((step) => bench.problems.some((it) => it.step === step && !it.mild));
    redraw(this.#tabs, [this.#step, faulty], () =>
      ORDER.map((step, index) => this.#tab(step, faulty[index])),
    );
    redraw(this.#body, [this.#step, bench.layout], () => {
      bench.watchers = [];
      const step = STEPS[this.#step].draw(bench, (action) => this.#onceSaved(action));
      // Filled before it is shown, or the page would shrink for a moment and lose its place.
      bench.refresh();
      return [step, this.#next()];
    });
    bench.refresh();
    this.#preview.draw(bench.looks);
    const [icon, text] = this.#standing();
    redraw(this.#status, text, () => [picture(icon), text]);
  }

  /** @param {string} step @param {boolean} faulty */
  #tab(step, faulty) {
    const tab = button({
      key: `step ${step}`,
      label: say(`maker.step-${step}`),
      icon: STEPS[step].icon,
      kind: "tile",
      onTap: () => this.#turnTo(step),
    });
    if (step === this.#step) tab.setAttribute("aria-current", "step");
    if (faulty) tab.append(h("span.flag", { role: "img", "aria-label": say("maker.flag") }, "!"));
    return tab;
  }

  #next() {
    const step = ORDER[ORDER.indexOf(this.#step) + 1];
    if (!step) return null;
    const label = say("maker.next", { step: say(`maker.step-${step}`) });
    const onTap = () => {
      this.#turnTo(step);
      scrollTo(0, 0);
      find(`step ${step}`)?.focus();
    };
    return h("div.buttons", null, button({ key: "next", label, icon: "icon-next", onTap }));
  }

  /** A picture and a sentence for how saving stands. */
  #standing() {
    const { obstacle, keeper } = this.bench;
    if (obstacle) {
      const step = say(`maker.step-${obstacle.step}`);
      return ["guide-think", say("maker.unfinished", { step })];
    }
    if (keeper.failure) return ["guide-oops", keeper.failure];
    if (keeper.pending) return ["guide", say("maker.saving")];
    return keeper.key ? ["guide-cheer", say("maker.saved")] : ["guide", say("maker.untouched")];
  }

  /** @param {string} step */
  #turnTo(step) {
    this.#step = step;
    this.draw();
  }

  /** Acts on the saved case, or else shows what is in the way. @param {(ref: string) => unknown} action */
  async #onceSaved(action) {
    const { obstacle, keeper } = this.bench;
    if (obstacle) {
      this.#turnTo(obstacle.step);
      find(obstacle.place)?.focus();
      find(obstacle.place)?.scrollIntoView({ block: "center" });
      return;
    }
    if (this.#busy) return;
    this.#busy = true;
    try {
      const saved = await keeper.save();
      if (keeper.signal.aborted) return;
      if (saved) await action(keeper.key);
      else if (keeper.failure) notice(keeper.failure);
    } catch (error) {
      report(error);
    } finally {
      this.#busy = false;
    }
  }

  async #leave() {
    const { keeper } = this.bench;
    const patience = new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
    if (keeper.pending) await Promise.race([keeper.save(), patience]);
    if (!keeper.signal.aborted) go("/");
  }
}
