import pytest
from click.testing import CliRunner
from hypothesis import settings

from certamen.cli import certamen

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Every test is an English-speaking user in an empty folder, with no history."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("CERTAMEN_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("CERTAMEN_WORKERS", "1")


@pytest.fixture
def run():
    """Run a command and check its exit status."""

    def run(*arguments, status=0, typed=None):
        result = CliRunner().invoke(certamen, list(map(str, arguments)), input=typed, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run
