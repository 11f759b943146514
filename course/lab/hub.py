"""What JupyterHub starts for each student: `python -m course.lab.hub`.

It runs as the student, so the lessons that it copies are theirs. `--lang zh` gives the language
of students who have not chosen one. Any other option goes to the student's server.
"""

import argparse
import sys

from gamelib.interface import gettext

from .. import languages
from ..errors import UsageError
from ..learner import folder, preferences, workspace
from . import launch, settings


def main() -> int:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", type=languages.code_of)
    args, server_options = parser.parse_known_args()
    learners = folder.choose(None)
    chosen = preferences.language_of(learners)
    languages.language(chosen or args.lang or languages.ENGLISH)
    try:
        for message in workspace.update(learners):
            print(message)
        if args.lang and not chosen:
            preferences.remember_language(learners, args.lang)
    except (UsageError, OSError) as error:  # with a full disk, they can still open their work
        message = gettext("The lessons were not updated: {cause}").format(cause=error)
        print(message, file=sys.stderr)
    env = launch.environment(learners, languages.current())
    env["JUPYTERHUB_ROOT_DIR"] = str(learners)
    first_page = env.get("JUPYTERHUB_DEFAULT_URL") or settings.first_lesson()
    options = settings.as_options(settings.for_server(learners, first_page), server_options)
    command = [sys.executable, "-P", "-m", "jupyterhub.singleuser", *options]
    return launch.replace_process(command, env)


if __name__ == "__main__":
    sys.exit(main())
