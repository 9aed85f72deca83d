"""As much of Kubernetes' API, and of the Dask operator, as dask-kubernetes needs, on loopback."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.commands import experiment

RESOURCES = ("pods", "services", "daskclusters", "daskworkergroups", "daskautoscalers")
# One answer serves every request for what the API offers.
DISCOVERY = {
    "gitVersion": "v1.33.0",
    "versions": ["v1"],
    "groups": [],
    "resources": [
        {"name": f"{kind}s", "singularName": kind, "kind": kind.title(), "namespaced": True}
        for kind in ("pod", "service")
    ],
}


def manuals_example(folder, more=""):
    manual = (Path(__file__).parents[2] / "docs" / "clusters.md").read_text()
    cluster = re.search(r'\[cluster\]\nclass = "dask_kubernetes[^`]*', manual)[0]
    workload = "def run(trial):\n    return trial.client.submit(abs, -1, pure=False)"
    return experiment(folder, workload, "workers = [1]\nrepeats = 1", cluster + more)


class Kubernetes(ThreadingHTTPServer):
    """With a `scheduler_port`, each new cluster's service leads there. Without one, no pod ever starts."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.objects = {plural: {} for plural in RESOURCES}
        self.changes = []
        self.scheduler_port = None
        self.config = folder / "kubeconfig"
        config = {
            "clusters": [{"name": "test", "cluster": {"server": f"http://127.0.0.1:{self.server_port}"}}],
            "users": [{"name": "test", "user": {"token": "test"}}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test", "namespace": "team"}}],
            "current-context": "test",
        }
        self.config.write_text(json.dumps(config))
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def add_cluster(self, name, spec=None):
        self._add("daskclusters", name, spec=spec or {}, status={"phase": "Running"})
        self._add("daskworkergroups", f"{name}-default", spec={"worker": {"replicas": 0}})
        if self.scheduler_port:
            conditions = [{"type": kind, "status": "True"} for kind in ("Ready", "ContainersReady")]
            self._add("pods", f"{name}-scheduler", status={"phase": "Running", "conditions": conditions})
            ports = [{"name": port, "port": self.scheduler_port} for port in ("tcp-comm", "http-dashboard")]
            spec = {"type": "LoadBalancer", "ports": ports, "selector": {"app": name}}
            status = {"loadBalancer": {"ingress": [{"ip": "127.0.0.1"}]}}
            self._add("services", f"{name}-scheduler", spec=spec, status=status)

    def _add(self, plural, name, **fields):
        self.objects[plural][name] = {"metadata": {"name": name, "namespace": "team"}, **fields}

    def handle_error(self, request, client_address):
        """A client that is ended in mid-request is no fault."""


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_GET(self):
        if "/namespaces/" not in self.path:
            return self._reply(200, DISCOVERY)
        plural, name = self._target()
        objects = self.server.objects[plural]
        if name:
            return self._reply(200, objects[name]) if name in objects else self._missing()
        return self._reply(200, {"items": list(objects.values())})

    def do_POST(self):
        body = self._body()
        name = body["metadata"]["name"]
        self.server.changes.append(("create", name))
        self.server.add_cluster(name, body["spec"])
        self._reply(201, self.server.objects["daskclusters"][name])

    def do_PATCH(self):
        plural, name = self._target()
        self.server.changes.append(("scale", name))
        self.server.objects[plural][name]["spec"] = self._body()["spec"]
        self._reply(200, self.server.objects[plural][name])

    def do_DELETE(self):
        plural, name = self._target()
        if name not in self.server.objects[plural]:
            return self._missing()
        self.server.changes.append(("delete", name))
        return self._reply(200, self.server.objects[plural].pop(name))

    def _target(self):
        _, plural, *name = urlsplit(self.path).path.partition("/namespaces/")[2].strip("/").split("/")
        return plural, name[0] if name else None

    def _body(self):
        return json.loads(self.rfile.read(int(self.headers["Content-Length"])))

    def _missing(self):
        self._reply(404, {"message": "not found"})

    def _reply(self, status, body):
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)
