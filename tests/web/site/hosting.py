"""A plain file server on loopback, as a static host is: no compression, no header of ours."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PATH = "/club/lettrier/"
OTHER_PATH = "/family/"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *request):
        self.host = host
        super().__init__(*request, directory=host.folder)

    def do_GET(self):
        content = self.host.root.get(self.path)
        if content is None:
            super().do_GET()
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript" if ".js" in self.path else "text/html")
        self.end_headers()
        self.wfile.write(content)

    def translate_path(self, path):
        within = next(filter(path.startswith, (PATH, OTHER_PATH)), None)
        return super().translate_path(path[len(within) - 1 :]) if within else ""

    def copyfile(self, source, output):
        content = self.host.alter(path := self.path.removeprefix(PATH), source.read())
        self.host.sent.append((path, len(content)))
        output.write(content)

    def log_message(self, *_arguments):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_arguments):
        """A browser may hang up."""


class Host:
    """Serves `folder` under a sub-path. `alter` may spoil what is sent, and `sent` lists it.

    The same folder is a second site under OTHER_PATH, and `root` has the origin's other files.
    """

    def __init__(self, folder):
        self.folder = Path(folder)
        self.alter = lambda _path, content: content
        self.sent = []
        self.root = {}
        self._port = 0

    def start(self):
        """Again on the same port, if it was stopped."""
        self._server = _Server(("127.0.0.1", self._port), partial(_Handler, self))
        self._port = self._server.server_port
        self.url = f"http://127.0.0.1:{self._port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    __enter__ = start

    def __exit__(self, *_error):
        self.stop()
