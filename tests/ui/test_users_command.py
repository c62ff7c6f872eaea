import json

import pytest
from typer.testing import CliRunner

from mindaid.infra.errors import MindaidError
from mindaid.ui.cli import app


def users(*arguments, input=None):
    result = CliRunner().invoke(app, ["users", *arguments, "--json"], input=input, catch_exceptions=False)
    return json.loads(result.stdout)


def test_an_account_is_added_listed_disabled_and_erased(monkeypatch):
    monkeypatch.setenv("MINDAID_PUBLIC_URL", "https://Mindaid.example:443/")
    assert users("invite", "--role", "admin")["link"].startswith("https://mindaid.example/join?code=")
    assert users("add", "Ana", "--local-data", input="quiet lantern orchard\n")["id"] == "local"
    assert users("token", "ana")["token"] and users("reset", "ana")["code"]
    assert users("disable", "Ana")["disabled"] and not users("enable", "Ana")["disabled"]
    with pytest.raises(MindaidError, match="Nothing was erased"):
        users("remove", "Ana")
    assert [one["name"] for one in users("list")] == ["Ana"]
    users("remove", "Ana", "--yes")
    assert users("list") == users("referrals") == []
