import pytest

from twentyfour.storage.engines.sqlite import connecting


@pytest.fixture(autouse=True)
def short_wait_for_locks(monkeypatch):
    monkeypatch.setattr(connecting, "LOCK_WAIT_SECONDS", 0.05)
