import pytest
from hypothesis import HealthCheck, settings

from tests.support import require_node

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_make_parametrize_id(val, argname):
    """Keeps binary data out of a test's name. Gzip and ZIP data hold the clock, and workers must agree on names."""
    return argname if isinstance(val, bytes) and not val.isascii() else None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks every test that uses the `javascript` fixture as slow, because the fixture runs the compiler."""
    for item in items:
        if "javascript" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def javascript(tmp_path_factory):
    """`javascript(parser class, bytes)` lists the fields that Python and JavaScript read differently."""
    require_node()
    from tests.specs.javascript import JavaScript

    running = {}

    def differences(cls, data):
        game = cls.__module__.split(".")[2]
        if game not in running:
            running[game] = JavaScript(game, tmp_path_factory.mktemp(game))
        return running[game].differences(cls, data)

    yield differences
    for one in running.values():
        one.close()
