"""A person chooses what to share with whom, and sees their alerts and who looked."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from mindaid.agents.clinic.alerts import Alert
from mindaid.agents.clinic.consent import CONTACT_LIMIT, Link, Seen, Share, looks
from mindaid.infra.accounts.directory import Account
from mindaid.ui.web.console.account import in_person
from mindaid.ui.web.console.frame import button, form, go_to, moment, page, tag, text_field, tick
from mindaid.ui.web.console.sign_in import Typed
from mindaid.ui.web.markup import escaped, heading, item, item_list, notice
from mindaid.ui.web.site import clinic_of, person_of

_LEAD = (
    "Nothing is shared until you choose it here, and you can stop at any time. Whatever you share, nobody watches as "
    "you write. If you need help now, don't wait for a clinician: use Get help."
)
_CHOICES: dict[Share, tuple[str, str]] = {
    "alerts": (
        "Alerts",
        "When a chat sounds like a crisis, a questionnaire shows thoughts of death or self-harm, or a week looks hard. "
        "They say what kind of thing it was, without your words.",
    ),
    "summaries": (
        "Summaries",
        "Times of risk, your safety plan, questionnaires with your answers, sleep and activity, treatment, side "
        "effects in your own words, and life circumstances that you confirmed, with the words that show them.",
    ),
    "conversations": (
        "Conversations",
        "Every message, earlier ones too, and how each reply was made, which can include your data and memories.",
    ),
    "evaluation": (
        "Corrected replies, for testing mindaid",
        "If they rate a reply, they or a researcher here can export it with your message and the two before it. Your "
        "name is left off, but your words are not changed, and a file can't be called back.",
    ),
}
_SEEN: dict[Seen, str] = {
    "alerts": "looked at your alerts",
    "summary": "looked at your summary",
    "messages": "looked through your messages",
    "trace": "opened a reply and how it was made",
    "cases": "exported rated replies for testing",
    "hamd": "entered a HAM-D score",
}
_DONE = {"saved": "Saved.", "stopped": "Sharing has stopped. They can no longer open anything of yours."}
_SHOWN, _SHOWN_IN_CHAT_FOR = 100, timedelta(hours=12)

router = APIRouter(prefix="/sharing", dependencies=[Depends(in_person)])


def _hours(clinician: Account) -> str:
    if clinician.disabled:
        return "Their account is disabled, so they can't read alerts."
    return (
        f"Their hours: {clinician.hours.rstrip('.')}."
        if clinician.hours
        else "They haven't said when they read alerts."
    )


def _card(request: Request, clinician: Account, cover: Account | None, link: Link | None) -> str:
    minutes = int(clinic_of(request).alerts.escalate_after.total_seconds() // 60)
    covered = "Nobody covers for them."
    if cover and not cover.disabled:
        covered = (
            f"If they don't acknowledge an urgent alert in {minutes} min, it goes to whoever covers for them, "
            f"now {cover.name}, with your name and how to reach you."
        )
    ticks = "".join(
        tick(label, "share", share, bool(link and share in link.shares), hint)
        for share, (label, hint) in _CHOICES.items()
    )
    contact = text_field(
        "How to reach you", "contact", link.contact if link else "", "Optional", maxlength=CONTACT_LIMIT
    )
    stop = f'<button class="button" formaction="/sharing/{clinician.id}/stop">Stop sharing</button>' if link else ""
    choices = form(
        f"/sharing/{clinician.id}",
        f'<fieldset><legend>What to share</legend><p class="quiet">With any of these, they also see your name and how '
        f"long it has been since you used mindaid or added data.</p>{ticks}</fieldset>{contact}"
        f'<div class="buttons">{button("Save" if link else "Start sharing")}{stop}</div>',
    )
    name, about = escaped(clinician.name), f"<p>{escaped(_hours(clinician))} {escaped(covered)}</p>"
    if link is None:
        return f'<details class="card"><summary>Link to {name}</summary>{about}{choices}</details>'
    return f'<section class="card"><h2>{name} {tag("linked")}</h2>{about}{choices}</section>'


def _fate(alert: Alert, staff: dict[str, Account]) -> str:
    if alert.state in ("acknowledged", "resolved"):
        return f"Seen by {alert.steps[-1].by}"
    names = " and ".join(staff[one].name for one in (alert.clinician_id, alert.covering_id) if one and one in staff)
    return f"Sent to {names}" + ", and withdrawn when you stopped sharing" * (alert.state == "withdrawn")


def _staff(request: Request, alerts: list[Alert], *more: str | None) -> dict[str, Account]:
    ids = [*more, *(one for alert in alerts for one in (alert.clinician_id, alert.covering_id))]
    return clinic_of(request).accounts.by_id(filter(None, ids))


@router.get("")
def show(request: Request, done: str = "") -> Response:
    clinic, person = clinic_of(request), person_of(request)
    links = {link.clinician_id: link for link in clinic.consent.of_person(person.vault.person_id)}
    alerts = clinic.alerts.sent_by(person.vault.person_id)[:_SHOWN]
    staff = _staff(request, alerts, *links) | {one.id: one for one in clinic.accounts.clinicians()}
    offered = sorted(
        (one for one in staff.values() if one.id in links or not one.disabled), key=lambda one: one.id not in links
    )
    cards = "".join(_card(request, one, staff.get(one.covering_id or ""), links.get(one.id)) for one in offered)
    sent = (item(one.signal.text, f"{_fate(one, staff)} · {moment(person.local(one.raised_at))}") for one in alerts)
    seen = [(look.at, f"{look.name} ({look.role}) {_SEEN[look.seen]}") for look in looks(person.vault)]
    seen += [
        (link.listed_at, f"{staff[one].name} (clinician) last opened their caseload, which lists you")
        for one, link in links.items()
        if link.listed_at
    ]
    latest = (item(text, moment(person.local(at))) for at, text in sorted(seen, reverse=True)[:_SHOWN])
    parts = [
        heading("Sharing", _LEAD, 1),
        notice(_DONE[done]) if done in _DONE else "",
        cards or '<p class="empty">No clinician has an account here yet.</p>',
        heading("Your alerts"),
        item_list(sent, "None has been sent."),
        heading("Who looked", f"The latest {_SHOWN}. An export holds them all." * (len(seen) > _SHOWN)),
        item_list(latest, "Nobody has looked at anything of yours."),
    ]
    return page(request, "".join(parts))


@router.get("/status")
def status(request: Request) -> str:
    """One line for under the chat, or nothing."""
    clinic = clinic_of(request)
    since = clinic.accounts.clock() - _SHOWN_IN_CHAT_FOR
    for alert in clinic.alerts.sent_by(request.state.person_id):
        if alert.last_at > since and alert.state != "withdrawn" and alert.signal.cause != "week":
            staff = _staff(request, [alert])
            hours = f", and not seen yet. {_hours(staff[alert.clinician_id])}" if alert.state == "open" else "."
            return f"Your alert: {_fate(alert, staff)}{hours} If you need help now, don't wait: use Get help."
    return ""


@router.post("/{clinician_id}")
def share(
    request: Request, clinician_id: str, share: Annotated[list[Share] | None, Form()] = None, contact: Typed = ""
) -> Response:
    consent, person = clinic_of(request).consent, person_of(request).vault
    # Clearing every box is a way of saying stop.
    if not share and consent.link(person.person_id, clinician_id):
        return stop(request, clinician_id)
    consent.give(person, clinician_id, share or [], contact)
    return go_to("/sharing?done=saved")


@router.post("/{clinician_id}/stop")
def stop(request: Request, clinician_id: str) -> Response:
    clinic_of(request).consent.revoke(request.state.person_id, clinician_id)
    return go_to("/sharing?done=stopped")
