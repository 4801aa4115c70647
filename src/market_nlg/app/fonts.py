"""Finding fonts for a chart's text. matplotlib's own has no Japanese or Chinese."""

from contextlib import AbstractContextManager, suppress
from functools import cache

from matplotlib import font_manager, rc_context

from market_nlg.errors import InputError

_CHINESE = ("Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei")
_JAPANESE = ("Noto Sans CJK JP", "Source Han Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo")


def lettering(text: str) -> AbstractContextManager[None]:
    """Settings under which all of a text can be drawn, and a `$` is no formula."""
    return rc_context({"font.family": families_for(text), "text.parse_math": False, "text.usetex": False})


def families_for(text: str) -> list[str]:
    families = ["DejaVu Sans"]
    missing = _lacks(font_manager.findfont(families[0]), set(text) - set("\n"))
    if not missing:
        return families
    # The two languages draw some shared characters differently.
    preferred = _JAPANESE + _CHINESE if any("\u3040" <= letter <= "\u30ff" for letter in text) else _CHINESE + _JAPANESE
    fonts = _installed()
    for name in [*(name for name in preferred if name in fonts), *fonts]:
        if missing and (left := _lacks(fonts[name], missing)) != missing:
            families, missing = [*families, name], left
    if letters := sorted(filter(str.isalpha, missing)):
        raise InputError(
            f"no font on this machine can draw {''.join(letters[:5])}; install one that can, "
            "such as Noto Sans CJK (on Debian and Ubuntu, the package fonts-noto-cjk)"
        )
    return families


def _lacks(file: str, characters: set[str]) -> set[str]:
    try:
        font = font_manager.get_font(file)
    except (OSError, RuntimeError):  # removed since matplotlib listed it
        return characters
    return {character for character in characters if not font.get_char_index(ord(character))}


@cache
def _installed() -> dict[str, str]:
    """A file for each family. matplotlib lists the fonts once for good, so it misses those installed later."""
    manager = font_manager.fontManager
    for file in sorted(set(font_manager.findSystemFonts()) - {font.fname for font in manager.ttflist}):
        with suppress(OSError, RuntimeError, ValueError):
            manager.addfont(file)
    # A last-resort font has a box for every character.
    return {font.name: font.fname for font in manager.ttflist if "lastresort" not in font.name.lower().replace(" ", "")}
