"""Inviting someone. mindaid sends no email: whoever invites passes the link on."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from mindaid.infra.accounts.invitations import LASTS, MAY_INVITE
from mindaid.infra.accounts.roles import Role
from mindaid.ui.web.console.account import in_person
from mindaid.ui.web.console.frame import button, choice, form, page, shown_once
from mindaid.ui.web.markup import heading
from mindaid.ui.web.site import account_of, clinic_of, site_of

_LEAD = (
    f"The link opens one account, within {LASTS.days} days. "
    "A person shares nothing by accepting: they choose that afterwards, under Sharing."
)

router = APIRouter(prefix="/invite", dependencies=[Depends(in_person)])


def _page(request: Request, said: str = "") -> Response:
    roles: dict[str, str] = {role: role.capitalize() for role in MAY_INVITE[account_of(request).role]}
    fields = choice("Role", "role", roles) + button("Make a link")
    return page(request, heading("Invite someone", _LEAD, 1) + said + form("/invite", fields, "fields"))


@router.get("")
def show(request: Request) -> Response:
    return _page(request)


@router.post("")
def invite(request: Request, role: Annotated[Role, Form()]) -> Response:
    code = clinic_of(request).invitations.invite(role, account_of(request))
    address = site_of(request).assistant.settings.public_url or str(request.base_url).rstrip("/")
    about = f"Give this link to the new {role} privately. It is shown only once."
    return _page(request, shown_once(about, f"{address}/join?code={code}"))
