"""Who may talk to the review's server. Every request here goes to the one that the test has started."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest

from review.analyst import decisions_in

NEW_CLASS = {"ask": "decide", "gesture": {"do": "class", "value": "Invoice"}}


class Client:
    def __init__(self, session, server):
        self.session, self.server, self.url = session, server, urlsplit(server.address)

    def send(self, body=None, path=None, **headers):
        connection = HTTPConnection(self.url.netloc, timeout=30)
        headers = {"Origin": body and f"http://{self.url.netloc}"} | headers
        given = {name: value for name, value in headers.items() if value}
        connection.request("POST" if body else "GET", path or self.url.path, body and json.dumps(body), given)
        response = connection.getresponse()
        content = response.read().decode()
        connection.close()
        return response, content

    def ask(self, **request):
        return json.loads(self.send(request)[1])


@pytest.fixture
def client(start, serve):
    return Client(session := start(), serve(session))


def test_it_listens_on_loopback_alone(client):
    listening = (one.laddr for one in psutil.Process().net_connections() if one.status == "LISTEN")
    assert [address.ip for address in listening if address.port == client.url.port] == ["127.0.0.1"]


def test_it_needs_the_secret_its_own_host_and_its_own_origin(client):
    path, port = client.url.path, client.url.port
    strangers = [
        *({"path": other} for other in ("/", path[:-2] + "/", f"{path}spec.txt", f"{path}../spec.txt", "/%C3%A9")),
        *({"Host": host} for host in (f"rebound.example:{port}", f"localhost:{port}", "127.0.0.1")),
        *({"Origin": origin} for origin in ("null", "http://other.example", f"http://127.0.0.1:{port + 1}")),
    ]
    for stranger in strangers:
        for body in (None, NEW_CLASS):
            response, content = client.send(body, **stranger)
            assert (response.status, "Member" in content) == (403, False), stranger
    assert client.send(NEW_CLASS, Origin=None)[0].status == 403
    assert decisions_in(client.session.files.decisions) == []
    assert client.send(NEW_CLASS)[0].status == 200
    assert decisions_in(client.session.files.decisions) == ["class 'Invoice'"]


def test_the_address_on_the_browser_s_command_line_works_once(client):
    ticket = urlsplit(client.server.first_address).path
    assert client.send(path=ticket)[0].getheader("Location") == client.url.path
    assert client.send(path=ticket)[0].status == 403


def test_the_page_is_not_stored_or_framed_and_runs_only_its_own_script(client):
    response, page = client.send()
    assert response.getheader("Cache-Control") == "no-store"
    assert response.getheader("Content-Security-Policy") == "frame-ancestors 'none'"
    assert "default-src 'none'; script-src 'sha256-" in page


def test_a_request_cannot_name_a_file_and_a_bad_one_changes_nothing(client, tmp_path):
    assert client.send({"ask": "save", "xmi": "other.uml"})[0].status == 400
    gestures = [{"do": "explode"}, {"do": "reject", "id": "gone"}, {"do": "class"}, {"do": "class", "value": "A\0"}]
    for request in ({"ask": "save"}, {"ask": "format"}, *({"ask": "decide", "gesture": one} for one in gestures)):
        assert client.ask(**request)["error"], request
    assert [path.name for path in tmp_path.iterdir()] == ["spec.txt"]


def test_a_tab_cannot_undo_a_decision_that_it_has_not_seen(client):
    seen = client.ask(**NEW_CLASS)["state"]["live"]["version"]
    client.ask(ask="decide", gesture={"do": "class", "value": "Fine"})
    refused = client.ask(ask="undo", version=seen)
    assert "changed elsewhere" in refused["error"] and len(decisions_in(client.session.files.decisions)) == 2
    assert client.ask(ask="undo", version=refused["state"]["live"]["version"])["label"] == "class 'Fine'"
