"""Accounts for a shared install. One person on their own computer needs none."""
