"""The answer being written: a few lines of text and a cursor."""

import re

from twentyfour.arithmetic.answers.check import LONGEST_ANSWER


class Editor:
    def __init__(self) -> None:
        self.text = ""
        self.cursor = 0

    def write(self, character: str) -> None:
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        # Space also slaps, so it is taken only straight after something written.
        spare = character.isspace() and not before[-1:].strip()
        if not spare and len(self.text) < LONGEST_ANSWER:
            self.text, self.cursor = before + character + after, self.cursor + 1

    def could_spell(self, letter: str) -> bool:
        """Whether the letter may be part of a word here, as in "two" or "3 plus"."""
        last = self.text[: self.cursor][-1:].lower()
        return last == " " or (last.isalpha() and last != letter)

    def erase(self, pattern: re.Pattern[str]) -> None:
        """Whatever it matches before the cursor."""
        before = pattern.sub("", self.text[: self.cursor])
        self.text, self.cursor = before + self.text[self.cursor :], len(before)

    def paste(self, text: str) -> None:
        for character in "\n".join(text[:LONGEST_ANSWER].splitlines()):
            if character == "\n" or character.isprintable():
                self.write(character)

    def next_line(self) -> None:
        self.text = self.text.rstrip()
        self.cursor = len(self.text)
        self.write("\n")

    def edit(self, key: str) -> None:
        text, cursor = self.text, self.cursor
        match key:
            case "backspace" if cursor:
                self.text, self.cursor = text[: cursor - 1] + text[cursor:], cursor - 1
            case "delete":
                self.text = text[:cursor] + text[cursor + 1 :]
            case "left":
                self.cursor = max(0, cursor - 1)
            case "right":
                self.cursor = min(len(text), cursor + 1)
            case "home":
                self.cursor = text.rfind("\n", 0, cursor) + 1
            case "end":
                self.cursor = (text + "\n").index("\n", cursor)
            case "up":
                self.cursor = max(0, text.rfind("\n", 0, cursor))
            case "down":
                self.cursor = len(text) if (end := text.find("\n", cursor)) < 0 else end + 1
            case "ctrl+u" | "ctrl+z":
                self.text = text[: text.rstrip().rfind("\n") + 1]
                self.cursor = len(self.text)
