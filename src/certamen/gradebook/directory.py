"""Whose submission is this? A doubt is reported with a suggestion, and never settled by guessing."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from certamen.errors import Problem, problem
from certamen.intake.headers import plain
from certamen.intake.identifiers import id_key
from certamen.intake.submission import Submission
from certamen.model.codes import ALPHABET, is_code, tidy_code
from certamen.model.sheet import Sheet

_NAME_PARTS = re.compile(r"[^\W_]+|\d[\d.]+-?[\dkK]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+")


class Match(NamedTuple):
    sheet: Sheet | None
    doubt: Problem | None = None
    candidates: tuple[Sheet, ...] = ()


def describe(sheet: Sheet) -> str:
    owner = ", ".join(dict.fromkeys(filter(None, (sheet.name, sheet.student))))
    return f"{sheet.code} ({owner})" if owner else sheet.code


def _one_slip_from(text: str, alphabet: str) -> Iterator[str]:
    for cut in range(min(len(text), 20) + 1):
        before, after = text[:cut], text[cut:]
        yield before + after[1:]
        yield before + after[1:2] + after[:1] + after[2:]
        for character in alphabet:
            yield from (before + character + after[1:], before + character + after)


def _name_key(name: str) -> str:
    return " ".join(sorted(plain(name).split()))


class Directory:
    def __init__(self, sheets: Sequence[Sheet]) -> None:
        self.by_code = {sheet.code: sheet for sheet in sheets}
        self.by_id = {id_key(sheet.student): sheet for sheet in sheets if sheet.student}
        self.by_bare_id = {key.lstrip("0"): sheet for key, sheet in self.by_id.items()}
        self.by_email: dict[str, list[Sheet]] = defaultdict(list)
        self.by_name: dict[str, list[Sheet]] = defaultdict(list)
        for sheet in sheets:
            if sheet.email:
                self.by_email[sheet.email.casefold()].append(sheet)
            if sheet.name:
                self.by_name[_name_key(sheet.name)].append(sheet)

    def person(self, text: str) -> Sheet | None:
        """The sheet of the student with this ID or e-mail."""
        mailed = self.by_email.get(text.casefold(), [])
        return self.by_id.get(id_key(text)) or (mailed[0] if len(mailed) == 1 else None)

    def find(self, text: str) -> Sheet | None:
        return self.by_code.get(tidy_code(text)) or self.person(text)

    def near(self, text: str) -> list[Sheet]:
        """Sheets whose code or ID is one slip away, has lost its zeros, or whose student has this name."""
        key = id_key(text)
        if bare := self.by_bare_id.get(key.lstrip("0")):
            return [bare]
        found = [self.by_code.get(code) for code in _one_slip_from(tidy_code(text), ALPHABET)]
        found += [self.by_id.get(other) for other in _one_slip_from(key, "0123456789K")]
        sheets = [*filter(None, found), *self.by_name.get(_name_key(text), [])]
        return list({sheet.code: sheet for sheet in sheets}.values())

    def _in_file_name(self, submission: Submission) -> Match:
        name = submission.file_name.rpartition(".")[0] or submission.file_name
        parts = [*re.split(r"[/_ ]", name), *_NAME_PARTS.findall(name)]
        # LMS downloads put their own short numbers in file names.
        telling = [part for part in parts if len(part) > 6 or part == name or not part.isdigit() or part[0] == "0"]
        sheets = list({sheet.code: sheet for sheet in map(self.find, telling) if sheet}.values())
        if len(sheets) == 1:
            return Match(sheets[0])
        names = (submission.name, *re.split("[/_]", name))
        sheets = sheets or [sheet for text in names for sheet in self.by_name.get(_name_key(text), [])]
        return self._doubt("no-owner", submission, sheets)

    def _doubt(self, key: str, submission: Submission, candidates: Sequence[Sheet], **blanks: object) -> Match:
        unique = tuple({sheet.code: sheet for sheet in candidates}.values())[:3]
        suggestion = " / ".join(map(describe, unique)) if key != "disagree" else ""
        return Match(None, problem(f"classroom.{key}", submission.where, suggestion=suggestion, **blanks), unique)

    def match(self, submission: Submission) -> Match:
        code, student = tidy_code(submission.code), submission.student
        coded = self.by_code.get(code)
        named = self.person(student) if student else None
        mailed = self.person(submission.email) if submission.email else None
        owner = named or mailed
        if code and not coded:
            key = "foreign-code" if is_code(code) else "unknown-code"
            return self._doubt(key, submission, [owner] if owner else self.near(code), text=submission.code)
        if named and mailed and named is not mailed:
            return self._doubt("disagree", submission, [named, mailed], one=describe(named), other=describe(mailed))
        if coded and not coded.student:
            return Match(coded)
        if coded and owner and owner is not coded:
            return self._doubt("disagree", submission, [coded, owner], one=describe(coded), other=describe(owner))
        sheet = coded or owner
        if student and not named and not (sheet and _name_key(student) == _name_key(sheet.name or "")):
            if not sheet and (by_code := self.by_code.get(tidy_code(student))):
                return Match(by_code)
            return self._doubt("unknown-student", submission, [sheet] if sheet else self.near(student), text=student)
        if sheet:
            return Match(sheet)
        if submission.email and not submission.file_name:
            return self._doubt("unknown-student", submission, self.near(submission.name), text=submission.email)
        return self._in_file_name(submission)
