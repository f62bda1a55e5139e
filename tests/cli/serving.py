"""Starts servers for tests, on loopback only."""

import http.client
import json
import re
import signal
import socket
import time

from harness import Case

LOCAL, LAN = "127.0.0.1", "127.0.0.2"
PATIENCE = 120


class Address:
    """One listener of a server that a test has started."""

    def __init__(self, host, port, headers=None):
        self.host, self.port, self.headers = host, port, headers or {}
        self.origin = f"http://{host}:{port}"

    def ask(self, path="/", method="GET", body=None, headers=None, source=None):
        link = http.client.HTTPConnection(self.host, self.port, PATIENCE, source and (source, 0))
        try:
            link.request(method, path, body, {**self.headers, **(headers or {})})
            reply = link.getresponse()
            reply.body = reply.read()
            return reply
        finally:
            link.close()

    def tablet(self, method="GET", path="/api/tablet"):
        return json.loads(self.ask(path, method).body)

    def connect(self):
        return socket.create_connection((self.host, self.port), PATIENCE)

    def begin(self, path, *headers):
        """Sends the head of a POST, and returns the open socket."""
        link = self.connect()
        lines = [f"POST {path} HTTP/1.1", f"Host: {self.host}:{self.port}", *headers]
        lines += [f"{name}: {value}" for name, value in self.headers.items()]
        link.sendall("\r\n".join([*lines, "", ""]).encode())
        return link

    def is_free(self):
        with socket.socket() as trial:
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                trial.bind((self.host, self.port))
            except OSError:
                return False
            return True


class Serving(Case):
    def setUp(self):
        super().setUp()
        for name in ("DISPLAY", "WAYLAND_DISPLAY"):
            self.env.pop(name, None)

    def launch(self, *arguments, **options):
        process = self.start(*arguments, bufsize=0, **options)
        found = re.fullmatch(rb"http://127\.0\.0\.1:(\d+)/\n", process.stdout.readline())
        if not found:
            process.kill()
            self.fail(f"The server gave no address: {process.stderr.read()}")
        server = Address(LOCAL, int(found[1]))
        server.process = process
        self.addCleanup(lambda: process.returncode is None and self.stop(server))
        return server

    def serve(self, *arguments, port=0, **options):
        return self.launch("serve", "--port", port, "--lan-address", LAN, *arguments, **options)

    def stop(self, server, how=signal.SIGTERM):
        """Checks that the server ends cleanly, and returns the rest of what it printed."""
        server.process.send_signal(how)
        printed, errors = server.process.communicate(timeout=PATIENCE)
        self.assertEqual((server.process.returncode, errors), (0, b""))
        return printed.decode()

    def remember(self, **config):
        self.write("home/server.json", json.dumps({"address": LAN, **config}))

    def remembered(self):
        return json.loads((self.home / "server.json").read_text())

    def occupy(self, host=LOCAL, port=0):
        """Stands in for another program, and returns its socket."""
        other = socket.create_server((host, port))
        self.addCleanup(other.close)
        return other

    def free_port(self):
        with self.occupy() as other:
            return other.getsockname()[1]

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline, "It never happened.")
            time.sleep(0.01)

    def assertRefused(self, reply, status, phrase):
        self.assertEqual((reply.status, reply.headers["Content-Type"]), (status, "application/json"))
        self.assertIn(phrase, json.loads(reply.body)["error"])


class Served(Serving):
    """Each test has a server, and asks it as another program would."""

    def setUp(self):
        super().setUp()
        self.server = self.serve()

    def api(self, path, body=None, status=200, method=None):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        reply = self.server.ask(f"/api/{path}", method or ("GET" if body is None else "POST"), data)
        self.assertEqual(reply.status, status, reply.body[:500])
        return json.loads(reply.body)

    def begin(self, scenario="agincourt", **more):
        return self.api("games/" + self.api("games", {"scenario": scenario, "seed": "1", **more}, 201)["game"])

    def change(self, game, route, status=200, **body):
        return self.api(f"games/{game['game']}/{route}", {"revision": game["revision"], **body}, status)
