"""The same services on Ray Serve. deploy/ray-serve.yaml names `application` once for each group of them."""

from fastapi import FastAPI
from pydantic import BaseModel
from ray import serve


class Group(BaseModel):
    services: list[str]


class Services:
    def __init__(self, names: list[str]) -> None:
        self._names = names

    def __serve_build_asgi_app__(self) -> FastAPI:
        """Ray sends requests as soon as this returns, so it waits for the loading."""
        from mindaid.infra.errors import MindaidError
        from mindaid.infra.settings import load_settings
        from mindaid.ui.services.app import service_app

        app = service_app(self._names, load_settings())
        app.state.loading.join()
        if failed := [name for name, state in app.state.health.services.items() if state == "failed"]:
            raise MindaidError(f"The {failed[0]} service could not start. Run `mindaid doctor` on this node.")
        return app


def application(group: Group) -> serve.Application:
    bound: serve.Application = serve.deployment(serve.ingress()(Services), name="Services").bind(group.services)
    return bound
