"""What is wrong with a file that cannot be used."""

from typing import NamedTuple


class Problem(NamedTuple):
    """One thing wrong with a file: where it is, what is wrong, and what would probably mend it."""

    key: str
    cause: str
    fix: str = ""

    def __str__(self) -> str:
        place = f"{self.key}: " if self.key else ""
        return f"{place}{self.cause} {self.fix}".rstrip()


class FileError(ValueError):
    """A file that cannot be used, with everything that is wrong with it."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class CaseError(FileError):
    """A case that cannot be read, or is not sound."""
