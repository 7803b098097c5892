"""A download, sorted into who sent what."""

from dataclasses import dataclass, field

from gradefit.lms.listing import DownloadedFile
from gradefit.lms.person import Person, Platform


@dataclass
class Upload:
    """The files that one person sent at one time."""

    files: list[DownloadedFile] = field(default_factory=list)
    attachment: int = 0  # Canvas's id for its newest file
    clock: str = ""  # the platform's time, which has no zone
    folder: str = ""  # Brightspace's name for it
    time: str = ""  # as timestamp.txt has it
    timestamp: DownloadedFile | None = None  # in a folder that the instructor made
    secret: DownloadedFile | None = None
    receipt: DownloadedFile | None = None  # Blackboard's; all there is of an attempt without files
    notes: list[str] = field(default_factory=list)  # the platform's, on its lateness
    remarks: list[str] = field(default_factory=list)  # the platform's, on anything else
    troubles: list[str] = field(default_factory=list)  # files that could not be taken as they are
    digest: str = ""

    @property
    def packed(self) -> str:
        """Its newest file's date, which may tell a later download from an earlier one."""
        return max((file.date for file in self.files), default="")


@dataclass
class Download:
    platform: Platform
    uploads: dict[Person, list[Upload]] = field(default_factory=dict)  # the oldest first
    unplaced: list[tuple[DownloadedFile, str]] = field(
        default_factory=list
    )  # with a sentence on why

    def only_upload(self, person: Person) -> Upload:
        return self.uploads.setdefault(person, [Upload()])[0]

    def leave(self, file: DownloadedFile, reason: str) -> None:
        self.unplaced.append((file, reason))
