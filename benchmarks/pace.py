"""How long a child's first games take in the page, at real speed and with the voice on.

    python -m benchmarks.pace [--children 6] [--games 2] [--step 1]

Each child is new. She plays the first case and then Cake, hears every line out, and answers
rightly. The children play side by side, so it takes about five minutes for each game.
"""

import argparse
import json
import tempfile
from pathlib import Path
from statistics import mean

from playwright.sync_api import sync_playwright

from tests.support.browser import Device, launch
from tests.support.server import ServerProcess

TAP_MS, ANSWER_MS = 1500, 4000
"""How long she takes, once the mouse has finished, to tap what glows and to answer a question."""

_CHILD = """([tapMs, answerMs, games]) => {
  // The timers are as ever, but nothing is painted over and over.
  const still = new CSSStyleSheet();
  still.replaceSync("*, ::before, ::after { animation: none !important }");
  document.adoptedStyleSheets = [still];
  let [since, heardUntil, clips] = [performance.now(), 0, 0];
  const {start} = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    [heardUntil, clips] = [performance.now() + this.buffer.duration * 1000, clips + 1];
    start.call(this);
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const answer = () => {
    const found = document.querySelector(".sighting:only-child > svg")?.dataset.picture;
    const ways = [".talked-of", `:has([data-picture="${found}"])`, '[data-mark=""]', ""];
    return ways.flatMap((way) => all(`[data-choice]${way}`))[0];
  };
  const follow = () => {
    const glowing = all("[data-next]");
    const cake = glowing.find((it) => it.dataset.key === "case cake");
    return cake ?? glowing[Math.floor(Math.random() * glowing.length)];
  };
  let game = null;
  window.played = [];
  const timer = setInterval(() => {
    const [now, asked] = [performance.now(), answer()];
    const control = asked ?? follow();
    if (game && document.querySelector("[data-screen=play]")) game.dealt = true;
    if (game?.dealt && control && document.querySelector("[data-screen=result]")) {
      played.push({...game, ms: now - game.from, clips: clips - game.clips});
      game = null;
      if (played.length === games) return clearInterval(timer);
    }
    if (!control) since = now;
    if (!control || now < Math.max(since, heardUntil) + (asked ? answerMs : tapMs)) return;
    const starts = /^(case |again)/.test(control.dataset.key);
    if (starts) game = {from: now, taps: 0, questions: 0, clips};
    if (game) [game.taps, game.questions] = [game.taps + 1, game.questions + !!asked];
    since = now;
    control.click();
  }, 100);
}"""
_AS_INSTALLED = {"speed": "walk", "story": True, "finish": True, "think": 8000, "moveOn": True}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=6)
    parser.add_argument("--games", type=int, default=2, help="of Cake, for each child")
    parser.add_argument("--step", type=int, default=1, help="on the ladder, where she is held")
    options = parser.parse_args()
    games, record = options.games + 1, json.dumps({"a": {"step": options.step, "step_fixed": True}})
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), seeded=True) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright, "--autoplay-policy=no-user-gesture-required")
        children = [
            Device(browser, "phone", motion=True, clips=True, seed=seed, **_AS_INSTALLED)
            for seed in range(options.children)
        ]
        for child in children:
            child.context.add_init_script(f"localStorage['cluejr.children'] ??= '{record}'")
            child.open(server.url, "home").page.evaluate(_CHILD, [TAP_MS, ANSWER_MS, games])
        for child in children:
            done = f"() => played.length === {games}"
            child.page.wait_for_function(done, polling=2000, timeout=games * 900_000)
        played = [child.page.evaluate("played") for child in children]
    _report("The first case (at most 30 taps, about 4 minutes)", [first for first, *_ in played])
    cake = [game for _, *later in played for game in later]
    if cake:
        _report("Cake (on average at most 50 taps and 6 minutes, and at least 3 questions)", cake)


def _report(title: str, games: list[dict[str, float]]) -> None:
    assert all(game["clips"] for game in games), "The mouse was silent."
    print(f"{title}: {len(games)} games")
    for name, key, unit in (
        ("taps", "taps", 1),
        ("minutes", "ms", 60_000),
        ("questions", "questions", 1),
    ):
        figures = [game[key] / unit for game in games]
        print(f"  {name}: {mean(figures):.1f}, from {min(figures):.1f} to {max(figures):.1f}")


if __name__ == "__main__":
    main()
