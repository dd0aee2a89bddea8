"""Installed the ways that a user would, away from the checkout, `twentyfour` serves a game."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import aiohttp
import pytest

from tests.app.rig import until
from tests.server.process import ServerProcess
from tests.server.rig import Player

ROOT = Path(__file__).parent.parent
WEB = ROOT / "src" / "twentyfour" / "web"


@pytest.fixture(scope="module", autouse=True)
def package_index(tmp_path_factory):
    probe = [sys.executable, "-m", "pip", "download", "--no-deps", "--retries", "0", "segno"]
    if not os.environ.get("CI"):
        done = subprocess.run(probe, cwd=tmp_path_factory.mktemp("probe"), capture_output=True)
        if done.returncode:
            pytest.skip("pip cannot reach a package index")


def run(*words, cwd):
    done = subprocess.run(words, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def copy_project(folder):
    """As it is now, committed or not."""
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    return folder


def wheel(project):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", cwd=project)
    return str(next((project / "dist").glob("*.whl")))


def git_url(project):
    if not shutil.which("git") and not os.environ.get("CI"):
        pytest.skip("git is not installed")
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    run("git", "init", cwd=project)
    run("git", "add", ".", cwd=project)
    run("git", *author, "commit", "--no-gpg-sign", "-m", "All", cwd=project)
    return f"git+{project.as_uri()}"


async def play(url, page_files):
    async with aiohttp.ClientSession(raise_for_status=True) as http:
        document = await (await http.get(url)).text()
        assert "<title>Twenty-Four" in document
        root = re.search(r'src="(.*)/main\.js"', document)[1]
        for path in page_files:
            assert await (await http.get(f"{url}{root}/{path}")).read()
        opened = await http.post(f"{url}/api/v1/matches", json={"opponent": "computer"})
        ticket = await opened.json()
        player = await Player.connect(http, url, ticket["id"], ticket["token"])
        await player.send("ready")
        await until(lambda: player.view["table"])
        await player.play("slap", reaction_ms=0)
        await player.play("give_up")
        assert player.view["piles"] == [22, 18]


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_command_serves_the_page_and_a_game(tmp_path, monkeypatch, source):
    for name in [name for name in os.environ if name.startswith(("GIT_", "PYTHONPATH"))]:
        monkeypatch.delenv(name)
    project = copy_project(tmp_path / "project")
    web = project / WEB.relative_to(ROOT)
    page_files = [
        path.relative_to(web).as_posix()
        for path in web.rglob("*")
        if path.suffix in (".js", ".css", ".svg", ".png", ".webmanifest")
    ]
    venv.create(tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = (sys.executable, "-m", "pip", "--python", shutil.which("python", path=scripts))
    pinned = ("--constraint", ROOT / "requirements-dev.txt")
    run(*pip, "install", "--no-compile", "--retries", "1", *pinned, source(project), cwd=tmp_path)
    shutil.rmtree(project / "src")

    # A "browser" that exits at once, so that no real one opens.
    quiet = {"BROWSER": f'"{Path(sys.executable).as_posix()}" -c "" %s'}
    command = [shutil.which("twentyfour", path=scripts)]
    with ServerProcess(tmp_path, "--port", "0", command=command, env=quiet) as server:
        asyncio.run(play(server.url, page_files))
