"""The `course` command. Each command imports what it needs, so that the quick ones stay quick."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from gamelib.interface import N_, gettext

from . import languages, locale
from .errors import UsageError, cause_of
from .learner import folder, preferences

# What argparse says to our users. Marking its words here puts them in our catalogues.
_ARGPARSE_MESSAGES = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("unrecognized arguments: %s"),
    N_("ignored explicit argument %r"),
    N_("the following arguments are required: %s"),
    N_("expected one argument"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
)
# JupyterLab's options that take no value. The word after one of these is an argument of `course`.
_LAB_SWITCHES = {"--no-browser", "--allow-root", "--debug", "--custom-css", "--autoreload", "-y"}


class _CommandParser(argparse.ArgumentParser):
    """Reports bad usage as one line, like every other mistake."""

    def error(self, message: str) -> NoReturn:
        raise UsageError(
            gettext("{mistake}. See `{command} --help`.").format(mistake=message, command=self.prog)
        )


def _path(word: str) -> str:
    """An unset shell variable must not come to mean the current directory."""
    if not word.strip():
        raise argparse.ArgumentTypeError(gettext("the name is empty"))
    return word


def _language_option() -> _CommandParser:
    """The option that every command takes."""

    def code(word: str) -> str:
        try:
            return languages.code_of(word)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error).rstrip(".。")) from None

    parser = _CommandParser(prog="course", add_help=False, allow_abbrev=False)
    parser.add_argument(
        "--lang",
        type=code,
        metavar="{" + ",".join(languages.NAMES) + "}",
        help=gettext("English or Chinese (中文); `start` remembers it for the folder"),
    )
    return parser


def _start(args: argparse.Namespace) -> int:
    from .lab import launch
    from .learner import workspace

    if args.no_launch and args.lab:
        message = gettext("--no-launch only copies, so {option} would do nothing.")
        raise UsageError(message.format(option=args.lab[0]))
    learners = folder.choose(args.dir)
    news = workspace.update(learners, args.handouts)
    if args.lang:
        preferences.remember_language(learners, args.lang)
    print("\n".join(news) or gettext("Your lessons are in {folder}").format(folder=learners))
    return 0 if args.no_launch else launch.lessons(learners, args.lab)


def _present(args: argparse.Namespace) -> int:
    from .lab import slides

    return slides.present(args.lesson, folder.choose(args.dir), args.lab)


def _list(args: argparse.Namespace) -> int:
    from .syllabus import contents

    print(contents())
    return 0


def _solve(args: argparse.Namespace) -> int:
    from .problems import commands

    return commands.solve(args.id, args.file)


def _judge(args: argparse.Namespace) -> int:
    from .problems import commands

    return commands.judge(args.id, args.solution)


def _progress(args: argparse.Namespace) -> int:
    from .exercises.catalogue import ids
    from .learner import report
    from .syllabus import LESSONS

    exercises = ids()
    lessons = [
        report.LessonTasks(
            lesson.number, lesson.title, exercises.get(lesson.number, []), lesson.problems
        )
        for lesson in LESSONS
    ]
    return report.show(args.dirs, lessons, args.csv, args.output)


def _reset(args: argparse.Namespace) -> int:
    from . import syllabus
    from .learner import workspace

    original, learners = syllabus.find(args.lesson), folder.choose(args.dir)
    if not folder.is_learners(learners):
        message = gettext("{folder} is not a learner's folder. Name yours with --dir.")
        raise UsageError(message.format(folder=learners))
    print(workspace.reset(learners, original))
    print(gettext("If it is open in JupyterLab, choose File > Reload Notebook from Disk."))
    return 0


def _doctor(args: argparse.Namespace) -> int:
    from .doctor import checks

    return checks.run(language=languages.current())


def _export(args: argparse.Namespace) -> int:
    from .export.site import export

    print(gettext("Open {path}").format(path=export(args.dir, args.live)))
    return 0


def _parser() -> _CommandParser:
    folder_help = gettext(
        "the learner's folder (default: the one you are in, else ~/sprague-grundy-lessons)"
    )
    problem_help = gettext("a problem, such as hdu1847")
    lab_note = gettext("Other options go to JupyterLab, for example --no-browser or --port=8890.")

    parser = _CommandParser(
        prog="course",
        description=gettext("The Sprague-Grundy course."),
        allow_abbrev=False,
        parents=[_language_option()],
    )
    parser.add_argument("--version", action="store_true", help=gettext("show the version"))
    commands = parser.add_subparsers(metavar="COMMAND")

    def add(run: Callable[[argparse.Namespace], int], does: str, note: str = "") -> _CommandParser:
        name = run.__name__.lstrip("_")
        sub = commands.add_parser(
            name,
            help=does,
            description=does,
            epilog=note,
            allow_abbrev=False,
            parents=[_language_option()],
        )
        sub.set_defaults(run=run)
        return sub

    sub = add(
        _start, gettext("copy the lessons to your folder and open them in JupyterLab"), lab_note
    )
    sub.add_argument("dir", metavar="DIR", nargs="?", type=_path, help=folder_help)
    sub.add_argument("--no-launch", action="store_true", help=gettext("only copy"))
    sub.add_argument(
        "--with",
        dest="handouts",
        metavar="HANDOUT",
        action="append",
        default=[],
        type=_path,
        help=gettext("also copy the notebooks and files of this folder, such as homework"),
    )

    add(_list, gettext("show the lessons and the problems that each teaches"))

    sub = add(_solve, gettext("answer a contest problem's input"))
    sub.add_argument("id", metavar="ID", help=problem_help)
    sub.add_argument(
        "file", metavar="FILE", nargs="?", help=gettext("the input (default: standard input)")
    )

    sub = add(_judge, gettext("test your solution to a contest problem"))
    sub.add_argument(
        "id",
        metavar="ID|DIR",
        help=gettext(
            "a problem, such as hdu1847, or a folder of tests, such as 1.in with 1.out or 1.ans"
        ),
    )
    sub.add_argument("solution", metavar="SOLUTION", help=gettext("a .py, .cpp or .c file"))

    sub = add(_present, gettext("open a lesson as slides, with its widgets live"), lab_note)
    sub.add_argument(
        "lesson",
        metavar="LESSON",
        help=gettext("a number such as 3, a name such as nim or playground, or a notebook's path"),
    )
    sub.add_argument("--dir", type=_path, help=folder_help)

    sub = add(_progress, gettext("show what one learner, or a class, has passed"))
    sub.add_argument(
        "dirs",
        metavar="DIR",
        nargs="*",
        type=_path,
        help=gettext("learners' folders or progress files, or a folder that holds them"),
    )
    sub.add_argument("--csv", action="store_true", help=gettext("write CSV for a spreadsheet"))
    sub.add_argument(
        "--output", metavar="FILE", type=_path, help=gettext("write CSV to this new file")
    )

    sub = add(_reset, gettext("restore a lesson as shipped, keeping a backup of yours"))
    sub.add_argument(
        "lesson",
        metavar="LESSON",
        help=gettext("a number such as 3, or a name such as nim or playground"),
    )
    sub.add_argument("--dir", type=_path, help=folder_help)

    add(_doctor, gettext("check the install, and say how to mend it"))

    sub = add(_export, gettext("write the lessons as a static web site"))
    sub.add_argument("dir", metavar="DIR", type=_path, help=gettext("the folder for the site"))
    sub.add_argument(
        "--live",
        action="store_true",
        help=gettext("also let visitors run the lessons in their browser, in either language"),
    )
    return parser


def _split_off_lab_options(words: list[str]) -> tuple[list[str], list[str]]:
    """Separate our arguments from JupyterLab's, keeping `--port 8890` together.

    >>> _split_off_lab_options(["start", "--port", "8890", "--no-browser", "mine"])
    (['start', 'mine'], ['--port', '8890', '--no-browser'])
    """
    if words[:1] not in (["start"], ["present"]):
        return words, []
    ours: list[str] = []
    theirs: list[str] = []
    awaits_value = False
    for word in words:
        name = word.partition("=")[0]
        if word.startswith("-") and name not in ("--no-launch", "--dir", "--with", "-h", "--help"):
            theirs.append(word)
            awaits_value = name == word and word not in _LAB_SWITCHES
        else:
            (theirs if awaits_value and not word.startswith("-") else ours).append(word)
            awaits_value = False
    return ours, theirs


def _with_whole_id(words: list[str]) -> list[str]:
    """People type a problem's id as the judges print it, without quotes.

    >>> _with_whole_id(["solve", "HDU", "1847", "input.txt"])
    ['solve', 'HDU 1847', 'input.txt']
    """
    match words:
        case ["solve" | "judge" as name, site, number, *rest] if (
            site.isalpha() and number.isdecimal()
        ):
            return [name, f"{site} {number}", *rest]
    return words


def _run(words: list[str]) -> int:
    option, words = _language_option().parse_known_args(words)
    here = folder.choose(None)
    languages.language(option.lang or preferences.language_of(here) or languages.ENGLISH)
    ours, theirs = _split_off_lab_options(_with_whole_id(words))
    with locale.for_standard_gettext(languages.current()):
        parser = _parser()
        args = parser.parse_args(ours, argparse.Namespace(lab=theirs))
        usage = parser.format_help()
    args.lang = option.lang
    if args.version:
        from importlib.metadata import version

        print(version("sprague-grundy-course"))
        return 0
    if "run" not in args:
        sys.stderr.write(usage)
        return 2
    named = folder.choose(args.dir) if args.run in (_start, _present, _reset) else here
    if named != here and not args.lang:
        languages.language(preferences.language_of(named) or languages.ENGLISH)
    status = args.run(args)
    sys.stdout.flush()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.errors == "strict":
            stream.reconfigure(errors="replace")  # not every terminal can show Chinese
    with languages.speaking(languages.current()):  # a command may change the language
        return _run_safely(list(sys.argv[1:] if argv is None else argv))


def _run_safely(words: list[str]) -> int:
    """Run a command, and turn each expected failure into a line and an exit status."""
    try:
        return _run(words)
    except BrokenPipeError:  # as in `course list | head -1`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (UsageError, OSError) as error:
        print(f"course: {cause_of(error)}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2
