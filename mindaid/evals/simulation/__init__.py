"""Simulated users: made-up people talk to an assistant, and code scores what it said against their hidden truth."""
