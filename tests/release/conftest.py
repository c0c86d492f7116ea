"""Every test here is a program that was written against a release."""

import json
from functools import partial

import pytest

from tests.release.contracts import Contract
from tests.release.releases import RELEASES, Release
from tests.support import client


@pytest.fixture(scope="session")
def install(pytestconfig, tmp_path_factory):
    directory = tmp_path_factory.getbasetemp()
    is_one_of_many = hasattr(pytestconfig, "workerinput")
    return partial(Release, directory=directory.parent if is_one_of_many else directory)


@pytest.fixture(scope="module", params=RELEASES)
def release(request, install):
    return install(request.param)


@pytest.fixture(scope="module", autouse=True)
def contract(release):
    """The client holds every answer to the release's contract, and not to the current one."""
    released = Contract(json.loads(release.read("openapi/openapi.json")))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(client, "check_response", released.check_response)
        patch.setattr(client, "check_shape", released.check_shape)
        yield released
