"""The on-device build: one folder that installs with no network and no compiler."""
