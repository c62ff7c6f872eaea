"""An admin sees who has an account, and counts. Nothing here shows what anyone wrote, or who is linked to whom."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from mindaid.agents.clinic import referrals
from mindaid.infra.accounts.directory import Account
from mindaid.infra.errors import MindaidError
from mindaid.ui.web.console.account import in_person
from mindaid.ui.web.console.frame import button, form, go_to, page
from mindaid.ui.web.markup import heading, item, item_list, notice, origin_tag, table
from mindaid.ui.web.site import account_of, clinic_of, site_of

# Beside a list of names, a smaller count could point to someone.
_SMALLEST_SHOWN = 5
_REFERRALS = "Conversations that reached high or imminent risk, and so named a crisis line or an emergency number."

router = APIRouter(prefix="/admin", dependencies=[Depends(in_person)])


def _row(account: Account, working: set[str], own_id: str) -> str:
    uncovered = account.role == "clinician" and account.covering_id not in working
    detail = account.role.capitalize() + ", disabled" * account.disabled + ", with no covering clinician" * uncovered
    switch = button(
        "Enable" if account.disabled else "Disable", "small", account.name, disabled=str(not account.disabled)
    )
    return item(account.name, detail, form(f"/admin/accounts/{account.id}", switch) * (account.id != own_id))


def _blurred(count: int) -> str:
    return f"fewer than {_SMALLEST_SHOWN}" if count < _SMALLEST_SHOWN else str(count)


@router.get("")
def show(request: Request) -> Response:
    clinic = clinic_of(request)
    accounts = sorted(clinic.accounts.all(), key=lambda account: account.role == "person")
    working = {account.id for account in accounts if not account.disabled}
    months = referrals.by_month(site_of(request).assistant.store)[::-1]
    counts = table(["Month", "Referrals"], [(one.month, _blurred(one.referrals)) for one in months])
    waiting = clinic.webhook.undelivered()
    parts = [
        heading("Accounts", "Disabling an account signs it out and keeps its data.", 1),
        notice(f"Webhook calls waiting to be delivered: {waiting}.", problem=True) if waiting else "",
        item_list((_row(account, working, account_of(request).id) for account in accounts), ""),
        f'<h2>Crisis referrals {origin_tag("measured")}</h2><p class="lead">{_REFERRALS}</p>',
        counts if months else '<p class="empty">None so far.</p>',
    ]
    return page(request, "".join(parts))


@router.post("/accounts/{account_id}")
def switch_account(request: Request, account_id: str, disabled: Annotated[bool, Form()]) -> Response:
    if account_id == account_of(request).id:
        raise MindaidError("You cannot disable your own account. Ask another admin.")
    clinic_of(request).accounts.set_disabled(account_id, disabled)
    return go_to("/admin")
