"""Who may use which route. A route without a rule is refused to everyone."""

from collections.abc import Callable
from typing import Any, Literal

from fastapi import APIRouter, HTTPException, Request
from fastapi.routing import iter_route_contexts

from mindaid.infra.accounts.roles import ROLES, Role

Audience = Role | Literal["stranger"]
ANYONE: tuple[Audience, ...] = (*ROLES, "stranger")
STRANGER: frozenset[Audience] = frozenset({"stranger"})
# Someone on their own computer, with no account.
LOCAL: frozenset[Audience] = frozenset({"person", "evaluator"})
NOT_FOR_THIS_ROLE = "Your account's role cannot use this. Sign in with one that can."


class Rules:
    def __init__(self) -> None:
        self.by_endpoint: dict[Callable[..., Any] | None, frozenset[Audience]] = {}
        self.open_paths: set[str | None] = set()

    def allow(self, router: APIRouter, audience: tuple[Audience, ...]) -> None:
        for route in iter_route_contexts(router.routes):
            self.by_endpoint[route.endpoint] = frozenset(audience)
            if "stranger" in audience:
                self.open_paths.add(route.path)

    async def enforce(self, request: Request) -> None:
        """A dependency of the whole app, so it runs before every route."""
        if not self.by_endpoint.get(request.scope["endpoint"], frozenset()) & request.state.roles:
            raise HTTPException(403, NOT_FOR_THIS_ROLE)
