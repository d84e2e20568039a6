import signal

import pytest

pytest.register_assert_rewrite("support")

import user_package  # noqa: E402
from rig.scripted import Scripted  # noqa: E402
from rig.weston import Weston  # noqa: E402
from support import STROKE  # noqa: E402


@pytest.fixture(scope="session", autouse=True)
def signals_reach_programs():
    """Under `nohup` or in the background, these are ignored, and the programs that we start would inherit that."""
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)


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


@pytest.fixture
def stroke(tmp_path):
    (tmp_path / "stroke.trace").write_text(STROKE)
    return tmp_path / "stroke.trace"
