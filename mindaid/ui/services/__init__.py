"""Runs tools, retrieval and the model as HTTP services, alone or on Ray Serve."""
