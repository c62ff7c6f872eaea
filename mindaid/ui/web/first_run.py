"""The short step before the first conversation. The recovery code is offered after it, beside the chat."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from mindaid.agents.person import Person
from mindaid.ui.web.help import young_lines
from mindaid.ui.web.markup import escaped, notice
from mindaid.ui.web.places import country_options, save_place, zone_countries
from mindaid.ui.web.site import Site, person_of, site_of

_RECOVERY_OFFER = """
<aside class="own" id="recovery" aria-label="Recovery code" hidden>
  <p class="grow" id="recovery-text">When you have a minute, save your recovery code. It can wait, in Settings.</p>
  <div class="buttons"><button type="button" class="button small" id="recovery-show">Show it</button>
  <button type="button" class="button small" id="recovery-close">Later</button></div>
</aside>"""

router = APIRouter(prefix="/first-run")


class Place(BaseModel, frozen=True):
    country: str
    timezone: str


def step(site: Site, person: Person, just_erased: bool) -> str:
    settings, profile = site.assistant.settings, person.profile
    zones = "".join(
        f'<option value="{zone}" data-country="{country}"{" selected" * (zone == person.timezone)}>'
        f"{zone.replace('_', ' ')}</option>"
        for zone, country in {**zone_countries(), person.timezone: zone_countries().get(person.timezone, "")}.items()
    )
    where = (
        "in your database" if settings.database_url else f"on this computer, in <code>{escaped(settings.home)}</code>"
    )
    stays = "Nothing you write is sent anywhere."
    if site.shared:
        where = "on the server of whoever invited you, and they hold its key"
        stays = "No clinician sees any of it unless you choose that under Sharing."
    leaves = escaped(site.assistant.kit.model.status.remote_notice) or stays
    return f"""
<main class="own sheet" id="first-run">
  <form id="welcome" autocomplete="off">
    {notice("Your data has been erased. You can close this page, or start again.") * just_erased}
    <h2>Welcome. This is a quiet place to talk.</h2>
    <p><strong>mindaid is an AI.</strong> It listens and helps you look after yourself. It isn't therapy or an
      emergency service, and no person reads along.</p>
    <p><strong>What you share is yours.</strong> Your conversations, what it remembers and any health data you add are
      stored encrypted {where}. {leaves} You can export or erase it all in Settings.</p>
    <div class="pair">
      <div><label for="country">Country</label><p class="quiet" id="country-hint">For helplines</p>
        <select id="country" aria-describedby="country-hint"{" disabled" * bool(settings.country)}>
        {country_options(profile.country)}</select></div>
      <div><label for="timezone">Time zone</label><p class="quiet" id="timezone-hint">For your daily figures</p>
        <select id="timezone" aria-describedby="timezone-hint"{" disabled" * bool(settings.timezone)}>
        {zones}</select></div>
    </div>
    <p class="notice problem" role="alert" hidden></p>
    <div class="buttons">
      <button class="button main">I'm 18 or older. Start</button>
      <button type="button" class="button" id="under-18">I'm under 18</button>
    </div>
  </form>
  <section id="young" hidden>
    <h2 tabindex="-1">Thank you for being honest.</h2>
    <p>Whatever brought you here matters. mindaid is made for adults, and you deserve someone who can really be there.
      Please tell an adult you trust, such as a parent, a relative, a teacher or a school counselor. You could start
      with "I'm not doing okay, and I need some help."</p>
    <div id="young-lines">{young_lines(person.helplines)}</div>
    <div class="buttons"><button type="button" class="button small" id="young-back">Back</button></div>
  </section>
</main>{"" if site.shared else _RECOVERY_OFFER}"""


def recovery_code(site: Site) -> str:
    """The code as HTML, the one time that it can be had."""
    if site.shared:  # The code is the master key, which opens everyone's data.
        return "Whoever runs this mindaid keeps the recovery code, so there is nothing for you to save."
    code = site.assistant.store.take_recovery_code()
    if code is None:
        return "Your recovery code has been shown already, and is shown only once."
    return (
        "If this computer loses its key, this code restores your data. Write it down now: it is shown only once."
        f'<code class="recovery-code">{escaped(code)}</code>'
    )


@router.post("")
def finish(request: Request, place: Place) -> None:
    save_place(person_of(request), place.country, place.timezone)


@router.post("/recovery-code")
def take_recovery_code(request: Request) -> str:
    return recovery_code(site_of(request))
