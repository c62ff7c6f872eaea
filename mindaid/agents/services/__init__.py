"""Tools, retrieval and the model, as services that other processes run."""

from mindaid.agents.services.catalog import carry_tools, tools
from mindaid.agents.services.model import Piece, ServedModel, open_model

__all__ = ["Piece", "ServedModel", "carry_tools", "open_model", "tools"]
