"""The check-in form, the list of past check-ins, and the optional profile."""

from collections.abc import Iterable
from datetime import datetime

from mindaid.agents.person import CheckIn, Person
from mindaid.agents.week import closing, records
from mindaid.agents.week.forms import Receipt
from mindaid.tools.behavior.report.wording import RATINGS, rating_words
from mindaid.ui.web.markup import action_button, day_name, escaped, item, item_list, notice

_CHECK_INS_LISTED = 14
_PROBLEM = '<p class="notice problem" role="alert" hidden></p>'


def check_in_form(person: Person, now: datetime) -> str:
    day = records.day_of(now)
    fields = [
        _choice(name, name.capitalize(), ((at, f"{at}<small>{word}</small>") for at, word in enumerate(words, 1)))
        for name, words in ((name, rating_words(name)) for name in RATINGS)
    ]
    if records.measured_sleep(person, day) is None:
        hours = ((hours * 60, str(hours)) for hours in range(14))
        fields.append(_choice("sleep_minutes", "Hours of sleep last night", hours))
    when = "today" if records.meals_day(now) == day else "yesterday"
    fields.append(_choice("meals", f"Meals {when}", ((count, str(count)) for count in range(5))))
    done = day in records.rated_days(person)
    return f"""
<details class="card" id="check-in"{"" if done else " open"}>
  <summary>{"You've checked in today. Change or add something" if done else "Check in"}</summary>
  <form data-post="/week/check-in" autocomplete="off">
    <p class="quiet">Answer as much or as little as you like.</p>{"".join(fields)}
    <label for="check-in-note">Anything to add</label>
    <textarea id="check-in-note" name="note" rows="2" maxlength="{records.NOTE_LIMIT}" spellcheck="false"></textarea>
    {_PROBLEM}<button class="button main">Save check-in</button>
  </form>
</details>"""


def _choice(name: str, legend: str, options: Iterable[tuple[int, str]]) -> str:
    buttons = "".join(
        f'<label><input type="radio" name="{name}" value="{value}"><span>{shown}</span></label>'
        for value, shown in options
    )
    return f'<fieldset><legend>{legend}</legend><div class="options {name}">{buttons}</div></fieldset>'


def receipt_html(receipt: Receipt) -> str:
    if receipt.conversation is None:
        return notice(receipt.reply)
    return (
        f'{notice(receipt.reply, problem=True)}<div class="buttons">'
        f'<button type="button" class="button main" data-conversation="{escaped(receipt.conversation)}">Answer in chat'
        '</button><button type="button" class="button help" data-help>Get help</button></div>'
    )


def past_check_ins(person: Person) -> str:
    rows = [_row(one) for one in reversed(records.check_ins(person)[-_CHECK_INS_LISTED:])]
    listed = item_list(rows, "")
    return f'<details id="past"><summary>Your recent check-ins</summary>{listed}</details>' if rows else ""


def _row(check_in: CheckIn) -> str:
    day = check_in.day.date
    said = "\n".join(filter(None, [closing.listed(records.answers_of(check_in)).capitalize(), check_in.note]))
    delete = action_button("Delete", "delete", day.isoformat(), day_name(day), "Delete this check-in for good?")
    return item(said, day_name(day), delete)


def profile_form(person: Person) -> str:
    about = records.about(person)

    def select(name: str, label: str, unset: str, options: dict[float, str]) -> str:
        listed = "".join(
            f'<option value="{value:g}"{" selected" * (value == getattr(about, name))}>{text}</option>'
            for value, text in options.items()
        )
        return f'<label>{label}<select name="{name}"><option value="">{unset}</option>{listed}</select></label>'

    def text(name: str, label: str, example: str) -> str:
        field = f'type="text" name="{name}" maxlength="80" placeholder="{example}"'
        return f'<label>{label}<input {field} value="{escaped(getattr(about, name))}"></label>'

    sleep = {halves / 2: f"{halves / 2:g} hours" for halves in range(10, 21)}
    clock: dict[float, str] = {hour: f"{hour % 12 or 12} {'am' if hour < 12 else 'pm'}" for hour in range(5, 23)}
    return f"""
<details id="about"><summary>About you (optional)</summary>
  <form data-post="/week/about" class="card" autocomplete="off">
    <p class="quiet">This only shapes the report's suggestions and how mindaid says hello.</p>
    {select("sleep_need_hours", "Sleep that leaves you rested", "Not sure", sleep)}
    {select("work_ends", "When work or study ends on weekdays", "It varies, or doesn't apply", clock)}
    {text("enjoys", "Something you enjoy", "drawing")}
    {text("confidant", "Someone you can talk to", "Sam")}
    <label class="tick"><input type="checkbox" name="in_care" value="true"{" checked" * about.in_care}>
      I'm seeing a doctor or therapist</label>
    {_PROBLEM}<button class="button main">Save</button>
  </form>
</details>"""
