"""Adapt C and C++ that was written for the old judges, which ran on Windows.

A source is first compiled as it is. It is adapted only where the compiler's errors, or the
compiled program, show the need. Lines keep their numbers.
"""

import re
from dataclasses import dataclass, replace

from gamelib.interface import gettext, listed, ngettext

WINDOWS_FORMAT = re.compile(r"(%[-+ #0-9*.]*)I64(?=[diouxX])")

# Outside comments and quotation marks, a name that is not plainly the library's: not a header,
# not `std::size`, and not the method in `v.size()`.
_TOKEN = re.compile(
    r"""
      //[^\n]* | /\*.*?\*/ | \#[ \t]*include[^\n]* | R"(?P<tag>\w*)\(.*?\)(?P=tag)"
    | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' | (?P<lone_quote>["'])
    | \d[\w']* | std\s*::\s*\w+ | (?:\.|->)\s*\w+\s*\( | (?P<name>\w+)
    """,
    re.VERBOSE | re.DOTALL,
)
# How GCC and Clang say that a name is both the program's and the library's.
_CLASH = re.compile(
    r"reference to '(\w+)' is ambiguous"
    r"|redefinition of '(\w+)' as different kind"
    r"|(\w+)(?: \[[^']*\]|\([^']*\))?' redeclared as different kind"
)
_SUFFIX = "_renamed"


@dataclass(frozen=True)
class Adaptations:
    """What must change for a source to compile here, and to mean what it meant."""

    int64: bool = False
    formats: bool = False
    gets: bool = False
    void_main: bool = False
    renamed: frozenset[str] = frozenset()

    def extended_for(self, source: str, errors: str) -> "Adaptations":
        """Add whatever may cure the compiler's `errors`."""
        clashes = {"".join(groups) for groups in _CLASH.findall(errors)}
        names = {token["name"] for token in _TOKEN.finditer(source)}
        undeclared = r"'{0}' was not declared|(undeclared \w+|declaration of function) '{0}'"
        return replace(
            self,
            int64=self.int64 or bool(names & {"__int64", "_int64"} and "_int64" in errors),
            gets=self.gets or bool(re.search(undeclared.format("gets"), errors)),
            void_main=self.void_main or "main' must return 'int'" in errors,
            renamed=self.renamed | (clashes & names),
        )

    def renaming_failed(self, errors: str) -> bool:
        """Return whether a new name clashes too, so that the clash is within the program."""
        return any("".join(groups).endswith(_SUFFIX) for groups in _CLASH.findall(errors))

    def apply(self, source: str) -> str:
        """Return the source to compile, with the `options`."""
        if self.formats:
            source = WINDOWS_FORMAT.sub(r"\1ll", source)
        if self.void_main:
            source = re.sub(r"\bvoid(?=\s+main\b)", "int", source)
        return _TOKEN.sub(
            lambda token: token[0] + _SUFFIX * (token["name"] in self.renamed), source
        )

    def options(self) -> list[str]:
        """Return the compiler's options."""
        int64 = ["-D__int64=long long", "-D_int64=long long"] if self.int64 else []
        return int64 + (["-include", "course_gets.h"] if self.gets else [])

    def notes(self) -> list[str]:
        """Say why a modern judge would not take the source as it is."""
        names = [f"`{name}`" for name in sorted(self.renamed)]
        notes = {
            gettext(
                "A modern Linux judge would reject `__int64`, a type that exists only on Windows. "
                "Here it was read as `long long`. Write that instead."
            ): self.int64,
            gettext(
                "A modern Linux judge would probably reject `%I64d`, because its scanf and printf "
                "then handle only 32 bits. Here `%I64` was read as `%ll`. Write `%lld` instead."
            ): self.formats,
            gettext(
                "A modern Linux judge would reject `gets`, which is no longer in the library. "
                "Here it was supplied. Use `fgets` or `getline` instead."
            ): self.gets,
            gettext(
                "A modern Linux judge would reject `void main`. Here it was read as `int main`. "
                "Write that instead."
            ): self.void_main,
            ngettext(
                "A modern Linux judge would reject your name {names}, because the standard library "
                "uses it too. Here it was given the ending `{suffix}`. Choose another name.",
                "A modern Linux judge would reject your names {names}, because the standard "
                "library uses them too. Here they were given the ending `{suffix}`. "
                "Choose other names.",
                len(names),
            ).format(names=listed(names), suffix=_SUFFIX): bool(names),
        }
        return [note for note, applies in notes.items() if applies]


def has_lone_quote(source: str) -> bool:
    """Return whether a line ends inside quotation marks."""
    return any(token["lone_quote"] for token in _TOKEN.finditer(source))
