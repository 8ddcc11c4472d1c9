import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from truhla import cli
from truhla.cli.building import copying

FILES = {
    "index.html": "<h1>Truhla</h1>",
    "app-1.js": "one",
    "manifest.webmanifest": "{}",
    "python/pyodide.asm.wasm": "wasm",
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != copying.LEDGER)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def site(tmp_path, monkeypatch):
    write(tmp_path / "site", FILES)
    monkeypatch.setattr(cli, "SITE", tmp_path / "site")
    return tmp_path / "site"


@pytest.fixture
def target(tmp_path):
    return tmp_path / "www" / "games"


def test_serve_prints_its_address_and_trusts_no_system_list_of_types(site):
    program = f"""
import mimetypes, pathlib, sys
sys.path[:] = {sys.path!r}
from truhla import cli
mimetypes.add_type("text/plain", ".js")
cli.SITE = pathlib.Path({str(site)!r})
cli.main(["serve", "--port", "0", "--no-open"])
"""
    fetch = build_opener(ProxyHandler({})).open
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as server:
        try:
            [url] = [word for word in server.stdout.readline().decode().split() if "://" in word]
            assert url.startswith("http://127.0.0.1:")
            assert fetch(f"{url}?lang=cs").read() == b"<h1>Truhla</h1>"
            assert [fetch(url + name).headers.get_content_type() for name in FILES] == [
                "text/html",
                "text/javascript",
                "application/manifest+json",
                "application/wasm",
            ]
        finally:
            server.terminate()


def test_a_busy_port_is_named(site):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(SystemExit, match=f"port {port} is in use.*--port"):
            cli.main(["serve", "--port", str(port), "--no-open"])


@pytest.mark.parametrize("port", ["-1", "65536", "eighty"])
def test_a_port_must_be_a_port(port, capsys):
    with pytest.raises(SystemExit):
        cli.main(["serve", f"--port={port}"])
    assert "from 0 to 65535" in capsys.readouterr().err


def test_a_checkout_with_no_site_says_how_to_build_it(site, target):
    (site / "index.html").unlink()
    with pytest.raises(SystemExit, match=r"python dev\.py serve"):
        cli.main(["build", str(target)])


def test_build_writes_the_site_into_a_new_folder(site, target):
    write(site, {"python/__pycache__/main.cpython-311.pyc": "left by pip"})
    cli.main(["build", str(target)])
    assert contents(target) == FILES


def test_a_second_build_replaces_its_own_files_and_keeps_the_rest(site, target):
    write(target, {"CNAME": "games.example", "python/mine.py": "mine"})
    cli.main(["build", str(target)])
    (site / "app-1.js").rename(site / "app-2.js")
    write(site, {"index.html": "newer"})
    cli.main(["build", str(target)])
    assert contents(target) == contents(site) | {"CNAME": "games.example", "python/mine.py": "mine"}


@pytest.mark.parametrize("theirs", ["index.html", "python", "app-1.js/notes.txt"])
def test_build_changes_nothing_if_someone_elses_file_is_in_the_way(site, target, theirs):
    write(target, {theirs: "precious"})
    with pytest.raises(SystemExit, match="is in the way"):
        cli.main(["build", str(target)])
    assert contents(target) == {theirs: "precious"}


def test_a_file_edited_since_the_last_build_is_no_longer_ours(site, target):
    cli.main(["build", str(target)])
    write(target, {"index.html": "edited"})
    with pytest.raises(SystemExit, match=r"index\.html is in the way"):
        cli.main(["build", str(target)])
    assert (target / "index.html").read_text() == "edited"


def test_a_ledger_cannot_reach_outside_its_folder(site, target):
    write(target.parent, {"beside.txt": "precious", "games/CNAME": ""})
    copying.write_ledger(
        target, [("../beside.txt", copying.fingerprint(target.parent / "beside.txt"))]
    )
    cli.main(["build", str(target)])
    assert (target.parent / "beside.txt").read_text() == "precious"


def test_build_refuses_a_file_for_a_folder(site, tmp_path):
    write(tmp_path, {"letter.txt": "precious"})
    with pytest.raises(SystemExit, match=r"letter\.txt is in the way"):
        cli.main(["build", str(tmp_path / "letter.txt")])
    assert (tmp_path / "letter.txt").read_text() == "precious"
