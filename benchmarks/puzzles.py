"""How long the browser's Python takes to make a puzzle. Takes about half a minute.

    python -m benchmarks.puzzles

Needs the extra `dev`. Each time is from the page's request to its answer, on the static site in
Chromium. The exit status is 1 if any puzzle takes 100 ms.
"""

import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from cluejr.learning.school import CHAPTERS
from tests.support.browser import MAIN, Device, launch
from tests.support.site import PATH, StaticHost, build_site

STORIES = 20
TARGET_MS = 100
_TIME_STORIES = f"""async ([chapter, stories]) => {{
  const {{backend}} = {MAIN};
  const times = [];
  let seen = [];
  for (let number = 0; number < stories * 6; number++) {{
    const order = JSON.stringify({{chapter, part: number % 6, seen}});
    const began = performance.now();
    const response = await backend.request("POST", "/api/puzzle", order);
    if (!response.ok) throw new Error(await response.text());
    seen = (await response.json()).clues;
    times.push(performance.now() - began);
  }}
  return times;
}}"""


def main():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        build_site(Path(name) / PATH.strip("/"), check=True)
        with StaticHost(Path(name)) as site, launch(playwright) as browser:
            child = Device(browser)
            # Or it would be fetching the whole site meanwhile, on the same cores.
            child.context.add_init_script("delete Navigator.prototype.serviceWorker")
            child.open(f"{site.url}/school", "school")
            worst = 0
            for chapter in CHAPTERS:
                times = child.page.evaluate(_TIME_STORIES, [chapter, STORIES])
                print(f"  chapter {chapter}: median {median(times):.1f} ms, worst {max(times):.1f}")
                worst = max(worst, *times)
    verdict = "met" if worst < TARGET_MS else "MISSED"
    print(f"  {verdict}: the slowest puzzle took {worst:.0f} ms; under {TARGET_MS}")
    return worst >= TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
