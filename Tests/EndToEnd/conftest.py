import signal
import subprocess

import pytest

pytest.register_assert_rewrite("support")

import user_package  # noqa: E402
from rig.desktops import Nested  # noqa: E402
from rig.scripted import Scripted  # noqa: E402
from rig.weston import Weston  # noqa: E402


@pytest.fixture(scope="session", autouse=True)
def signals_reach_programs():
    """Under `nohup` or in the background, these are ignored, and the programs that we start would inherit that."""
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    """The rig's touchscreen, and that of `fingertip drive`, are modules that use the insides of Weston 10."""
    if subprocess.run(["pkg-config", "--exists", "libweston-10"]).returncode == 0:
        return
    for compositor in (Weston, Nested):
        compositor.__enter__ = lambda _: pytest.skip("needs Weston 10")
    for item in items:
        if item.get_closest_marker("drives"):
            item.add_marker(pytest.mark.skip(reason="needs Weston 10"))


@pytest.fixture
def weston():
    with Weston() as compositor:
        yield compositor


@pytest.fixture
def desktop():
    with Weston(shell="desktop") as compositor:
        yield compositor


@pytest.fixture
def script():
    """Starts scripted compositors, and afterwards fails if a client broke the protocol."""
    started = []

    def start(*arguments, **options):
        started.append(Scripted(*arguments, **options).__enter__())
        return started[-1]

    yield start
    for compositor in started:
        compositor.__exit__()
        assert compositor.violations == []


@pytest.fixture
def scripted(script):
    return script()


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    return user_package.build(tmp_path_factory.mktemp("library"))
