"""How a screen stands up to small windows and NO_COLOR."""

from tests.terminal.players import game, terminal


async def test_a_window_too_small_says_so_and_pauses(tmp_path):
    async with terminal(tmp_path, game()) as players:
        await players.deal()
        for size in [(1, 1), (79, 24), (40, 10)]:
            await players.pilot.resize_terminal(*size)
        assert "Too small" in players.screen
        while players.view.phase != "paused":
            await players.pilot.pause(0.02)
        await players.pilot.resize_terminal(131, 41)
        assert "Paused" in players.screen
        await players.deal()
        assert "Make 24" in players.screen


async def test_no_color_paints_no_colour(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with terminal(tmp_path, game()) as players:
        await players.deal()
        await players.press("space")
        widget = players.app.screen.widget
        styles = {part.style for row in widget.render_lines(widget.size.region) for part in row}
        assert all(style.color.is_default and style.bgcolor.is_default for style in styles)
        assert any(style.reverse for style in styles)
