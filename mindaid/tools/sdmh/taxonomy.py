"""What each label means and what kind of help fits it. A study replaces the file with MINDAID_TAXONOMY."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import BaseModel, Field, StringConstraints, ValidationError

from mindaid.infra.datafiles import read_yaml
from mindaid.infra.errors import MindaidError
from mindaid.infra.text import join_words

SHIPPED = Path(__file__).with_name("taxonomy.yaml")
_MOST_BYTES = 10**6

Name = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(_[a-z0-9]+)*$")]


class Determinant(BaseModel, frozen=True, extra="forbid"):
    """taxonomy.yaml says what each field is for."""

    title: str = ""
    definition: str
    excludes: str = ""
    keywords: list[str] = []
    example: str = ""
    counterexample: str = ""
    help: str = ""
    local_help: dict[str, str] = {}
    burden: str = ""
    named_if: re.Pattern[str] | None = None
    question: str = ""

    def is_shown_by(self, evidence: str) -> bool:
        return self.named_if is None or bool(re.search(rf"\b(?:{self.named_if.pattern})", evidence, re.IGNORECASE))


class Taxonomy(BaseModel, frozen=True, extra="forbid"):
    labels: dict[Name, Determinant] = Field(min_length=1)
    # A folder from `mindaid sdmh train`. The shipped tagger is used if there is none.
    tagger: Path | None = None

    def title(self, label: str) -> str:
        return (label in self.labels and self.labels[label].title) or label.replace("_", " ").capitalize()

    def check_known_to(self, tagger_labels: list[str]) -> None:
        if missing := [label for label in self.labels if label not in tagger_labels]:
            raise MindaidError(
                f"The tagger was not trained on {join_words(missing)}. "
                'Train one with `mindaid sdmh train`, and name its folder under "tagger:" in the taxonomy.'
            )


@cache
def load_taxonomy(path: Path | None = None) -> Taxonomy:
    path = path or SHIPPED
    fix = f"Correct it, with {SHIPPED.name} in the package as a model."
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise MindaidError(f"{path.name} is over 1 MB, which is too large for a taxonomy. Check MINDAID_TAXONOMY.")
        taxonomy = Taxonomy.model_validate(read_yaml(path))
    except OSError as error:
        raise MindaidError(f"The taxonomy {path} could not be read ({error.strerror}). Check the path.") from None
    except yaml.YAMLError as error:
        line = f", line {mark.line + 1}," if (mark := getattr(error, "problem_mark", None)) else ""
        raise MindaidError(f"{path.name}{line} is not YAML in UTF-8. {fix}") from None
    except ValidationError as error:
        first = error.errors()[0]
        raise MindaidError(f"{path.name}, {'.'.join(map(str, first['loc']))}: {first['msg']}. {fix}") from None
    return taxonomy.model_copy(update={"tagger": taxonomy.tagger and path.parent / taxonomy.tagger.expanduser()})
