"""`cardtable platform`, as an operator runs it."""

import subprocess

from click.testing import CliRunner

from service import cli
from tests.support.processes import CARDTABLE, clean_environment


class Operator:
    """Each call runs one command, in this process, and gives what it printed."""

    def __init__(self, settings):
        self._settings = {name: str(value) for name, value in settings.items()}

    def __call__(self, *words):
        status, printed, complaint = self.run(words)
        assert (status, complaint) == (0, ""), complaint
        return printed.strip()

    def refused(self, *words):
        status, printed, complaint = self.run(words)
        assert (status, printed, complaint.count("\n")) == (1, "", 1), complaint
        return complaint

    def run(self, words):
        runner = CliRunner(env=self._settings, catch_exceptions=False)
        result = runner.invoke(cli.main, ["platform", *words])
        return result.exit_code, result.stdout, result.stderr


class OperatorAtAShell(Operator):
    def run(self, words):
        command, environment = [CARDTABLE, "platform", *words], clean_environment(**self._settings)
        ran = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
        return ran.returncode, ran.stdout, ran.stderr
