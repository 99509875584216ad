"""What one file that was given to `grade` said."""

from dataclasses import dataclass, field
from pathlib import Path

from certamen.intake.submission import Submission


@dataclass(kw_only=True)
class Source:
    """A zip is one source. Every place in it starts with its `path`, as that was given."""

    path: Path
    folder: Path | None = None
    """The folder that was given, if the file was found in one."""
    submissions: list[Submission] = field(default_factory=list)
    problems: list[tuple[str, str]] = field(default_factory=list)
    """The place and message of each fault that no submission's `unusable` tells."""
    unreadable: bool = False
    """None of it could be read, so what the file said before is kept."""
