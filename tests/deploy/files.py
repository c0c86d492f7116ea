"""The files in deploy/, as data."""

import yaml

from tests.support.processes import ROOT

DEPLOY = ROOT / "deploy"


def read_yaml(name):
    return yaml.safe_load((DEPLOY / name).read_text())


COMPOSE = read_yaml("compose.yaml")["services"]
