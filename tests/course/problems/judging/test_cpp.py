"""C and C++: the old judges' dialect, a Mac's compiler, and compilers that don't work."""

import os
import shutil
import subprocess
import sys

import pytest

from course import judge
from course.problems.errors import ProblemError

pytestmark = pytest.mark.skipif(
    not (shutil.which("g++") or shutil.which("clang++") or os.environ.get("CI")),
    reason="no C++ compiler",
)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="tests Linux's libraries")

MULTIPLY = """#include <cstdio>
int main() {
    long long n = -1;
    while (scanf("%lld", &n) == 1) {
        while (n > 18) n = (n + 17) / 18;
        puts(n <= 9 ? "Stan wins." : "Ollie wins.");
    }
}
"""


@pytest.fixture
def set_compiler(tmp_path, monkeypatch):
    """Put a shell script first on PATH, as g++."""

    def set_compiler(script):
        (tmp_path / "g++").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "g++").chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    return set_compiler


@pytest.fixture
def mac(set_compiler):
    """On a Mac, g++ is Clang with libc++."""
    command = "clang++ -stdlib=libc++"
    works = subprocess.run(
        f"echo '#include <vector>' | {command} -xc++ -fsyntax-only -", shell=True
    )
    if works.returncode and not os.environ.get("CI"):
        pytest.skip("needs clang and libc++")
    set_compiler(f'exec {command} "$@"')


@pytest.fixture(params=["g++", "mac"])
def each_compiler(request):
    if request.param == "mac":
        request.getfixturevalue("mac")


def test_a_missing_compiler_is_explained(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ProblemError, match=r"g\+\+ or clang\+\+ on PATH"):
        judge("hdu1517", MULTIPLY)


def test_cpp_is_accepted_from_a_file(tmp_path):
    path = tmp_path / "-乘法 1.cpp"
    path.write_text("// 乘法\n" + MULTIPLY, encoding="gbk")
    assert judge("poj2505", path)


def test_cpp_that_overflows_32_bits_is_rejected():
    source = """#include <algorithm>
    #include <iostream>
    bool wins(int a, int b) { return b % a == 0 || b > int(2u * a) || !wins(b - a, a); }
    int main() {
        for (int a, b; std::cin >> a >> b && a;)
            std::cout << (wins(std::min(a, b), std::max(a, b)) ? "Stan wins\\n" : "Ollie wins\\n");
    }"""
    verdict = judge("hdu1525", source)
    assert verdict.status == "wrong answer"
    assert min(map(int, verdict.input.split()[:2])) >= 2**30
    assert judge("hdu1525", source.replace("int(2u * a)", "2LL * a"))


def test_cpp_meets_the_full_limits():
    source = """#include <cstdio>
    #include <vector>
    int main() {
        int t, n;
        std::vector<unsigned> heaps(100005);
        for (scanf("%d", &t); t--;) {
            unsigned total = 0;
            scanf("%d", &n);
            for (int i = 0; i < n; i++) {
                unsigned &x = heaps.at(i);
                scanf("%u", &x);
                total ^= x % 4 == 0 ? x - 1 : x % 4 == 3 ? x + 1 : x;
            }
            puts(total ? "Alice" : "Bob");
        }
    }"""
    verdict = judge("hdu3032", source)
    assert verdict.status == "runtime error" and verdict.input.startswith("1\n1000000\n")


def test_a_cpp_compile_error_shows_the_message_but_no_path():
    verdict = judge("hdu1517", MULTIPLY.replace("puts", "putz"))
    assert verdict.status == "compile error"
    assert "solution.cpp:6" in repr(verdict) and "course-judge" not in repr(verdict)


def cards(top="", read='scanf("%d", &n) == 1', wins="n % 3"):
    """Return a solution to hdu1847."""
    return f"""#include <cstdio>
{top}
int main() {{
    for (int n; {read};) puts({wins} ? "Kiki" : "Cici");
}}"""


STD = "#include <algorithm>\n#include <string>\nusing namespace std;\n"
OLD_DIALECT = {
    "`__int64`": cards("unsigned __int64 three = 3;", wins="n % three"),
    "`gets`": cards("#include <cstdlib>\nchar b[9];", "gets(b) && (n = atoi(b))"),
    "`void main`": cards().replace("int main", "void main"),
    "`move`": cards(STD + "int move[] = {0, 1, 2};", wins="move[std::move(n) % 3]"),
    "`next`": cards(
        STD + "struct E { int next; } e = {3}; int next = 0;", wins="n % e.next + next"
    ),
    "`size`": cards(STD + 'auto size = string("one").size();', wins="n % size"),
    "`y1`": cards("#include <cmath>\nint y1 = 3;", wins="n % y1"),
    "C++14": cards(
        STD + "struct S { auto size() { return 3; } } s; int size;", wins="n % s.size() + size"
    ),
    "C++98": cards(STD + "int three = 3;", wins="n % make_pair<int, int>(three, 0).first"),
}


@on_linux
@pytest.mark.parametrize("cause", OLD_DIALECT)
def test_the_old_dialect_is_accepted_with_a_warning(cause, each_compiler):
    verdict = judge("hdu1847", OLD_DIALECT[cause])
    assert verdict, verdict
    (note,) = verdict.notes
    assert cause in note and "reject" in note


@on_linux
def test_the_old_dialect_is_judged_on_its_merits(each_compiler):
    source = MULTIPLY.replace("long long", "__int64").replace("%lld", "%I64d")
    verdict = judge("hdu1517", source)
    assert verdict and "`__int64`" in repr(verdict) and "`%I64d`" in repr(verdict)
    verdict = judge("hdu1517", source.replace("n <= 9", "n < 9"))
    assert (verdict.status, verdict.input) == ("wrong answer", "9\n")
    verdict = judge("hdu1517", source.replace("puts", "putz"))
    assert verdict.status == "compile error"
    assert "putz" in verdict.error and "int64" not in verdict.error


@on_linux
def test_a_windows_format_in_a_header_is_pointed_out(tmp_path):
    (tmp_path / "mine.h").write_text('#define FORMAT "%I64d"\n')
    (tmp_path / "a.cpp").write_text('#include "mine.h"\n' + MULTIPLY.replace('"%lld"', "FORMAT"))
    note = judge("hdu1517", tmp_path / "a.cpp").notes[-1]
    assert "A header" in note


def test_portable_code_gets_no_warning():
    top = """// not __int64, gets or %I64d
        #ifdef _WIN32
        #define FORMAT "%I64d"
        #else
        #define FORMAT "%lld"
        typedef long long __int64;
        #endif
    """
    verdict = judge("hdu1517", top + MULTIPLY.replace('"%lld"', "FORMAT"))
    assert verdict and verdict.notes == ()


@on_linux
def test_a_clash_within_the_program_is_its_own_error(each_compiler):
    verdict = judge("hdu1847", cards("int win; bool win(int n) { return n % 3; }"))
    assert verdict.status == "compile error" and "renamed" not in repr(verdict)


@pytest.mark.parametrize(
    ("top", "judged_as"),
    [
        ("#include <stdlib.h>\nint new; void f(void) { int *p = malloc(4); }", None),
        ("#include <iostream>", "C++17"),
    ],
)
def test_a_c_file_is_judged(top, judged_as, tmp_path):
    (tmp_path / "cards.c").write_text(cards(top).replace("cstdio", "stdio.h"))
    verdict = judge("hdu1847", "cards.c")
    assert verdict, verdict
    assert [judged_as in note for note in verdict.notes] == ([True] if judged_as else [])


@on_linux
def test_a_mac_is_given_gccs_header(mac, tmp_path):
    source = cards("#include <bits/stdc++.h>\nusing namespace std;", wins="__gcd(n, 3) == 1")
    (tmp_path / "a.cpp").write_text(source)
    alone = subprocess.run(["g++", "-fsyntax-only", "a.cpp"], capture_output=True, text=True)
    assert "'bits/stdc++.h' file not found" in alone.stderr
    verdict = judge("hdu1847", source)
    assert verdict and verdict.notes == ()


def test_a_deep_recursion_has_room_but_an_endless_one_crashes():
    top = "int depth(int n) { volatile char a[200] = {1}; return n ? depth(n - 1) + a[0] : 0; }"
    assert judge("hdu1847", cards(top, wins="(n < 1000 ? n : depth(n * n)) % 3"))
    assert judge("hdu1847", cards(top, wins="depth(-n)")).status == "runtime error"


@on_linux
def test_a_line_break_that_a_plain_string_put_inside_quotes_is_explained(each_compiler):
    verdict = judge("hdu1847", cards(read='scanf("%d\n", &n) == 1'))
    assert verdict.status == "compile error" and 'r"""' in repr(verdict)
    assert 'r"""' not in repr(judge("hdu1847", cards("int big = 1'000; // don't", wins="m")))


def test_a_starter_is_not_attempted_but_dots_that_compile_are_code():
    assert judge("hdu1847", cards("...")).status == "not attempted"
    assert judge("hdu1847", cards("void debug(int,\n...\n) {}", wins="n")).status == "wrong answer"


@on_linux
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo No developer tools were found >&2; exit 1", "No developer tools"),
        ("kill -KILL $$", "code -9"),
        ("echo g++: fatal error: Killed signal terminated program cc1plus >&2; exit 1", "Killed"),
        ("echo error writing to a.s: No space left on device >&2; exit 1", "Free some disk"),
        (
            r"printf '#!/bin/sh\necho no GLIBCXX >&2; exit 1' >solution; chmod +x solution",
            "GLIBCXX",
        ),
    ],
)
def test_a_broken_compiler_is_not_the_solutions_fault(
    script, cause, set_compiler, course, tmp_path
):
    set_compiler(script)
    (tmp_path / "cards.cpp").write_text(cards())
    code, out, err = course("judge", "hdu1847", "cards.cpp")
    assert (code, out) == (2, "") and cause in err and "not judged" in err
