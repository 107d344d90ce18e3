"""Reports the clips that Whisper hears wrongly, and how high each voice is."""

from cluejr.text.languages import clip_files
from scripts.voice.listener import transcripts
from scripts.voice.phrases import split_voice, walk
from scripts.voice.pitch import check_pitches
from scripts.voice.scoring import mistakes, names_in, shares, words_of

MOST_WRONG = {"en": 0.03, "others": 0.06}


def check(language: str) -> bool:
    if not (clips := clip_files(language)):
        return True
    heard = {}
    for window in transcripts(language, clips):
        meant = [words_of(split_voice(it)[1], language) for it in window["clips"].values()]
        parts = shares(meant, words_of(window["text"], language))
        heard |= dict(zip(window["clips"], parts, strict=True))

    names = [words_of(name, language) for name in walk(language)["names"]]
    wrong = total = confused = 0
    for phrase, path in clips.items():
        said, got = words_of(split_voice(phrase)[1], language), heard[path.name]
        total += len(said)
        wrong += (count := mistakes(said, got))
        ours, theirs = names_in(said, names), names_in(got, names)
        confused += (swapped := bool(ours and theirs - ours))
        if count:
            note = "  ANOTHER NAME" if swapped else "  name" if ours - theirs else ""
            print(f"{phrase} -> {' '.join(got)}{note}")
    most = MOST_WRONG.get(language, MOST_WRONG["others"])
    print(
        f"{language}: {wrong} of {total} words wrong in {len(clips)} clips, {wrong / total:.1%} "
        f"(at most {most:.0%}); {confused} names heard as another (at most 0)."
    )
    return check_pitches(language, clips) and wrong / total <= most and not confused
