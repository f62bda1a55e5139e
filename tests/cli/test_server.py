"""The web server: its files, ports, guards and tablet. Everything here stays on loopback."""

import ctypes
import ctypes.util
import json
import os
import re
import resource
import signal
import unittest
from xml.etree import ElementTree

from serving import LAN, LOCAL, PATIENCE, Address, Serving

LIMIT = 16 << 20


def status_on(link):
    with link.makefile("rb") as reply:
        return int(reply.readline().split()[1])


def policy_of(reply):
    return dict(part.split(" ", 1) for part in reply.headers["Content-Security-Policy"].split("; "))


def dark_squares(url):
    """What libqrencode makes of an address, inside a border of four."""

    class Code(ctypes.Structure):
        _fields_ = [("version", ctypes.c_int), ("width", ctypes.c_int), ("data", ctypes.POINTER(ctypes.c_ubyte))]

    encode = ctypes.CDLL(ctypes.util.find_library("qrencode")).QRcode_encodeString8bit
    encode.restype = ctypes.POINTER(Code)
    code = encode(url.encode(), 0, 0).contents
    return {(i % code.width + 4, i // code.width + 4) for i in range(code.width**2) if code.data[i] & 1}


class Files(Serving):
    def test_the_client_and_its_fonts_are_served_with_their_types(self):
        server = self.serve()
        types = {
            "/": "text/html",
            "/main.js": "text/javascript",
            "/main.css": "text/css",
            "/icon.svg": "image/svg+xml",
            "/manifest.webmanifest": "application/manifest+json",
        }
        fonts = re.findall(r'url\("?\.(/[^")]+\.(woff2?))', server.ask("/main.css").body.decode())
        self.assertTrue(fonts)
        for path, kind in {**types, **{path: f"font/{kind}" for path, kind in fonts}}.items():
            reply = server.ask(path)
            self.assertEqual((reply.status, reply.headers.get_content_type()), (200, kind), path)
            self.assertTrue(reply.body.startswith(b"wOF") if "font" in kind else reply.body.decode())

    def test_a_file_that_the_browser_holds_is_not_sent_again(self):
        server = self.serve()
        held = {"If-None-Match": server.ask("/main.js").headers["ETag"]}
        again = server.ask("/main.js", headers=held)
        self.assertEqual((again.status, again.body, again.headers["Cache-Control"]), (304, b"", "no-cache"))
        self.assertEqual(server.ask("/main.css", headers=held).status, 200)
        self.assertEqual(int(server.ask("/", "HEAD").headers["Content-Length"]), len(server.ask().body))

    def test_no_file_that_a_request_names_is_read(self):
        server = self.serve()
        secret = self.write("secret", "x")
        for path in ("/secret", "/../secret", "/%2e%2e/secret", f"/{secret}", "/server.json", "/main.js%00x", "*"):
            self.assertEqual(server.ask(path).status, 404, path)
        self.assertEqual(server.ask("/", "POST").status, 404)

    def test_the_rest_is_routed(self):
        server = self.serve()
        self.assertRefused(server.ask("/api/nothing?a=%C3%A9&b"), 404, "")
        for path in ("/api/a%00b", "/api/%ff", "/api/a?b=%ff", "/api/a?%00=b"):
            self.assertRefused(server.ask(path), 400, "cannot be read")


class Starting(Serving):
    def fake_browser(self):
        """Puts an xdg-open on the path, and returns the file in which it notes its arguments."""
        opener = self.write("bin/xdg-open", '#!/bin/sh\necho "$@" >> opened\n')
        opener.chmod(0o755)
        self.env["PATH"] = str(opener.parent)
        return self.write("opened", "")

    def test_it_ends_cleanly_on_either_signal_even_in_the_middle_of_an_upload(self):
        for how in (signal.SIGINT, signal.SIGTERM):
            server = self.serve()
            with server.begin("/api/import", "Content-Length: 100", "Expect: 100-continue") as link:
                self.assertEqual(status_on(link), 100)
                self.assertSays(self.stop(server, how), "Ctrl-C")

    def test_with_no_arguments_it_opens_the_browser_and_a_second_copy_opens_the_first(self):
        opened = self.fake_browser()
        self.env["DISPLAY"] = "none"
        port = self.free_port()
        self.remember(port=port)
        server = self.launch()
        self.assertEqual(server.port, port)
        self.assertSays(self.call().stdout, f"{server.origin}/ Sandtable is already running")
        self.until(lambda: opened.read_text() == f"{server.origin}/\n" * 2)
        self.assertSays(self.call("serve", "--port", port, "--no-open").stdout, "already running")

    def test_without_a_display_or_an_opener_or_leave_it_says_where_to_go(self):
        opened = self.fake_browser()
        self.assertSays(self.stop(self.serve()), "Open that address")
        self.env["WAYLAND_DISPLAY"] = "none"
        self.assertSays(self.stop(self.serve("--no-open")), "Open that address")
        (self.folder / "bin/xdg-open").unlink()
        self.assertSays(self.stop(self.serve()), "Open that address")
        self.assertEqual(opened.read_text(), "")

    def test_a_port_that_another_program_has_is_given_up_for_good(self):
        other = self.occupy()
        taken = other.getsockname()[1]
        self.remember(port=taken)
        self.assertSays(self.call("serve", "--port", taken, status=1).stderr, f"using port {taken}", "--port")
        server = self.launch("serve")
        self.assertEqual(server.ask().status, 200)
        self.assertSays(self.stop(server), f"Another program has port {taken}")
        other.close()
        self.assertEqual(self.launch("serve").port, server.port)

    def test_another_players_sandtable_is_another_program(self):
        server = self.serve()
        self.env["SANDTABLE_HOME"] = str(self.folder / "other")
        self.assertSays(self.call("serve", "--port", server.port, status=1).stderr, "Another program")

    def test_a_port_asked_for_once_is_not_remembered(self):
        port = self.free_port()
        self.remember(port=port)
        self.stop(self.serve())
        self.assertEqual(self.remembered()["port"], port)

    def test_a_killed_server_is_not_thought_to_be_running(self):
        server = self.serve()
        server.process.kill()
        server.process.wait()
        self.assertEqual(self.serve(port=server.port).ask().status, 200)

    def test_bad_options_start_nothing(self):
        self.assertSays(self.call("serve", "--port", 65536, status=2).stderr, "0 to 65535")
        for address in ("tablet", "", "127.0.0", LOCAL):
            self.assertSays(self.call("serve", "--port", 0, "--lan-address", address, status=2).stderr, "such as")
        self.assertFalse(self.home.exists())


class Guards(Serving):
    def test_only_its_own_host_is_answered(self):
        server = self.serve()
        self.assertEqual(server.ask(headers={"Host": f"LocalHost:{server.port}"}).status, 200)
        for host in ("", LOCAL, f"{LOCAL}:1", *(f"{name}:{server.port}" for name in (LAN, "localhost.invalid"))):
            self.assertEqual(server.ask(headers={"Host": host}).status, 403, host)
            self.assertRefused(server.ask("/api/tablet", headers={"Host": host}), 403, "only at the address")
        with server.connect() as link:
            link.sendall(b"GET / HTTP/1.0\r\n\r\n")
            self.assertEqual(status_on(link), 403)

    def test_other_sites_may_link_to_the_page_and_do_no_more(self):
        server = self.serve()
        origins = ("null", "http://other.invalid", f"http://{LOCAL}", f"{server.origin}0", f"https{server.origin[4:]}")
        foreign = [{"Origin": origin} for origin in origins]
        foreign += [{"Sec-Fetch-Site": site} for site in ("cross-site", "same-site")]
        for headers in foreign:
            for method in ("GET", "POST", "DELETE", "OPTIONS"):
                self.assertRefused(server.ask("/api/tablet", method, headers=headers), 403, "other sites")
        self.assertFalse(server.tablet()["on"])
        self.assertEqual(server.ask(headers={"Sec-Fetch-Site": "cross-site"}).status, 200)
        own = {"Origin": server.origin, "Sec-Fetch-Site": "same-origin"}
        self.assertEqual(server.ask("/api/tablet", "DELETE", headers=own).status, 200)

    def test_every_answer_has_the_protective_headers(self):
        server = self.serve()
        policy = {
            **dict.fromkeys(("default-src", "frame-ancestors", "base-uri", "form-action"), "'none'"),
            **dict.fromkeys(("script-src", "style-src", "font-src", "connect-src", "manifest-src", "frame-src"), "'self'"),
            "img-src": "'self' data:",
        }
        for path in ("/", "/icon.svg", "/nothing", "/api/tablet", "/api/nothing"):
            reply = server.ask(path)
            self.assertEqual(policy_of(reply), policy)
            self.assertEqual(reply.headers["X-Content-Type-Options"], "nosniff")
            self.assertEqual(reply.headers["Referrer-Policy"], "no-referrer")
            self.assertEqual(reply.headers["Cross-Origin-Resource-Policy"], "same-origin")
            if "api" in path:
                self.assertEqual(reply.headers["Cache-Control"], "no-store")

    def test_a_body_declared_too_large_is_refused_before_it_is_sent(self):
        server = self.serve()
        for path, limit in (("/api/nothing", LIMIT), ("/api/import", 4 << 30)):
            for size, status in ((limit, 100), (limit + 1, 413)):
                with server.begin(path, f"Content-Length: {size}", "Expect: 100-continue") as link:
                    self.assertEqual(status_on(link), status)

    def test_a_chunked_body_has_the_same_limit(self):
        server = self.serve()
        self.assertEqual(server.ask("/api/nothing", "POST", [bytes(LIMIT)]).status, 404)
        self.assertRefused(server.ask("/api/nothing", "POST", [bytes(LIMIT), b"x"]), 413, "16 MB")
        with self.assertRaises(ConnectionError):
            server.ask("/api/nothing", "POST", iter(lambda: bytes(1 << 20), None))

    def test_an_import_waits_in_a_nameless_file_and_neither_blocks_others_nor_outlives_its_sender(self):
        server = self.serve()

        def spooled():
            folder = f"/proc/{server.process.pid}/fd"
            return [name for name in os.listdir(folder) if "/upload." in os.path.realpath(f"{folder}/{name}")]

        with server.begin("/api/import", f"Content-Length: {4 * LIMIT}") as link:
            link.sendall(bytes(2 * LIMIT + 1))
            self.until(spooled)
            self.assertEqual(server.ask().status, 200)
            self.assertEqual(list(self.home.glob("upload*")), [])
        self.until(lambda: not spooled())

    def test_an_import_with_no_room_is_reported(self):
        server = self.serve(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
        for size in (2000, 200_000):
            self.assertRefused(server.ask("/api/import", "POST", bytes(size)), 500, "Cannot keep")


class Tablet(Serving):
    def scan(self, server):
        """Follows the code's link as a camera would, and returns the paired tablet."""
        [url] = server.tablet()["urls"]
        lan = Address(LAN, server.port)
        self.assertRegex(url, rf"^{lan.origin}/\?token=[0-9a-f]{{32}}$")
        reply = lan.ask(url.removeprefix(lan.origin), headers={"Sec-Fetch-Site": "cross-site"})
        self.assertEqual((reply.status, reply.headers["Location"]), (303, "/"))
        cookie, *attributes = reply.headers["Set-Cookie"].split("; ")
        self.assertCountEqual(attributes, ["Path=/", f"Max-Age={400 * 86400}", "HttpOnly", "SameSite=Lax"])
        return Address(LAN, server.port, {"Cookie": cookie})

    def test_it_is_off_until_asked_for_and_can_be_turned_off_again(self):
        server = self.serve()
        off = {"on": False, "local": True, "urls": [], "qr": ""}
        self.assertEqual(server.tablet(), off)
        self.assertTrue(Address(LAN, server.port).is_free())
        self.assertEqual(server.tablet("POST"), server.tablet())
        tablet = self.scan(server)
        self.assertEqual(tablet.ask().body, server.ask().body)
        with tablet.begin("/api/import", "Content-Length: 100", "Expect: 100-continue") as link:
            self.assertEqual(status_on(link), 100)
            self.assertEqual(server.tablet("DELETE"), off)
        self.assertTrue(tablet.is_free())
        server.tablet("POST")
        self.assertEqual(tablet.ask().status, 200)

    def test_nothing_is_served_without_the_token(self):
        server = self.serve("--lan")
        name, token = self.scan(server).headers["Cookie"].split("=")
        lan = Address(LAN, server.port)
        for wrong in ("", token[:-1], token + "0", token[:-1] + "x", "x" + token[1:]):
            for path in ("/", f"/?token={wrong}", "/main.js", "/nothing", f"/main.js?token={token}"):
                reply = lan.ask(path, headers={"Cookie": f"{name}={wrong}"})
                self.assertEqual((reply.status, reply.headers.get_content_type()), (403, "text/plain"))
                self.assertIn(b"scan the code", reply.body)
        posing = {"Host": f"{LOCAL}:{server.port}"}
        self.assertRefused(lan.ask("/api/tablet", headers=posing, source=LOCAL), 403, "scan the code")

    def test_a_paired_tablet_meets_the_same_guards_and_can_neither_see_the_token_nor_change_anything(self):
        server = self.serve("--lan")
        before, tablet = server.tablet(), self.scan(server)
        self.assertEqual(tablet.tablet(), {"on": True, "local": False, "urls": [], "qr": ""})
        for method, path in (("POST", ""), ("DELETE", ""), ("POST", "/reset")):
            self.assertRefused(tablet.ask(f"/api/tablet{path}", method, source=LOCAL), 403, "computer itself")
        for headers in ({"Host": f"localhost:{server.port}"}, {"Origin": server.origin}):
            self.assertEqual(tablet.ask(headers=headers).status, 403)
        self.assertEqual(json.loads(server.ask("/api/tablet", source=LAN).body), before)

    def test_a_reset_shuts_out_the_old_token(self):
        server = self.serve("--lan")
        old = self.scan(server)
        server.tablet("POST", "/api/tablet/reset")
        self.assertEqual(old.ask().status, 403)
        self.assertEqual(self.scan(server).ask().status, 200)

    def test_the_token_the_port_and_being_on_or_off_outlast_a_restart(self):
        server = self.serve("--lan")
        tablet = self.scan(server)
        self.stop(server)
        self.assertEqual((self.home / "server.json").stat().st_mode & 0o777, 0o600)
        self.assertEqual((self.remembered()["port"], self.remembered()["address"]), (server.port, LAN))
        server = self.launch("serve")
        self.assertEqual(tablet.ask().status, 200)
        server.tablet("DELETE")
        self.stop(server)
        self.assertFalse(self.launch("serve").tablet()["on"])

    def test_lan_in_a_second_window_reaches_the_running_server(self):
        server = self.serve()
        printed = self.call("serve", "--port", server.port, "--lan").stdout
        self.until(lambda: not Address(LAN, server.port).is_free())
        self.assertSays(printed, "already running", server.tablet()["urls"][0])

    def test_a_port_that_is_taken_on_the_network_is_reported_and_used_once_it_is_free(self):
        server = self.serve()
        other = self.occupy(LAN, server.port)
        self.assertRefused(server.ask("/api/tablet", "POST"), 409, "Another program")
        self.assertFalse(server.tablet()["on"])
        self.remember(tablet=True, token="a" * 32)
        self.assertIn("Another program", server.tablet()["problem"])
        other.close()
        self.assertEqual(self.scan(server).ask().status, 200)

    def test_damaged_settings_leave_it_off(self):
        server = self.serve()
        for token in ("", "a", "?" * 32, 7):
            self.remember(tablet=True, token=token)
            self.assertFalse(server.tablet()["on"])
        self.write("home/server.json", "{")
        self.assertFalse(server.tablet()["on"])

    def test_one_device_cannot_take_every_connection(self):
        server = self.serve("--lan")
        tablet = self.scan(server)
        links = [self.enterContext(tablet.connect()) for _ in range(25)]
        self.assertEqual(links[-1].recv(1), b"")
        self.assertEqual(tablet.ask(source="127.0.0.3").status, 200)
        self.assertEqual(server.ask().status, 200)

    def test_both_pictures_of_the_code_hold_the_address(self):
        server = self.serve("--lan")
        report = server.tablet()
        wanted = dark_squares(report["urls"][0])
        self.assertNotIn("style", report["qr"])
        path = ElementTree.fromstring(report["qr"]).find("{*}path").get("d")
        self.assertEqual({(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)h1v1h-1z", path)}, wanted)
        rows = self.stop(server).split(report["urls"][0] + "\n")[1].splitlines()
        cells = [(x, y, block) for y, row in enumerate(rows) for x, block in enumerate(row)]
        upper = {(x, 2 * y) for x, y, block in cells if block in " ▄"}
        self.assertEqual(upper | {(x, 2 * y + 1) for x, y, block in cells if block in " ▀"}, wanted)


if __name__ == "__main__":
    unittest.main()
