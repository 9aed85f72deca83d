"""A private PgBouncer on loopback, in transaction mode, before a test's PostgreSQL."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.commands import eventually
from tests.support.postgres import PASSWORD
from tests.support.programs import free_port, needed

# So few server connections that every client meets what the last one left behind.
SETTINGS = """[databases]
* = host=127.0.0.1 port={server}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = md5
auth_file = users
pool_mode = transaction
default_pool_size = 2
"""


@contextmanager
def pgbouncer(postgres):
    """Gives a function that turns a URL of the server into one of the bouncer."""
    program, port = needed("pgbouncer", Path("/usr/sbin")), free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.ini").write_text(SETTINGS.format(server=postgres.port, port=port))
        Path(folder, "users").write_text(f'"watcher" "{PASSWORD}"\n')
        # It refuses to run as root.
        user = "nobody" if os.geteuid() == 0 else None
        if user:
            shutil.chown(folder, user)
        with subprocess.Popen([program, "-q", "settings.ini"], cwd=folder, user=user) as process:
            try:
                eventually(lambda: _listens(port))
                yield lambda url: url.replace(f":{postgres.port}/", f":{port}/")
            finally:
                process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
