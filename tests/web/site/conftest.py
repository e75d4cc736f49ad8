import pytest

from tests.web.site.hosting import Host


@pytest.fixture
def host(site):
    """This test's own, since it may stop it or spoil what it sends."""
    with Host(site.folder) as running:
        yield running


@pytest.fixture
def url(host):
    return host.url
