"""A static host for the built site, under a sub-path, which can be made to misbehave."""

import os
import tempfile
import threading
from contextlib import contextmanager
from http.server import ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from bundle import build_site
from serve import SiteHandler

SUB_PATH = "/some/sub%20path/"


@contextmanager
def built_site():
    """The folder of the built site: RUNOUT_SITE if that is set, or else a new build."""
    if built := os.environ.get("RUNOUT_SITE"):
        yield Path(built).resolve()
        return
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder))
        yield Path(folder)


class Host:
    """Serves `folder` at `url`, and lists in `sent` the path of each file whose content it sent.

    `faults` maps the end of a path to a function that answers for it, given the request handler.
    """

    def __init__(self, folder):
        self.folder = folder
        self.faults = {}
        self.sent = []
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.host = self
        self.url = f"http://localhost:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def prepend(self, name, script):
        """Have a script of the site run this one first."""
        file = asset(self.folder, name)
        self.faults[f"/{name}"] = answer(script.encode() + file.read_bytes(), "text/javascript")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """A browser that closes in the middle of a download is no fault."""


class _Handler(SiteHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        faults = [fault for end, fault in self.server.host.faults.items() if path.endswith(end)]
        if faults:
            faults[0](self)
        elif path.startswith(SUB_PATH):
            super().do_GET()
        else:
            self.send_error(404)

    def translate_path(self, path):
        self.directory = str(self.server.host.folder)
        return super().translate_path("/" + path.removeprefix(SUB_PATH))

    def copyfile(self, source, outputfile):
        self.server.host.sent.append(urlsplit(self.path).path.removeprefix(SUB_PATH) or "index.html")
        super().copyfile(source, outputfile)

    def log_message(self, *_):
        pass


def answer(content, content_type="application/octet-stream"):
    """A fault: this content in place of the file's, with leave to cache it."""

    def send(request):
        request.send_response(200)
        request.send_header("Content-Type", content_type)
        request.send_header("Content-Length", str(len(content)))
        request.send_header("Cache-Control", "max-age=600")
        request.end_headers()
        request.wfile.write(content)

    return send


def missing(request):
    request.send_error(404)


def cut_short(request):
    request.send_response(200)
    request.send_header("Content-Length", "100000")
    request.end_headers()
    request.wfile.write(b"the start of the file")


def asset(folder, name):
    """The one file of the built site whose name matches the pattern."""
    (file,) = folder.glob(f"assets/*/{name}")
    return file
