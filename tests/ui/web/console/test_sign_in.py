import socket
from datetime import timedelta

import pytest

from mindaid.infra.errors import MindaidError
from mindaid.ui.web.listening import listen

PASSWORD = "quiet lantern orchard"
PAGE = {"Accept": "text/html"}


def test_help_is_there_when_signed_out_throttled_or_without_a_database(server, clinic, visit, monkeypatch):
    ana, stranger = visit("Ana", password=PASSWORD), visit()
    answers = [stranger.post("/sign-in", data={"name": "Ana", "password": "wrong"}) for _ in range(6)]
    assert [answer.status_code for answer in answers] == [401] * 5 + [429]
    assert "988" in ana.post("/api/chat", json={"message": "I want to kill myself"}).json()["reply"]

    later = server.site.assistant.clock() + timedelta(days=8)
    server.site.assistant.clock = lambda: later
    answers.append(ana.get("/"))
    assert answers[-1].status_code == 401 and "Sign in" in answers[-1].text

    def down(*_):
        raise MindaidError("The database failed.")

    monkeypatch.setattr(clinic.credentials, "holder", down)
    answers.append(ana.get("/"))
    assert all("local emergency number" in answer.text for answer in answers)
    assert 'href="tel:988"' in ana.get("/help/now").text


def test_behind_tls_the_cookie_is_secure_and_only_the_public_origin_is_accepted(visit):
    visit("Dr Osei", "clinician", PASSWORD)

    def sign_in(origin, then):
        typed = {"name": "dr osei", "password": PASSWORD, "then": then}
        return visit().post("/sign-in", data=typed, headers={"Host": "mindaid.example", "Origin": origin})

    assert sign_in("http://mindaid.example", "").status_code == sign_in("https://other.example", "").status_code == 403
    assert sign_in("https://mindaid.example", "//other.example").headers["location"] == "/console"
    response = sign_in("https://mindaid.example", "/console/turns")
    cookie = response.headers["set-cookie"]
    assert response.headers["location"] == "/console/turns" and cookie.startswith("__Host-")
    assert all(flag in cookie for flag in ("Secure", "HttpOnly", "SameSite=lax"))
    headers = {"Host": "mindaid.example", "Cookie": cookie.partition(";")[0]}
    assert visit().get("/api/caseload", headers=headers).json() == []


def test_behind_tls_gradio_uses_the_public_address(visit):
    cookie = f"__Host-mindaid-session={visit('Ana').cookies['mindaid-session']}"
    config = visit().get("/config", headers={"Host": "mindaid.example", "Cookie": cookie}).json()
    assert config["root"] == "https://mindaid.example"


def test_signing_out_ends_the_session_on_the_server(visit):
    ana = visit("Ana")
    kept = dict(ana.cookies)
    ana.post("/sign-out")
    ana.cookies = kept
    assert ana.get("/api/days").status_code == 401


def test_a_token_acts_as_its_account_but_cannot_consent_or_make_more(clinic, visit):
    ana, program = visit("Ana"), visit()
    token = ana.post("/account/tokens").text.partition('recovery-code">')[2].partition("<")[0]
    program.headers["Authorization"] = f"Bearer {token}"
    assert program.get("/api/days").json() == []
    assert {program.post(path).status_code for path in ("/account/tokens", "/sharing/anyone")} == {403}
    revoking = {"token": clinic.credentials.tokens(ana.account)[0].id}
    visit("Ben").post("/account/tokens/revoke", data=revoking)
    assert program.get("/api/days").status_code == 200
    ana.post("/account/tokens/revoke", data=revoking)
    assert program.get("/api/days").status_code == 401


def test_changing_a_password_needs_the_old_one_and_ends_other_sessions(clinic, visit):
    ana = visit("Ana", password=PASSWORD)
    other = clinic.credentials.start_session(ana.account)
    refused = ana.post("/account/password", data={"current": "wrong", "password": f"new {PASSWORD}"}, headers=PAGE)
    assert refused.status_code == 400 and "do not match" in refused.text
    changed = ana.post("/account/password", data={"current": PASSWORD, "password": f"new {PASSWORD}"})
    assert clinic.credentials.holder(changed.cookies["mindaid-session"], "session") == ana.account
    assert clinic.credentials.holder(other, "session") is None


def test_accounts_allow_listening_beyond_loopback(monkeypatch):
    def refuse(address, **_):
        raise LookupError(address)

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(LookupError, match=r"0\.0\.0\.0"):
        listen("0.0.0.0", 8000, has_accounts=True)
