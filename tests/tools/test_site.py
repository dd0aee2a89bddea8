"""What `make site` refuses. Tests of what it builds are in `tests/browser/site/`."""

import pytest

from tools.site.build import build, publish


@pytest.mark.parametrize(
    "server", ["24.example.org", "javascript:alert(1)", "https://example.org/24", 'https://a"b']
)
def test_a_server_that_is_not_a_bare_address_is_refused(tmp_path, server):
    with pytest.raises(ValueError, match="SERVER must be like"):
        build(tmp_path / "site", server)
    assert not (tmp_path / "site").exists()


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(ValueError, match="holds other files"):
        build(tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_only_a_change_makes_a_new_version_and_the_hosts_own_files_stay(tmp_path):
    web, site = tmp_path / "web", tmp_path / "site"
    web.mkdir()

    def published(script, server=""):
        (web / "main.js").write_text(script)
        publish(web, site, server)
        (folder,) = (site / "web").iterdir()
        return folder.name, (site / "service-worker.js").read_text("utf-8")

    first = published("one")
    (site / "CNAME").write_text("example.org")
    assert published("one") == first
    assert published("two")[0] != first[0]
    assert published("one", "https://example.org")[1] != first[1]
    assert (site / "CNAME").exists()
