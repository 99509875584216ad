"""Prints pip constraints that hold each of the product's dependencies at the lowest version that it declares."""

import sys
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
for requirement in (*project["dependencies"], *project["optional-dependencies"]["scan"]):
    sys.stdout.write(requirement.replace(">=", "==") + "\n")
