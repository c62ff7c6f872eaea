"""Two Ray nodes on loopback. They take a minute to start, so these run only with CLUSTER_TESTS=1, as in .ci/run."""

import json
import os
import secrets
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import huggingface_hub.constants
import pytest
import yaml

from mindaid.agents import services
from mindaid.infra.settings import SERVICES, Settings
from tests.clinic.ports import free_port
from tests.clinic.serving import TOKEN, get, talk_with_every_tool, wait_until

pytestmark = pytest.mark.skipif(not os.environ.get("CLUSTER_TESTS"), reason="Set CLUSTER_TESTS=1, as .ci/run does.")
PROGRAMS = Path(sys.executable).parent
CONFIGURATION = Path(__file__).parents[2] / "deploy" / "ray-serve.yaml"
NODES = """
import sys
from ray.cluster_utils import Cluster
from tests.clinic.ports import free_port

# A node waits only a few seconds for its agents to choose ports of their own.
AGENTS = ("metrics_agent_port", "metrics_export_port", "dashboard_agent_listen_port", "runtime_env_agent_port")
cluster = Cluster()
for _ in range(2):
    own = {name: free_port() for name in AGENTS} | {"node_ip_address": "127.0.0.1"}
    cluster.add_node(num_cpus=4, num_gpus=0, include_dashboard=False, **own)
print(cluster.address, flush=True)
sys.stdin.read()
cluster.shutdown()
"""


@pytest.fixture(scope="module")
def cluster():
    # Ray's sockets need a short path.
    with tempfile.TemporaryDirectory(prefix="ray-", ignore_cleanup_errors=True) as home, ExitStack() as stack:
        # Without this file, a head node asks the clouds' metadata addresses where it is, even with statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
        environment = os.environ | {
            "HOME": home,
            "HF_HUB_CACHE": huggingface_hub.constants.HF_HUB_CACHE,
            "MINDAID_CACHE": str(Settings().cache),
            "MINDAID_HOME": f"{home}/data",
            "MINDAID_MODEL": "none",
            "MINDAID_SERVICE_TOKEN": TOKEN,
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(),
            "RAY_TMPDIR": home,
            "RAY_USAGE_STATS_ENABLED": "0",
            # Keeps Ray on loopback, on Linux too.
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            "RAY_enable_worker_prestart": "0",
        }
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        # Leaving this block closes its input, on which it stops both nodes.
        nodes = stack.enter_context(subprocess.Popen([sys.executable, "-c", NODES], env=environment, **pipes))
        address = nodes.stdout.readline().strip()
        assert address.startswith("127.0.0.1:")

        def run(program, *arguments):
            return subprocess.check_output([PROGRAMS / program, *arguments], env=environment, text=True, timeout=600)

        yield SimpleNamespace(address=address, run=run)


def test_a_conversation_gives_the_same_results_on_a_two_node_cluster(assistant, cluster, tmp_path):
    configuration, port = yaml.safe_load(CONFIGURATION.read_text()), free_port()
    configuration["http_options"] = {"host": "127.0.0.1", "port": port}
    (tmp_path / "serve.yaml").write_text(yaml.safe_dump(configuration))
    cluster.run("serve", "run", tmp_path / "serve.yaml", "--address", cluster.address, "--non-blocking")
    url = f"http://127.0.0.1:{port}"
    wait_until(lambda: all(get(f"{url}/{group}/ready").is_success for group in ("tools", "library", "model")), 300)

    *alone, _ = talk_with_every_tool(assistant)
    addresses = f"{url}/tools, library={url}/library, model={url}/model"
    settings = Settings(services=addresses, service_token=TOKEN, model="a.gguf")
    services.carry_tools(settings)
    *on_ray, ran = talk_with_every_tool(assistant)
    assert on_ray == alone
    assert ran == {("screen", None), *((name, "answered") for name in SERVICES if name != "model")}
    model = services.open_model(settings)
    model.load()
    assert (model.status.name, model.status.state) == ("none", "ready")

    replicas = "ray.serve.status().applications['tools'].deployments['Services'].replica_states['RUNNING']"
    # At most one of them fits on a node.
    script = f"import ray.serve; ray.init('{cluster.address}', log_to_driver=False); print({replicas})"
    assert cluster.run("python", "-c", script).split()[-1] == "2"


def test_a_simulation_fanned_out_gives_the_same_conversations(cluster, tmp_path):
    def played(name, *options):
        cluster.run("mindaid", "eval", "run", "--scripted", "--limit=4", f"--out={tmp_path / name}", *options)
        [column] = json.loads((tmp_path / name / "results.json").read_text())["columns"]
        talks = [one["transcript"] for one in column["conversations"]]
        return {talk["persona"]["id"]: [turn["answer"]["text"] for turn in talk["turns"]] for talk in talks}

    on_ray = played("ray", f"--ray={cluster.address}", "--workers=2")
    assert len(on_ray) == 4 and on_ray == played("alone")
