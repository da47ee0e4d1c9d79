"""A loopback TCP relay in front of the test's own server, so that the line can be cut."""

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
        self.sockets += [browser, server]
        for ends in ((browser, server, False), (server, browser, True)):
            ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, target, is_reply):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if is_reply and self.loses_replies:
                    self.lost_a_reply.set()
                else:
                    target.sendall(data)
        _hang_up(source, target)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
