import pytest

from tests.games.servers import require_servers


@pytest.fixture(autouse=True)
def servers():
    require_servers()
