"""Patterns in the rule's own names.

Families keep some words and letters for themselves. So any name but a known safe letter is fitted
under a stand-in. It is put back afterwards, and what the family called by that name is renamed.
"""

import keyword
import re
from dataclasses import replace

from .code.toolbox import TOOLS
from .family import Pattern

SAFE_LETTERS = frozenset("abcdehilmnpsuvwzABCEFHIKLMQRSTUVWXYZ")

_CPP_WORDS = """alignas alignof and_eq asm auto bitand bitor bool case catch char char8_t char16_t
char32_t co_await co_return co_yield compl concept const const_cast consteval constexpr constinit
decltype default delete do double dynamic_cast enum errno explicit export extern false float friend
goto i386 inline int linux long mutable namespace new noexcept not_eq nullptr operator or_eq private
protected public register reinterpret_cast requires short signed sizeof static static_assert
static_cast std stderr stdin stdout struct switch template this thread_local throw true typedef
typeid typename typeof union unix unsigned using virtual void volatile wchar_t xor xor_eq"""
_CALLED = """abs absolute append bisect_left bisect_right bit_count bit_length div f floor_div
floor_mod g gcd isqrt len max min mod outcome"""
_TAKEN = frozenset([*keyword.kwlist, *_CPP_WORDS.split(), *_CALLED.split(), *TOOLS])


def is_usable(name: str) -> bool:
    """Whether a name can be a parameter in both Python and C++, and be read in a formula."""
    is_word = re.fullmatch(r"(?!given_|part\d|.*Int)[a-z](_?[A-Za-z0-9])*", name)
    return name in SAFE_LETTERS or (bool(is_word) and name not in _TAKEN)


def stand_ins(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name if name in SAFE_LETTERS else f"Axis{i}" for i, name in enumerate(names))


def in_own_names(pattern: Pattern, names: tuple[str, ...], others: tuple[str, ...]) -> Pattern:
    """Rewrite a pattern that was fitted under `stand_ins(names)`. `others` must stay free too."""
    own = [name for name in (*names, *others) if name not in SAFE_LETTERS]
    spare = (letter for letter in "zwsuvpmhdc" if letter not in (*names, *others))
    in_text = {name: next(spare) for name in own if len(name) == 1}
    in_text |= dict(zip(stand_ins(names), names, strict=True))
    in_code = {name: f"{name}_" for name in own} | in_text

    def code(source: str) -> str:
        return re.sub(r"\w+", lambda word: in_code.get(word[0], word[0]), source)

    def text(said: str) -> str:
        said = re.sub(r"(?<=\d)Axis", "·Axis", said)  # only one letter may touch its factor
        said = re.sub(r"[A-Za-z][\w']*", lambda w: in_text.get(w[0], w[0]), said, flags=re.ASCII)
        return re.sub(r"\b(\d+)·(?=[a-z]\b)", r"\1", said)

    if not own:
        return pattern
    layout = pattern.layout
    return replace(
        pattern,
        sentence=text(pattern.sentence),
        formula=tuple(map(text, pattern.formula)),
        body=code(pattern.body),
        helpers=tuple(map(code, pattern.helpers)),
        layout=replace(layout, key=code(layout.key), label=text(layout.label)),
    )
