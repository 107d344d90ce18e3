"""Every language, walked with the page's own code under Node.js."""

import json
import re

import pytest

from cluejr.app.page_files import PAGE
from cluejr.app.tables.listing import named_display
from cluejr.files import BUILT_IN, load_case
from cluejr.text import read
from cluejr.text.languages import languages, page_catalogue, page_entries
from scripts.voice.phrases import name_of_drawing, spoken_keys, walk
from tests.support.web import needs_node, page_source, run_module

each_language = pytest.mark.parametrize("language", languages())
each_translation = pytest.mark.parametrize("language", sorted(set(languages()) - {"en"}))

GAP = re.compile(r"\{(\w+)(?:\.bare)?\}")
FORM = re.compile(r"(zero|one|two|few|many|masculine|feminine|plural)( \w+)?|other")
PROGRAM = """
import { CaseWords } from "./src/language/case-words.ts";
import { Language } from "./src/language/language.ts";
const language = new Language("%(language)s", %(catalogue)s);
const words = new CaseWords(language, %(display)s);
const [noun, person] = [(name) => words.noun(name), (name) => words.noun(name, true)];
console.log(JSON.stringify(%(expression)s));
"""


def run(language, expression, **display):
    program = PROGRAM % {
        "language": language,
        "catalogue": json.dumps(page_catalogue(language)),
        "display": json.dumps(display),
        "expression": expression,
    }
    return run_module(program)


def sentences_of(entry):
    return [entry] if isinstance(entry, str) else [it for key, it in entry.items() if key != "by"]


def gaps_of(entry):
    return {gap for sentence in sentences_of(entry) for gap in GAP.findall(sentence)}


def english_words():
    """The names and sentences of the built-in cases, and of all that the maker offers."""
    for case in map(load_case, BUILT_IN):
        display = named_display(case)
        yield from (case.title, case.white.name, case.yellow.name)
        yield from (display[key] for key in ("question", "answer", "who_starts"))
        yield from (display["white_plural"], display["yellow_plural"])
        yield from (room["name"] for room in display["rooms"])
        yield from (scene.words for scene in case.display.ending)
        for suspect in case.display.characters:
            yield from filter(None, (suspect.reason, suspect.amends))
        for row in ("characters", "furniture", "white", "yellow"):
            yield from (look["name"] for look in display[row].values())
    for sheet in ("things", "furniture", "people", "pets"):
        drawings = re.findall('symbol id="(.*?)"', (PAGE / "art" / f"{sheet}.svg").read_text())
        yield from (name_of_drawing(it) for it in drawings if it != "blank")
    for shelf in read("emoji.json").values():
        yield from (entry.partition(" ")[2] for entry in shelf.split(", "))


@each_translation
def test_a_translation_has_every_line_and_no_other(language):
    assert page_entries(language).keys() == page_entries("en").keys()


@each_translation
def test_a_translation_has_the_gaps_of_the_english(language):
    english = page_entries("en")
    for key, entry in page_entries(language).items():
        # The engine's reason is for programmers, and in English.
        wanted = set() if key == "server.illegal" else gaps_of(english[key])
        assert gaps_of(entry) == wanted, key


@each_translation
def test_a_translation_has_the_words_of_the_built_in_cases_and_no_other(language):
    words = read(language, "cases.json")
    english = {it if it in words else it[0].upper() + it[1:] for it in english_words()}
    assert words.keys() == english
    assert all(gaps_of(it) == gaps_of(own) for own, it in words.items())


@each_language
def test_an_entry_always_has_a_form_to_choose(language):
    for key, entry in page_entries(language).items():
        if isinstance(entry, dict) and entry.keys() != {"shown", "said"}:
            assert "other" in entry, key
            assert all(FORM.fullmatch(form) for form in entry.keys() - {"by"}), key
            assert entry.get("by", "count") in gaps_of(entry) | {"count"}, key


@each_language
def test_a_spoken_phrase_has_at_most_one_gap_and_we_know_what_it_may_hold(language):
    ranges, entries = read("spoken.json")["gaps"], page_catalogue(language)
    for key in spoken_keys():
        entry = entries[key]
        for sentence in (
            [entry["said"]] if isinstance(entry, dict) and "said" in entry else sentences_of(entry)
        ):
            assert gaps_of(sentence) <= ranges.keys(), key
            for phrase in re.split(r"\||[.!?…:] ", sentence):
                assert len(GAP.findall(phrase)) <= 1, key


def test_the_page_says_aloud_only_what_is_listed_as_spoken():
    source = page_source()
    uttered = set(re.findall(r'utter\(\s*"([\w.-]+)"', source))
    assert len(uttered) > 20
    assert uttered <= set(spoken_keys())
    assert set(re.findall(r'say\(\s*"([\w.-]+)"', source)) <= page_entries("en").keys()


@needs_node
@each_language
def test_every_line_with_every_built_in_thing_has_no_missing_form(language):
    rules, lines = read(language, "language.json"), walk(language)["lines"]
    faults = [r"[{}|]", "undefined", r"\[object", r"\((m|f|pl)\b", "  ", r"(?i:\bthe the\b)"]
    faults += [rf"(?<!\w){word} {start}" for word, start, _ in rules["contractions"]]
    unelided = rules.get("elision", {}).get("words", [])
    faults += [rf"(?i:(?<![\w-]){word} (?!ou |onz)[aeiouâéèêî])" for word in unelided]
    fault = re.compile("|".join(faults))
    assert {line["key"] for line in lines} >= page_entries("en").keys()
    # That one shows how to write a gender.
    lines = [line for line in lines if line["key"] != "maker.forms-about"]
    assert [it for it in lines if fault.search(" ".join([it["text"], *it["phrases"]]))] == []
    spoken = set(spoken_keys())
    assert all(line["phrases"] for line in lines if line["key"] in spoken)


@needs_node
@pytest.mark.parametrize(
    ("language", "expression", "expected"),
    [
        (
            "en",
            """["Mr. Fluffy", "sandwich", "Tom's hat", "a sock", "7:15", "T. rex"]
                .map((name) => noun(name).phrase)""",
            ["Mr. Fluffy", "the sandwich", "Tom's hat", "a sock", "7:15", "the T. rex"],
        ),
        (
            "en",
            """["sandwich", "berry", "toy", "potato"].map((it) => language.grammar.plural(it))""",
            ["sandwiches", "berries", "toys", "potatoes"],
        ),
        (
            "es",
            """[noun("piano"), noun("mochila roja"), person("Elena"), noun("1:30"), noun("7:00")]
                .map((piece) => language.say("page.lift", { piece }).slice(13))""",
            ["del piano", "de la mochila roja", "de Elena", "de la una y media", "de las 7"],
        ),
        (
            "es",
            """["lápiz", "camión", "color", "sitio secreto"]
                .map((it) => language.grammar.plural(it))""",
            ["lápices", "camiones", "colores", "sitios secretos"],
        ),
        (
            "fr",
            """["time", "toy", "armoire", "gâteau"]
                .map((it) => language.utter("word.which", { kind: noun(it) }).phrases[0])""",
            ["Quelle heure?", "Quel jouet?", "Quelle armoire?", "Quel gâteau?"],
        ),
        (
            "fr",
            """["Colonel Mustard", "Miss Scarlet", "Emma"]
                .map((it) => language.say("casebook.title-of", { name: person(it) }))""",
            ["L'album du colonel Moutarde", "L'album de Mademoiselle Rose", "L'album d'Emma"],
        ),
    ],
)
def test_things_get_their_articles_plurals_and_contractions(language, expression, expected):
    assert run(language, expression) == expected


@needs_node
def test_french_elides_before_a_vowel_or_a_silent_h_and_nowhere_else():
    wanted = [
        *("l'âne", "l'île", "l'œuf", "l'avion", "l'hôpital", "l'huître", "l'hélicoptère"),
        *("le hochet", "le hamburger", "la hache", "le hot-dog", "le héros", "le yaourt"),
        *("le ouistiti", "les hiboux", "les oranges"),
    ]
    names = [re.sub("^(l'|les? |la )", "", it) for it in wanted]
    assert run("fr", f"{json.dumps(names)}.map((it) => noun(it).phrase)") == wanted

    owners = ["d'Ève", "d'Àngel", "d'ève", "d'Hugo", "d'Hélène", "d'Yves", "de Yann", "de Harry"]
    names = json.dumps([re.sub("^(d'|de )", "", it) for it in owners])
    titles = run(
        "fr", f'{names}.map((it) => language.say("casebook.title-of", {{ name: person(it) }}))'
    )
    assert titles == [f"L'album {it}" for it in owners]


@needs_node
def test_an_elided_french_name_keeps_its_gender():
    asked = """["âne", "île", "avion", "hache"]
        .map((it) => language.say("word.which", { kind: noun(it) }))"""
    assert [it.split()[0] for it in run("fr", asked)] == ["Quel", "Quelle", "Quel", "Quelle"]


@needs_node
def test_french_guesses_where_to_elide_as_every_built_in_name_does():
    given = [re.sub(r" \(.*", "", it) for it in read("fr", "cases.json").values()]
    nouns = {it[2:].lstrip(): it[1] == "'" for it in given if re.match("(l'|le |la )[^A-Z]", it)}
    guessed = run("fr", f"{json.dumps(list(nouns))}.map((it) => language.grammar.guess(it).phrase)")
    assert len(nouns) > 150
    assert {name: it[1] == "'" for name, it in zip(nouns, guessed, strict=True)} == nouns


@needs_node
def test_a_typed_name_is_shown_and_the_characters_is_said():
    player = '{ name: "Jo", phrase: "Jo", traits: [], aloud: person("Colonel Mustard") }'
    assert run("es", f'language.utter("guide.turn", {{ name: {player} }})') == {
        "text": "Le toca a Jo.",
        "phrases": ["Le toca al coronel Mostaza."],
    }


@needs_node
def test_a_cases_own_translations_come_first_and_its_answer_takes_each_things_article():
    answer = "{who} hid the {white} in the {yellow}!"
    own = {answer: "¡{who} metió el {white} en el {yellow}!", "map": "el mapa", "hat": "la gorra"}
    parts = '[person("Cat"), noun("map"), noun("hat")]'
    told = f"words.answer({json.dumps({'answer': answer})}, {parts}).text"
    assert run("es", told, translations={"es": own}) == "¡El gato metió el mapa en la gorra!"
    assert run("en", told, translations={"es": own}) == "Cat hid the map in the hat!"
