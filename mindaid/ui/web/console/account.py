"""An account's own page: its password, its API tokens and, for a clinician, hours and cover."""

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from mindaid.infra.accounts.credentials import TOKEN_DAYS
from mindaid.infra.accounts.directory import HOURS_LIMIT, Account
from mindaid.ui.web.console.frame import button, choice, form, go_to, moment, page, shown_once, text_field
from mindaid.ui.web.console.sign_in import Typed, address_of, new_password_field, with_new_session
from mindaid.ui.web.markup import day_name, heading, item, item_list, notice
from mindaid.ui.web.site import account_of, clinic_of, person_of

_DONE = {"hours": "Saved.", "password": "Your password is changed. Every other session and token has ended."}


async def in_person(request: Request) -> None:
    """A leaked token must not be able to make more tokens or accounts, or to consent for its owner."""
    if request.headers.get("authorization", "").lower().startswith("bearer"):
        raise HTTPException(403, "An API token cannot do this. Sign in with your password.")


router = APIRouter(prefix="/account", dependencies=[Depends(in_person)])
clinician_router = APIRouter(prefix="/account", dependencies=[Depends(in_person)])


def _hours(request: Request, account: Account) -> str:
    clinic = clinic_of(request)
    others = {other.id: other.name for other in clinic.accounts.clinicians() if other.id != account.id}
    minutes = int(clinic.alerts.escalate_after.total_seconds() // 60)
    lead = f"People see both when they link. Your cover gets any urgent alert left unacknowledged for {minutes} min."
    hint = "With the time zone, such as: weekdays 9 to 5, UK time"
    fields = text_field("When you read alerts", "hours", account.hours, hint, maxlength=HOURS_LIMIT)
    fields += choice("Covering clinician", "covering", {"": "Nobody", **others}, account.covering_id)
    return heading("Hours and cover", lead) + form("/account/hours", fields + button("Save"))


def _page(request: Request, said: str) -> Response:
    account, local = account_of(request), person_of(request).local
    tokens = [
        item(
            f"Made {moment(local(token.created_at))}",
            f"Last used {day_name(local(token.used_at))}. Expires {day_name(local(token.expires_at))}.",
            form("/account/tokens/revoke", button("Revoke", "small", moment(local(token.created_at)), token=token.id)),
        )
        for token in clinic_of(request).credentials.tokens(account)
    ]
    current = text_field("Current password", "current", type="password", autocomplete="current-password", required="")
    parts = [
        heading(account.name, f"Role: {account.role}.", 1),
        said,
        _hours(request, account) if account.role == "clinician" else "",
        heading("Password"),
        form("/account/password", current + new_password_field("New password") + button("Change password", "")),
        heading("API tokens", f"A token lets a program read and act as you, for {TOKEN_DAYS} days."),
        item_list(tokens, "You have none."),
        form("/account/tokens", button("Make a token", "")),
    ]
    return page(request, "".join(parts))


@router.get("")
def show(request: Request, done: str = "") -> Response:
    return _page(request, notice(_DONE[done]) if done in _DONE else "")


@router.post("/password")
async def change_password(request: Request, current: Typed = "", password: Typed = "") -> Response:
    def change() -> Account:
        accounts = clinic_of(request).accounts
        account = accounts.check_password(account_of(request).name, current, address_of(request))
        accounts.set_password(account, password)
        return account

    return await with_new_session(request, change, "/account?done=password")


@router.post("/tokens")
def make_token(request: Request) -> Response:
    token = clinic_of(request).credentials.new_token(account_of(request))
    return _page(request, shown_once("Copy this token now. It is shown only once.", token))


@router.post("/tokens/revoke")
def revoke_token(request: Request, token: Typed) -> Response:
    clinic_of(request).credentials.revoke(account_of(request), token)
    return go_to("/account")


@clinician_router.post("/hours")
def save_hours(request: Request, hours: Typed = "", covering: Typed = "") -> Response:
    clinic_of(request).accounts.set_hours(account_of(request), hours, covering)
    return go_to("/account?done=hours")
