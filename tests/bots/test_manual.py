import re
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "bots.md"


def test_the_example_in_the_manual_plays_a_game_to_its_end():
    (example,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec(example, names)
    assert names["game"].outcome
