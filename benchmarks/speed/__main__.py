"""Each speed figure, as a ratio to a baseline that is measured in the same run.

python benchmarks/speed CORPUS [SECTION]... [--joeynmt FOLDER]

docs/performance.md explains the baselines and holds the figures.
"""

import argparse
import logging
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import transformers

SECTIONS = ("comments", "questions", "language_model", "processes", "features")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("corpus", type=Path, help="an English comment corpus with news")
parser.add_argument("sections", nargs="*", metavar="section", help=f"of {', '.join(SECTIONS)}; the default is all")
parser.add_argument("--joeynmt", help="a folder that holds JoeyNMT, for the questions' baseline")
arguments = parser.parse_args()
sys.path += [arguments.joeynmt] if arguments.joeynmt else []
logging.disable(logging.WARNING)
transformers.logging.disable_progress_bar()

sections = arguments.sections or SECTIONS
if len(sections) > 1:  # a process each, so that no baseline inherits our models' allocator setting
    options = ["--joeynmt", arguments.joeynmt] if arguments.joeynmt else []
    for section in sections:
        subprocess.run([sys.executable, __file__, arguments.corpus, section, *options], check=True)
else:
    print(f"\n# {sections[0]}", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        import_module(sections[0]).run(arguments.corpus, Path(scratch))
