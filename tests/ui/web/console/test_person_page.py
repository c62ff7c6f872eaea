from mindaid.agents.clinic.signals import Signal
from mindaid.infra.errors import MindaidError


def test_an_alert_can_be_answered_when_the_summary_fails(clinic, visit, monkeypatch):
    def unreachable(*_, **__):
        raise MindaidError("A tool cannot be reached.")

    ana, doctor = visit("Ana"), visit("Dr Osei", "clinician")
    clinic.consent.give(ana.person.vault, doctor.account.id, ["alerts", "summaries"])
    urgent = Signal(cause="crisis", tier="urgent", text="High risk", origin="predicted", level=2)
    clinic.alerts.send(ana.person.vault, urgent, clinic.accounts.clock())
    monkeypatch.setattr("mindaid.ui.web.console.caseload.summarise", unreachable)
    shown = doctor.get(f"/console/people/{ana.account.id}").raise_for_status().text
    assert "Acknowledge" in shown and "A tool cannot be reached" in shown
