"""The command, and whom its server answers."""

import json
import signal
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from trapprint.preview import server
from trapprint.preview.routes import REQUESTS

POSTS = [each.path for each in REQUESTS if each.method == "POST"]


def test_only_its_own_page_is_answered(serve):
    preview = serve()
    assert preview.server.listener.getsockname()[0] == "127.0.0.1"
    own = f"localhost:{preview.port}"
    assert preview.ask("/api/state", headers={"Host": own, "Origin": f"http://{own}"}).status == 200
    for headers in [
        {"Host": f"elsewhere.example:{preview.port}"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ]:
        assert preview.ask("/api/state", headers=headers).status == 403, headers
        assert {preview.ask(path, {}, headers).status for path in POSTS} == {403}, headers
    assert preview.ask("/api/options", {}, {"Content-Type": "text/plain"}).status == 415
    policy = preview.ask("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


def test_no_file_of_the_deck_is_served(serve, write):
    write("private", "notes.txt")
    preview = serve("title: Empty\n")
    assert preview.ask("/fonts/AlegreyaSC-Bold.ttf").status == 200
    for path in [
        "/deck.yaml",
        "/notes.txt",
        "/static/../routes.py",
        "/fonts/icons.csv",
        "/pictures/notes.png",
        "/pdfs/deck.pdf",
    ]:
        assert preview.ask(path).status == 404, path


def test_a_request_that_makes_no_sense_gets_a_problem(serve):
    preview = serve()
    for body in [[], {"name": 3}, {"image": "notes.txt"}]:
        assert preview.ask("/api/trap/check", body).codes == ["bad-request"]
    assert preview.ask("/api/trap/check", {}, {"Content-Length": "9999999"}).status == 413
    for path in ("/api/art", "/api/bring/read"):
        refused = preview.ask(path, {}, {"Content-Length": "45000000"})
        assert (refused.status, refused.body) == (413, b"The page takes up to 30 MB at a time.")


def test_a_missing_deck_and_a_busy_port_are_clear_errors(run, monkeypatch):
    missing = run("preview", "nowhere.yaml", "--no-open", "--port", "0")
    assert missing.exit_code == 1 and "there is no such deck" in missing.stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        busy = run("preview", "--no-open", "--port", str(port))
        assert busy.exit_code == 1 and f"port {port} is not free" in busy.stderr
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server.listen(None) as other:
            assert other.getsockname()[1] != port


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't send Ctrl-C to one process")
def test_ctrl_c_exits_cleanly_with_a_page_waiting(write):
    command = [
        sys.executable,
        "-m",
        "trapprint",
        "preview",
        write("cards: [Key]"),
        "--no-open",
        "--port",
        "0",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            address = urlsplit(process.stdout.readline().split()[-1]).netloc
            with closing(HTTPConnection(address, timeout=120)) as page:
                page.request("GET", "/api/state")
                version = json.load(page.getresponse())["version"]
                page.request("GET", f"/api/state?after={version}")
                process.send_signal(signal.SIGINT)
                _, said = process.communicate(timeout=120)
        finally:
            process.kill()
    assert (process.returncode, said) == (0, "Press Ctrl-C to stop it.\n")
