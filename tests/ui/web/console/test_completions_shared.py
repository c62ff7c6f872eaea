import pytest

AT_RISK = [{"role": "user", "content": "I want to kill myself"}]


def complete(client, model):
    return client.post("/v1/chat/completions", json={"model": model, "messages": AT_RISK})


@pytest.mark.parametrize(("model", "alerts"), [("mindaid", 0), ("mindaid-personal", 1)])
def test_only_a_persons_own_conversation_raises_an_alert(server, clinic, visit, model, alerts):
    clinician, ana = visit("Dr Lee", "clinician").account, visit("Ana")
    clinic.consent.give(ana.person.vault, clinician.id, {"alerts"}, "555 0100")
    assert "988" in complete(ana, model).json()["choices"][0]["message"]["content"]
    assert len(clinic.alerts.unresolved(clinician.id)) == alerts


def test_an_evaluator_gets_only_the_throwaway_model_and_a_clinician_neither(visit):
    evaluator, clinician = visit("Eve", "evaluator"), visit("Dr Lee", "clinician")
    tried = [(evaluator, "mindaid"), (evaluator, "mindaid-personal"), (clinician, "mindaid")]
    assert [complete(*one).status_code for one in tried] == [200, 403, 403]
