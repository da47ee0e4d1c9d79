"""A loopback TCP relay in front of the test's own server, so that the line can be cut,
and on it stand-ins for the hosts that show the app in an iframe."""

import re
import socket
from contextlib import suppress
from threading import Event, Thread


class Proxy:
    def __init__(self, server_port):
        self.server_port = server_port
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.sockets = []
        self.is_cut = self.loses_replies = False
        self.lost_a_reply = Event()
        Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self.is_cut = True
        while self.sockets:
            _hang_up(self.sockets.pop())

    def mend(self):
        self.is_cut = self.loses_replies = False
        self.lost_a_reply.clear()

    def close(self):
        self.cut()
        _hang_up(self.listener)

    def _accept(self):
        with suppress(OSError):  # the listener was closed
            while True:
                self._connect(self.listener.accept()[0])

    def _connect(self, browser):
        server = socket.socket()
        if self.is_cut or server.connect_ex(("127.0.0.1", self.server_port)):
            _hang_up(browser, server)
            return
        for end in (browser, server):  # before a cut can close them
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.sockets += [browser, server]
        for ends in ((browser, server, False), (server, browser, True)):
            Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, target, is_reply):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if is_reply and self.loses_replies:
                    self.lost_a_reply.set()
                elif is_reply:
                    target.sendall(data)
                else:
                    self._pass_on(data, source, target)
        _hang_up(source, target)

    def _pass_on(self, data, browser, server):
        server.sendall(data)


class _Host(Proxy):
    """Answers some requests with an outer page, which runs `script` beside its `frame`."""

    def _send_outer_page(self, browser, script, extra=""):
        page = f"""<!doctype html><meta name="viewport" content="width=device-width">
            <link rel="icon" href="data:,">
            <iframe id="frame" style="position: fixed; inset: 0; width: 100%; height: 100%;
                border: 0"></iframe>{extra}<script>{script}</script>"""
        head = f"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Length: {len(page)}"
        browser.sendall(f"{head}\r\n\r\n{page}".encode())


class CommunityCloud(_Host):
    """The app is under /~/+/, which is stripped. The outer page adds a badge and history."""

    BADGE = """<div id="badge" style="position: fixed; right: 0; bottom: 0; width: 137px;
        height: 46px; background: red"></div>"""
    SCRIPT = """
        frame.src = "/~/+" + location.pathname + location.search;
        onmessage = ({ data }) => {
            const path = frame.contentWindow.location.pathname.replace("/~/+", "");
            if (data.type === "SET_QUERY_PARAM") history.pushState(0, "", path + data.queryParams);
        };"""

    def _pass_on(self, data, browser, server):
        if re.match(rb"GET /(?!~/\+/)", data):
            self._send_outer_page(browser, self.SCRIPT, self.BADGE)
        else:
            server.sendall(re.sub(rb"^(GET|HEAD) /~/\+", rb"\1 ", data))


class Space(_Host):
    """Hugging Face: the outer page is on another site, and keeps only a query and a hash."""

    SCRIPT = """
        frame.src = `http://127.0.0.1:${location.port}/${location.search}${location.hash}`;
        onmessage = ({ data }) => {
            if (data.queryString === undefined) return;
            history.replaceState(0, "", `?${data.queryString}`);
        };"""

    @property
    def outer_url(self):
        return self.url.replace("127.0.0.1", "localhost") + "/spaces/take5"

    def _pass_on(self, data, browser, server):
        if data.startswith(b"GET /spaces/"):
            self._send_outer_page(browser, self.SCRIPT)
        else:
            server.sendall(data)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
