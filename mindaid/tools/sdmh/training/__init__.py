"""Trains taggers. The chat process never imports this."""
