"""Keep the Chinese edition in step with the English one.

python -m tools.translation              list what needs attention
python -m tools.translation update       bring in new messages and cells, and compile the catalogues
python -m tools.translation accept 03    record that this notebook now matches the English
"""

import argparse
import sys

from . import ROOT, catalogues, notebooks


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.translation",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("action", nargs="?", choices=["list", "update", "accept"], default="list")
    parser.add_argument(
        "names", nargs="*", help="catalogues, or the starts of notebooks' names (default: all)"
    )
    args = parser.parse_args()
    if args.action == "accept" and not args.names:
        parser.error("name the notebooks that you have compared with the English")

    prefixes = tuple(args.names or [""])
    paths = [p for p in sorted((ROOT / "lessons").glob("*.ipynb")) if p.name.startswith(prefixes)]
    domains = [domain for domain in catalogues.SOURCES if domain in args.names or not args.names]
    for name in args.names:
        if name not in domains and not any(path.name.startswith(name) for path in paths):
            parser.error(f"no notebook or catalogue is called {name!r}")

    if args.action == "update":
        catalogues.update(domains)
    for path in paths:
        if args.action == "update":
            notebooks.update(path)
        elif args.action == "accept":
            notebooks.accept(path)

    faults = [fault for domain in domains for fault in catalogues.faults(domain)]
    faults += catalogues.compiled_faults()
    faults += [fault for path in paths for fault in notebooks.faults(path)]
    print("\n".join(faults) or "Nothing needs attention.")
    return int(bool(faults) and args.action == "list")


if __name__ == "__main__":
    sys.exit(main())
