"""The names of keys such as Enter and Space, which differ between languages."""

from twentyfour.base.text import t

ENTER = t("Enter")
ESCAPE = t("Esc")
SPACE = t("Space")
TAB = t("Tab")
QUIT = t("Ctrl+{key}", key="Q")
LANGUAGE = t("Ctrl+{key}", key="L")
UNDO = t("Ctrl+{key}", key="U")


def key_name(key: str) -> str:
    """For the space bar, a letter or a digit, as Textual calls it."""
    return SPACE if key == "space" else key.upper()
