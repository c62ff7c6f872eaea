"""One person: their profile and their daily data."""

from collections.abc import Callable, Mapping
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar
from zoneinfo import ZoneInfo

import tzlocal
from pydantic import BaseModel

from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.infra.storage import Kind, Stored, Vault, new_id
from mindaid.tools.behavior import (
    Cohort,
    Day,
    Imported,
    Participant,
    Skipped,
    merge_cohorts,
    merge_days,
    overlay_days,
    read_export,
)

if TYPE_CHECKING:
    from mindaid.tools.safety.helplines import Helplines


class Profile(BaseModel, frozen=True):
    adult: bool = False
    country: str | None = None
    timezone: str | None = None


class Import(BaseModel, frozen=True):
    """Each import is kept whole, so that it can be undone."""

    name: str
    imported: Imported


class CohortImport(BaseModel, frozen=True):
    name: str
    imported: Cohort


class ImportEntry(BaseModel, frozen=True):
    id: str
    at: datetime
    name: str
    format: str
    days: int
    # None for the person's own data.
    participants: int | None


class ImportResult(BaseModel, frozen=True):
    id: str
    format: str
    records_read: int
    days: int
    participants: int | None = None
    first_day: date | None
    last_day: date | None
    skipped: list[Skipped]
    notes: list[str] = []
    already_imported: bool
    summary: str


class CheckIn(BaseModel, frozen=True):
    """What the person said about one day. Its record id is the ISO date."""

    day: Day
    note: str = ""


PROFILE = Kind("profile", Profile)
IMPORT = Kind("import", Import)
COHORT_IMPORT = Kind("cohort_import", CohortImport)
CHECK_IN = Kind("check_in", CheckIn)
Kept = TypeVar("Kept", Import, CohortImport)


class Person:
    def __init__(self, vault: Vault, settings: Settings) -> None:
        self.vault = vault
        self.settings = settings
        self._merged: tuple[list[str], list[Day]] = ([], [])
        self._with_check_ins: tuple[list[str], list[Day], list[Day]] = ([], [], [])

    @property
    def profile(self) -> Profile:
        """What the person chose, except where the environment says otherwise."""
        chosen = self.vault.get(PROFILE) or Profile()
        overrides = self.settings.model_dump(include={"country", "timezone"}, exclude_none=True)
        return chosen.model_copy(update=overrides)

    def save_profile(self, profile: Profile) -> None:
        self.vault.put(PROFILE, profile)

    @property
    def timezone(self) -> str:
        return self.profile.timezone or tzlocal.get_localzone_name() or "UTC"

    @property
    def helplines(self) -> "Helplines":
        from mindaid.tools.safety.helplines import helplines_for  # Loads YAML, which the data commands do not need.

        return helplines_for(self.profile.country)

    def undo_import(self, import_id: str) -> None:
        if import_id in self.vault.ids(IMPORT):
            self.vault.delete(IMPORT, import_id)
        elif import_id in self.vault.ids(COHORT_IMPORT):
            self.vault.delete(COHORT_IMPORT, import_id)
        else:
            raise MindaidError(f'There is no import "{import_id}". The Data tab and `mindaid imports` list them.')

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.timezone))

    def days(self) -> list[Day]:
        """Imports and check-ins as one table. Where both have a value, a measured one wins."""
        ids = self.vault.ids(IMPORT)
        if ids != self._merged[0]:
            self._merged = ids, merge_days([stored.content.imported.days for stored in self.vault.all(IMPORT)])
        # A check-in can be corrected under the same id, so its id does not show that it is unchanged.
        said = [stored.content.day for stored in self.vault.all(CHECK_IN)]
        if (ids, said) != self._with_check_ins[:2]:
            reported = [day.with_origin("self-reported") for day in said]
            self._with_check_ins = ids, said, overlay_days(self._merged[1], reported)
        return self._with_check_ins[2]

    def cohort(self) -> list[Participant]:
        """A study's participants. Their days are never part of this person's own."""
        return merge_cohorts(stored.content.imported for stored in self.vault.all(COHORT_IMPORT))

    def imports(self) -> list[ImportEntry]:
        """Oldest first."""
        stored: list[Stored[Import] | Stored[CohortImport]] = [*self.vault.all(IMPORT), *self.vault.all(COHORT_IMPORT)]
        return [
            ImportEntry(
                id=old.id,
                at=old.at,
                name=old.content.name,
                format=old.content.imported.format,
                days=len(old.content.imported.days),
                participants=_participants(old.content.imported),
            )
            for old in sorted(stored, key=lambda old: old.at)
        ]

    def import_export(
        self,
        path: Path,
        progress: Callable[[float], None] | None = None,
        *,
        timezone: str | None = None,
        participant: str | None = None,
        day_first: bool | None = None,
        moods: Mapping[str, float] | None = None,
        ask_moods: bool = False,
    ) -> ImportResult:
        """Nothing is stored until everything has been read, and then as one record."""
        zone = timezone or self.timezone
        imported = read_export(
            path, zone, progress, participant=participant, day_first=day_first, moods=moods, ask_moods=ask_moods
        )
        return self._keep(IMPORT, Import(name=path.name, imported=imported))

    def add_cohort(self, name: str, cohort: Cohort) -> ImportResult:
        return self._keep(COHORT_IMPORT, CohortImport(name=name, imported=cohort))

    def _keep(self, kind: Kind[Kept], record: Kept) -> ImportResult:
        imported = record.imported
        same = [stored.id for stored in self.vault.all(kind) if stored.content.imported.digest == imported.digest]
        import_id = same[0] if same else new_id()
        if not same:
            self.vault.put(kind, record, import_id)
        dates = [day.date for day in imported.days]
        return ImportResult(
            id=import_id,
            format=imported.format,
            records_read=imported.records_read,
            days=len(dates),
            participants=_participants(imported),
            first_day=min(dates, default=None),
            last_day=max(dates, default=None),
            skipped=imported.skipped,
            notes=imported.notes,
            already_imported=bool(same),
            summary="This export was already imported, so nothing changed." if same else imported.summary(),
        )


def _participants(imported: Imported | Cohort) -> int | None:
    return len(imported.participants) if isinstance(imported, Cohort) else None
