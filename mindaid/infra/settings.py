"""Everything that can be set from the environment."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Literal, get_args
from urllib.parse import SplitResult, urlsplit
from zoneinfo import available_timezones

import platformdirs
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from mindaid.infra.errors import MindaidError

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
# The most that is ever read. A setting can only lower them.
MESSAGE_LIMIT, UPLOAD_LIMIT_MB = 200_000, 2000
# The crisis screen is not among them.
OptionalTool = Literal["treatment", "sdmh", "report", "simulate"]
SERVICES = (
    "ask_data",
    "weekly_report",
    "weekly_shifts",
    "scales.score",
    "scales.estimate",
    "treatment.progress",
    "treatment.predict",
    "sdmh",
    "library",
    "model",
)


def _usable_cores() -> int:
    import psutil

    physical = psutil.cpu_count(logical=False) or 1
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else physical
    return min(allowed, max(physical, 2), 8)


def canonical_timezone(name: str) -> str:
    zones = {zone.lower(): zone for zone in available_timezones()}
    try:
        return zones[name.strip().lower()]
    except KeyError:
        raise ValueError(f'"{name}" is not a time zone. Use a name such as Europe/London') from None


def canonical_country(code: str) -> str:
    code = code.strip().upper()
    if not (len(code) == 2 and code.isascii() and code.isalpha()):
        raise ValueError(f'"{code}" is not a country code. Use two letters, such as US or GB')
    return "GB" if code == "UK" else code


def _web_address(url: str) -> SplitResult:
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("That is not a web address. Start it with https://")
    return parts


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="MINDAID_", env_ignore_empty=True, frozen=True)

    # On macOS and Windows the data and config folders are the same, hence the sub-folders.
    home: Path = Field(default_factory=lambda: platformdirs.user_data_path("mindaid", False) / "data")
    key_folder: Path = Field(default_factory=lambda: platformdirs.user_config_path("mindaid", False) / "keys")
    cache: Path = Field(default_factory=lambda: platformdirs.user_cache_path("mindaid", False))
    model: str = DEFAULT_MODEL
    model_url: str | None = None
    voice: Literal["trained", "stock"] = "trained"
    threads: int = Field(default_factory=_usable_cores, ge=1)
    country: str | None = None
    timezone: str | None = None
    database_url: SecretStr | None = None
    master_key: SecretStr | None = None
    tools_off: Annotated[frozenset[OptionalTool], NoDecode] = frozenset()
    otlp_url: SecretStr | None = None
    taxonomy: Path | None = None
    # A shared install: the address that browsers use, and where to post notice of an alert.
    public_url: str | None = None
    webhook_url: SecretStr | None = None
    webhook_secret: SecretStr | None = Field(default=None, validate_default=True)
    escalate_after_minutes: int = Field(default=15, ge=1)
    # None of these withholds crisis help.
    message_limit: int = Field(default=MESSAGE_LIMIT, ge=1000, le=MESSAGE_LIMIT)
    upload_limit_mb: int = Field(default=UPLOAD_LIMIT_MB, ge=1, le=UPLOAD_LIMIT_MB)
    messages_per_minute: int | None = Field(default=None, ge=1)
    model_queue: int | None = Field(default=None, ge=1)
    # The address of each service that another process runs.
    services: Annotated[dict[str, str] | None, NoDecode] = None
    service_token: SecretStr | None = Field(default=None, validate_default=True)
    chroma_url: str | None = None

    @field_validator("home", "key_folder", "cache", "taxonomy")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        return path and path.expanduser().resolve()

    @field_validator("tools_off", mode="before")
    @classmethod
    def _tools(cls, given: str | Iterable[str]) -> set[str]:
        names = set(given.lower().replace(",", " ").split() if isinstance(given, str) else given)
        if unknown := sorted(names - set(get_args(OptionalTool))):
            raise ValueError(f'"{unknown[0]}" cannot be turned off. Choose from {", ".join(get_args(OptionalTool))}')
        return names

    @field_validator("services", mode="before")
    @classmethod
    def _addresses(cls, given: str | Mapping[str, str] | None) -> dict[str, str] | None:
        """From "URL, NAME=URL, ...". An address with no name serves all the rest."""
        if isinstance(given, str):
            pairs = (entry.rpartition("=") for entry in given.replace(",", " ").split())
            given = {name: url for name, _, url in pairs}
        if not given:
            return None
        if unknown := sorted(set(given) - {"", *SERVICES}):
            raise ValueError(f'"{unknown[0]}" cannot be a service. Choose from {", ".join(SERVICES)}')
        for url in given.values():
            _web_address(url)
        chosen = {name: given.get(name) or given.get("") for name in SERVICES}
        return {name: url for name, url in chosen.items() if url}

    @field_validator("chroma_url")
    @classmethod
    def _chroma(cls, url: str | None) -> str | None:
        return url and _web_address(url).geturl().rstrip("/")

    @field_validator("service_token")
    @classmethod
    def _token(cls, token: SecretStr | None, others: ValidationInfo) -> SecretStr | None:
        secret = token.get_secret_value() if token else ""
        if (secret or others.data.get("services")) and not re.fullmatch(r"[!-~]{16,}", secret):
            raise ValueError("Services share this secret. Set it to 16 random letters and digits, or more")
        return token

    @field_validator("public_url")
    @classmethod
    def _origin(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = _web_address(url.lower())
        if parts.path.strip("/") or parts.query or parts.username:
            raise ValueError("Give the address with no path, such as https://mindaid.example.org")
        # As a browser writes it in the Origin header.
        return f"{parts.scheme}://{parts.netloc.removesuffix(':443' if parts.scheme == 'https' else ':80')}"

    @field_validator("webhook_url", "otlp_url")
    @classmethod
    def _receiver(cls, url: SecretStr | None) -> SecretStr | None:
        if url:
            _web_address(url.get_secret_value())
        return url

    @field_validator("webhook_secret")
    @classmethod
    def _signed(cls, secret: SecretStr | None, others: ValidationInfo) -> SecretStr | None:
        if others.data.get("webhook_url") and len(secret or "") < 16:
            raise ValueError("The webhook is signed with this. Set it to 16 random characters or more")
        return secret

    @field_validator("country")
    @classmethod
    def _country(cls, code: str | None) -> str | None:
        return code and canonical_country(code)

    @field_validator("timezone")
    @classmethod
    def _timezone(cls, name: str | None) -> str | None:
        return name and canonical_timezone(name)


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ")
        raise MindaidError(f"MINDAID_{str(first['loc'][0]).upper()}: {reason}.") from None
