"""From a bot's name, such as `master` or `./mine.py:Search(depth=3)`, to what builds it."""

import ast
import inspect
import pkgutil
import re
import sys
import traceback
from collections.abc import Callable
from functools import partial
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from itertools import dropwhile
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any

from cluejr.bots import BUILT_IN, Bot
from cluejr.text import say

BotClass = Callable[..., Bot]


def find_bot(bot: str | BotClass) -> BotClass:
    """What builds a bot, as `Class(seed=...)`. Raises `ValueError`."""
    if not isinstance(bot, str):
        return _checked(bot, bot)
    name, brackets = _split(bot)
    found = _checked(_find(name, bot), bot)
    if not brackets:
        return found
    parameters = _read_parameters(brackets, bot)
    try:
        inspect.signature(found).bind(seed=0, **parameters)
    except TypeError as error:
        raise ValueError(say("lab.wrong_parameters", name=repr(bot), cause=error)) from None
    return partial(found, **parameters)


def name_of(bot: str | BotClass) -> str:
    if isinstance(bot, partial):
        parameters = ", ".join(f"{key}={value!r}" for key, value in bot.keywords.items())
        return f"{name_of(bot.func)}({parameters})"
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def short_name(bot: str) -> str:
    """A name that fits a seat: the class alone."""
    return _split(bot)[0].rpartition(":")[2].strip()[:20]


def _split(bot: str) -> tuple[str, str]:
    """The name, and its parameters in their brackets. A file's own name may have brackets."""
    name = re.match(r"[^:=]*\.py:[^(]*|[^(]*", bot)
    assert name
    return name[0].strip(), bot[name.end() :]


def _find(name: str, bot: str) -> object:
    if name in BUILT_IN:
        return BUILT_IN[name]
    if ":" not in name:
        raise ValueError(say("lab.no_such_bot", name=repr(bot), levels=", ".join(BUILT_IN)))
    module, _, attribute = name.rpartition(":")
    try:
        if module.endswith(".py"):
            return attrgetter(attribute)(_import_file(Path(module).expanduser().resolve()))
        return pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
        key = "lab.bot_raised" if (place := _place_of(error)) else "lab.cannot_load_bot"
        raise ValueError(say(key, name=repr(bot), place=place, cause=cause)) from error


def _import_file(path: Path) -> ModuleType:
    """Named by its whole path, so that `old/search.py` can play `new/search.py`."""
    name = str(path.with_suffix(""))
    if name not in sys.modules:
        loader = SourceFileLoader(name, str(path))
        spec = spec_from_file_location(name, path, loader=loader)
        assert spec
        if str(path.parent) not in sys.path:
            sys.path.append(str(path.parent))  # it may import the files beside it
        sys.modules[name] = module_from_spec(spec)
        try:
            loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _place_of(error: BaseException) -> str:
    """Where the bot's module failed, and then where the error was raised, if that is elsewhere."""
    frames = traceback.extract_tb(error.__traceback__)
    inside = dropwhile(lambda frame: frame.name != "<module>", frames)
    places = [(f.filename, f.lineno) for f in inside if not f.filename.startswith("<")]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    ends = dict.fromkeys(places[:1] + places[-1:])
    return "; ".join(say("lab.place", file=file, line=line) for file, line in ends)


def _checked(found: object, bot: object) -> BotClass:
    if not callable(found) or (isinstance(found, type) and not hasattr(found, "choose")):
        raise ValueError(say("lab.not_a_bot", name=repr(bot)))
    return found


def _read_parameters(brackets: str, bot: str) -> dict[str, Any]:
    """Keywords and literals only: nothing in a name is run."""
    try:
        match ast.parse("bot" + brackets, mode="eval").body:
            case ast.Call(ast.Name(), [], keywords):
                parameters = {k.arg: ast.literal_eval(k.value) for k in keywords if k.arg}
                if len(parameters) == len(keywords) and "seed" not in parameters:
                    return parameters
    except (SyntaxError, ValueError, TypeError):
        pass
    raise ValueError(say("lab.bad_parameters", name=repr(bot)))
