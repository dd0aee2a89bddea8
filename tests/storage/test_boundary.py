from pathlib import Path

import twentyfour

SOURCE = Path(twentyfour.__file__).parent


def test_only_storage_sends_sql():
    """Other layers are handed the connection, so no import contract can check this."""
    senders = {
        path.relative_to(SOURCE).parts[0]
        for path in SOURCE.rglob("*.py")
        if ".execute" in path.read_text(encoding="utf-8")
    }
    assert senders == {"storage"}
