import contextlib
import http.client
import socket
import threading

import pytest

from bohnen.hosting import HostingError, serve
from bohnen.hosting import server as hosting_server
from bohnen.hosting.archives import read_folder, write_folder
from bohnen.hosting.server import GameServer, listen


@contextlib.contextmanager
def serving(make_site):
    with listen(0, make_site) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()

        def get(path, method="GET"):
            with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.port)) as line:
                line.request(method, path)
                response = line.getresponse()
                return response.status, response.headers, response.read()

        try:
            yield get
        finally:
            server.shutdown()


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("index.html", "text/html"),
        ("a.js", "text/javascript"),
        ("a.mjs", "text/javascript"),
        ("a.css", "text/css"),
        ("a.wasm", "application/wasm"),
        ("a.webmanifest", "application/manifest+json"),
        ("a.svg", "image/svg+xml"),
    ],
)
def test_media_types(path, media_type):
    with serving(lambda: {path: b"content"}) as get:
        status, headers, body = get(f"/{path}?query")
        assert (status, headers.get_content_type(), body) == (200, media_type, b"content")
        assert get(f"/{path}", "HEAD")[::2] == (200, b"")


def test_nothing_but_the_site_is_served():
    with serving(lambda: {"index.html": b""}) as get:
        assert [get(path)[0] for path in ("/build.py", "/../build.py", "/%00")] == [404] * 3


def test_an_unknown_path_gets_the_sites_own_page():
    with serving(lambda: {"404.html": b"lost"}) as get:
        status, headers, body = get("/%23v=1&moves=E.js")
        assert (status, headers.get_content_type(), body) == (404, "text/html", b"lost")


def test_an_edit_shows_at_once_and_open_tabs_keep_their_wheel(monkeypatch, tmp_path):
    monkeypatch.setattr("bohnen.hosting.sources.WEB", tmp_path)
    write_folder(tmp_path, {"main.js": b"old", "gone.js": b"", "packages/old.whl": b""})
    with serving(lambda: read_folder(tmp_path)) as get:
        assert get("/main.js")[2] == b"old"
        (tmp_path / "main.js").write_bytes(b"edited")
        _, headers, body = get("/main.js")
        assert (body, headers["Cache-Control"]) == (b"edited", "no-cache")
        (tmp_path / "gone.js").unlink()
        (tmp_path / "packages/old.whl").unlink()
        assert (get("/gone.js")[0], get("/packages/old.whl")[0]) == (404, 200)


def test_a_fault_in_the_sources_is_shown_in_the_browser():
    def broken():
        raise HostingError("web/main.js refers to <gone>")

    with serving(broken) as get:
        status, _, body = get("/")
        assert status == 500
        assert b"web/main.js refers to &lt;gone&gt;" in body


def test_it_listens_on_this_computer_only():
    with listen(0, dict) as server:
        assert server.server_address[0] == "127.0.0.1"


def test_a_taken_default_port_gives_way_to_the_next(taken_port, runtime, monkeypatch, capsys):
    def interrupt(_server):
        raise KeyboardInterrupt

    monkeypatch.setattr(hosting_server, "DEFAULT_PORT", taken_port)
    monkeypatch.setattr(hosting_server, "stock_runtime", lambda: runtime)
    monkeypatch.setattr(GameServer, "serve_forever", interrupt)
    serve(None)
    notice, address = capsys.readouterr().out.splitlines()
    assert notice.startswith(f"Port {taken_port} is taken")
    assert "http://localhost:" in address
    assert f":{taken_port}/" not in address


def test_a_taken_port_that_was_asked_for_is_an_error(taken_port):
    with pytest.raises(HostingError, match=f"port {taken_port} is taken"):
        serve(taken_port)


def test_a_port_that_localhost_reaches_over_ipv6_is_taken():
    try:
        holder = socket.create_server(("::1", 0), family=socket.AF_INET6)
    except OSError:
        # Without IPv6, the look at it must not stop the server.
        with listen(0, dict) as server:
            assert server.port
        return
    with holder, pytest.raises(HostingError, match="is taken"):
        listen(holder.getsockname()[1], dict)


def test_a_port_can_be_used_again_at_once():
    with (
        listen(0, lambda: {"index.html": b""}) as server,
        socket.create_connection(("127.0.0.1", server.port)) as line,
    ):
        line.sendall(b"GET / HTTP/1.0\r\n\r\n")
        server.handle_request()
        while line.recv(1024):
            pass
    listen(server.port, dict).server_close()


@pytest.mark.parametrize("port", [-1, 65536])
def test_a_number_that_is_no_port_is_an_error(port):
    with pytest.raises(HostingError, match=f"there is no port {port}"):
        serve(port)
