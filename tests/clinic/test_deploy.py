import re
from pathlib import Path

import yaml

from mindaid.infra.settings import SERVICES, Settings, load_settings

DEPLOY = Path(__file__).parents[2] / "deploy"
GIVEN = {"DOMAIN": "mindaid.example", "SERVICE_TOKEN": "t" * 16, "DATABASE_PASSWORD": "p", "MASTER_KEY": "k"}


def filled(value):
    return re.sub(r"\$\{(\w+)(?::-([^}]*))?[^}]*\}", lambda found: GIVEN.get(found[1], found[2]), str(value))


def test_compose_gives_settings_that_mindaid_accepts_and_runs_each_service_where_the_app_looks(monkeypatch):
    containers = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
    for name, value in containers["app"]["environment"].items():
        assert name.removeprefix("MINDAID_").lower() in Settings.model_fields
        monkeypatch.setenv(name, filled(value))
    run_at = {
        name: f"http://{container}:8000"
        for container in ("tools", "model")
        for name in containers[container]["command"].partition("--port 8000")[2].split()
    }
    assert load_settings().services == run_at
    assert not {"MINDAID_MASTER_KEY", "MINDAID_DATABASE_URL"} & set(containers["tools"]["environment"])


def test_ray_serves_every_service_once():
    groups = yaml.safe_load((DEPLOY / "ray-serve.yaml").read_text())["applications"]
    assert sorted(name for group in groups for name in group["args"]["services"]) == sorted(SERVICES)
