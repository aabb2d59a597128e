"""A server on loopback, in a thread of the test's own process."""

import socket
import threading
import time
from abc import ABC, abstractmethod


class InThread(ABC):
    """It takes a free port, and keeps that port if it is stopped and started again."""

    port = 0

    @abstractmethod
    def create(self):
        """A uvicorn server, not yet running."""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.port = listener.getsockname()[1]
        self._server = self.create()
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        while self._thread.is_alive() and not self._server.started:
            time.sleep(0.01)
        return self

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def restart(self):
        self.stop()
        self.start()

    __enter__ = start

    def __exit__(self, *error):
        self.stop()
