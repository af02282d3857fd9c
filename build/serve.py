"""A static server for trying the site on this computer."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from workspace import BuildError


def serve(folder: Path, port: int) -> None:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(SimpleHTTPRequestHandler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise BuildError(f"Cannot serve on port {port}: {error}. Choose another with --port.") from error
    with server:
        print(f"Runout is at http://localhost:{server.server_port}/ (Ctrl-C stops the server)", flush=True)
        server.serve_forever()
