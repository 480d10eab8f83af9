"""The network between a client and the server. It counts bytes, and can swallow answers."""

import re
import socket
from collections import Counter
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class Relay(ThreadingTCPServer):
    """A request is known by its method and path, less any id or query: `POST matches/moves/`."""

    daemon_threads = True

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.target = ("127.0.0.1", server.port)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.swallows = lambda request: False
        self.requests, self.bytes = Counter(), Counter()
        # The status of each move, and the streams that came gzipped.
        self.moves, self.gzipped = [], set()

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class _Connection(BaseRequestHandler):
    def handle(self):
        relay = self.server
        with suppress(OSError), socket.create_connection(relay.target) as upstream:
            for each in (upstream, self.request):
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            Thread(target=self.answer, args=[upstream], daemon=True).start()
            while data := self.request.recv(65536):
                if line := re.match(rb"[A-Z]+ /[^ ?]*", data):
                    self.asked = re.sub(r"/api/v1/|[0-9a-f-]{36}/", "", line[0].decode())
                    relay.requests[self.asked] += 1
                relay.bytes[self.asked] += len(data)
                upstream.sendall(data)
            upstream.shutdown(socket.SHUT_RDWR)

    def answer(self, upstream):
        relay = self.server
        with suppress(OSError):
            while data := upstream.recv(65536):
                if data.startswith(b"HTTP/") and self.asked == "POST matches/moves/":
                    relay.moves.append(int(data.split()[1]))
                if self.asked.endswith("stream/") and b"content-encoding: gzip" in data.lower():
                    relay.gzipped.add(self.asked)
                if not relay.swallows(self.asked):
                    relay.bytes[self.asked] += len(data)
                    self.request.sendall(data)
            self.request.shutdown(socket.SHUT_RDWR)
