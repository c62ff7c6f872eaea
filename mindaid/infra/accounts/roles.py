"""What an account can be."""

from typing import Literal, get_args

Role = Literal["person", "clinician", "evaluator", "admin"]
ROLES: tuple[Role, ...] = get_args(Role)
