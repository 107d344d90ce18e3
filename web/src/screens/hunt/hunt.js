// A treasure hunt to print. The grown-up chooses the answer and the places, and Python the cards.

/** @import { Look } from "../../pictures/looks.ts" */
/** @import { Place } from "./places.js" */
import { api, Refusal } from "../../lib/api.js";
import { h, redraw } from "../../lib/dom.js";
import { loadStyles } from "../../lib/styles.js";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { glow } from "../../next.js";
import { button, control } from "../../parts/buttons.old.js";
import { setScreen, topBar } from "../../parts/frame.old.js";
import { loadArt } from "../../pictures/art.js";
import { fetchCase, Looks } from "../../pictures/looks.ts";
import { Preview, printButton, readyToPrint } from "../paper/preview.js";
import { AnswerPicker } from "./answer-picker.js";
import { cardLeaves } from "./cards.js";
import { invitationLeaves } from "./invitations.js";
import { notepadLeaves } from "./notepads.js";
import { PlacePicker } from "./places.js";
import { planLeaf } from "./plan.js";

/** @typedef {{foundAt?: Place, crosses: Look[], leadsTo: Place}} Card */
/** @typedef {{found_at: string | null, crosses: string[], leads_to: string}} SentCard */

const [USUAL_CHILDREN, MOST_CHILDREN] = [4, 20];

/** @param {import("../../router.tsx").Visit} visit */
export async function show({ root, name, signal }) {
  const path = `/cases/${encodeURIComponent(name)}/hunt`;
  const [data, limits] = await Promise.all([
    fetchCase(name),
    api("GET", path),
    readyToPrint(root),
    loadStyles(root, "hunt"),
    loadArt(["house", "moods"]),
  ]);
  if (signal.aborted) return;
  const hunt = new Hunt(new Looks(data), path, limits, signal);
  root.append(
    topBar(say("hunt.title"), () => go("/", { replace: true })),
    hunt.element,
  );
  setScreen(root, "hunt", say("hunt.title"), data.display?.theme);
  await hunt.update();
}

class Hunt {
  #children = USUAL_CHILDREN;
  /** Counts the changes, so that a late answer to an earlier one is dropped. */
  #changes = 0;
  #counter = h("div.buttons");
  #status = h("p", { role: "status" });
  #action = h("div.buttons");

  /** @param {Looks} looks @param {string} path @param {{fewest: number, most: number}} limits @param {AbortSignal} signal */
  constructor(looks, path, limits, signal) {
    this.looks = looks;
    this.path = path;
    this.signal = signal;
    this.picker = new AnswerPicker(looks, signal, () => this.update());
    this.places = new PlacePicker(looks, limits.most, () => this.update());
    this.preview = new Preview(signal);
    /** @param {string} title @param {string} about @param {HTMLElement} controls */
    const step = (title, about, controls) =>
      h("section", null, h("h2", null, title), h("p.about", null, about), controls);
    this.element = h(
      "div.page",
      null,
      h(
        "div.hunt-steps",
        null,
        step(looks.title, say("hunt.about"), this.picker.element),
        step(say("hunt.places"), say("hunt.places-about", limits), this.places.element),
        step(say("hunt.children"), say("hunt.children-about"), this.#counter),
      ),
      h("div.paper-options", null, this.#status, this.#action),
      this.preview.element,
    );
  }

  async update() {
    const change = ++this.#changes;
    const [answer, places] = [this.picker.answer, this.places.chosen];
    const current = () => change === this.#changes && !this.signal.aborted;
    redraw(this.#counter, this.#children, () => this.#count());
    if (!answer) return this.#show([], say("hunt.answer-first"));
    // The pages on show are out of date until Python has answered.
    this.#action.inert = true;
    try {
      const wishes = { answer, places: places.map(({ id }) => id) };
      const { cards } = await api("POST", this.path, wishes);
      if (!current()) return;
      const leaves = this.#leaves(answer, places, cards);
      this.#show(leaves, say("hunt.ready", { count: leaves.length }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (current()) this.#show([], error.message, error.code === "offline");
    }
  }

  /** @param {string[]} answer @param {Place[]} places @param {SentCard[]} sent */
  #leaves(answer, places, sent) {
    const { looks } = this;
    const byId = Object.fromEntries(places.map((place) => [place.id, place]));
    /** @type {Card[]} */
    const cards = sent.map(({ found_at, crosses, leads_to }) => ({
      foundAt: found_at === null ? undefined : byId[found_at],
      crosses: crosses.map((it) => looks.onNotepad(it)),
      leadsTo: byId[leads_to],
    }));
    return [
      planLeaf(looks, answer, cards),
      ...cardLeaves(looks, answer, cards),
      ...notepadLeaves(looks, cards.length, this.#children),
      ...invitationLeaves(looks, this.#children),
    ];
  }

  /** @param {HTMLElement[]} leaves @param {string} status @param {boolean} [mayRetry] */
  #show(leaves, status, mayRetry = false) {
    const retry = { key: "retry", label: say("hunt.retry"), icon: "icon-again" };
    this.preview.show(leaves);
    this.#status.textContent = status;
    this.#action.inert = false;
    redraw(this.#action, [leaves.length > 0, mayRetry], () => [
      leaves.length > 0 && printButton(),
      mayRetry && button({ ...retry, onTap: () => this.update() }),
    ]);
    glow(leaves.length ? ["print"] : []);
  }

  #count() {
    /** @param {string} key @param {string} sign @param {number} children */
    const stepTo = (key, sign, children) => {
      const disabled = children < 1 || children > MOST_CHILDREN;
      const props = { key, disabled, "aria-label": say(`hunt.${key}`) };
      const onTap = () => {
        this.#children = children;
        this.update();
      };
      return control("button.round", props, onTap, sign);
    };
    return [
      stepTo("fewer", "−", this.#children - 1),
      h("strong.count", null, this.#children),
      stepTo("more", "+", this.#children + 1),
    ];
  }
}
