"""A private PostgreSQL server on loopback."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from tests.support.programs import free_port, needed

PASSWORD = "s3cret-Pw"


class Postgres:
    def __init__(self, durable=False, authentication="scram-sha-256"):
        self.programs = (
            needed("initdb", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)).resolve().parent
        )
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._durable, self._authentication = durable, authentication
        self.port = free_port()

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="postgres-"))
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(self._folder, self._user)
        access = ("-Uwatcher", f"-A{self._authentication}", "--pwfile=password")
        self._call("initdb", "-Ddata", *access, "-EUTF8", "--no-locale", "-N")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        settings = f"-p {self.port} -h 127.0.0.1 -k {self._folder} {'' if self._durable else '-F'}"
        self._call("pg_ctl", "-Ddata", "-llog", "-w", "-o", settings, "start")

    def stop(self):
        self._call("pg_ctl", "-Ddata", "-w", "-mfast", "stop")

    def url(self, database="postgres"):
        return f"postgresql://watcher:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _call(self, program, *arguments):
        command = [self.programs / program, *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)
