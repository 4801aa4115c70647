"""A stand-in for the Hugging Face Hub on loopback: as much of its API as pushing and loading use."""

import base64
import hashlib
import json
import os
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit

TOKEN, READ_ONLY_TOKEN = "writer", "reader"


@dataclass
class Repository:
    private: bool
    files: dict[str, bytes] = field(default_factory=dict)

    @property
    def commit(self):
        return hashlib.sha1(repr(sorted(self.files.items())).encode()).hexdigest()


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repositories = {}
        """By kind and id, such as `models/me/name`."""
        self.large_files = {}

    def start(self, home):
        """Points this process and its children here. It must come before huggingface_hub is imported."""
        threading.Thread(target=self.serve_forever, daemon=True).start()
        for name in ("HF_TOKEN", "HF_TOKEN_PATH", "HUGGING_FACE_HUB_TOKEN", "HF_HUB_OFFLINE"):
            os.environ.pop(name, None)
        os.environ.update(HF_ENDPOINT=self.url, HF_HOME=home, HF_HUB_DISABLE_XET="1", HF_UPDATE_DOWNLOAD_COUNTS="0")
        return self


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        path = unquote(urlsplit(self.path).path)
        if path == "/api/validate-yaml":
            return self.reply({})
        if path == "/api/repos/create":
            return self.may_write() and self.create(json.loads(self.body))
        if path.endswith("/info/lfs/objects/batch"):
            return self.may_write() and self.offer_uploads(json.loads(self.body)["objects"])
        if path.startswith("/lfs/"):
            self.server.large_files[hashlib.sha256(self.body).hexdigest()] = self.body
            return self.reply({})
        match = re.fullmatch(r"(?:/api)?/(?:(model|dataset)s/)?([^/]+/[^/]+)(?:/([\w-]+)/[^/]+/?(.*))?", path)
        repository = match and self.server.repositories.get(f"{match[1] or 'model'}s/{match[2]}")
        if not repository or (repository.private and self.token not in (TOKEN, READ_ONLY_TOKEN)):
            return self.reply({"error": "Repository not found"}, 404, {"X-Error-Code": "RepoNotFound"})
        self.name = match[2]
        return getattr(self, (match[3] or "revision").replace("-", "_"))(repository, match[4])

    do_HEAD = do_POST = do_PUT = do_GET

    def may_write(self):
        if self.token != TOKEN:
            self.reply({"error": "Refused"}, 403 if self.token == READ_ONLY_TOKEN else 401)
        return self.token == TOKEN

    def create(self, asked):
        kind, name = asked.get("type", "model"), f"{asked['organization'] or 'me'}/{asked['name']}"
        exists = f"{kind}s/{name}" in self.server.repositories
        self.server.repositories.setdefault(f"{kind}s/{name}", Repository(asked.get("visibility") == "private"))
        self.reply({"url": f"{self.server.url}/{'datasets/' * (kind == 'dataset')}{name}"}, 409 if exists else 200)

    def offer_uploads(self, files):
        upload = {"actions": {"upload": {"href": f"{self.server.url}/lfs/"}}}
        self.reply({"objects": [file | upload for file in files]})

    def revision(self, repository, _):
        siblings = [{"rfilename": name} for name in repository.files]
        about = {"id": self.name, "sha": repository.commit, "private": repository.private}
        self.reply(about | {"siblings": siblings})

    def tree(self, repository, folder):
        deep = "recursive=true" in self.path.lower()
        found = [
            entry
            for path, entry in entries(repository).items()
            if path.rpartition("/")[0] == folder or (deep and path.startswith(f"{folder}/".lstrip("/")))
        ]
        return self.reply(found) if found or not folder else self.absent(repository)

    def paths_info(self, repository, _):
        asked = parse_qs(self.body.decode())["paths"]
        self.reply([entry for path, entry in entries(repository).items() if path in asked])

    def resolve(self, repository, path):
        if path not in repository.files:
            return self.absent(repository)
        content = repository.files[path]
        headers = {"ETag": f'"{hashlib.sha1(content).hexdigest()}"', "X-Repo-Commit": repository.commit}
        if part := re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", "")):
            return self.reply(content[int(part[1]) : int(part[2] or len(content)) + 1], 206, headers)
        return self.reply(content, 200, headers)

    def preupload(self, *_):
        if self.may_write():
            files = json.loads(self.body)["files"]
            for file in files:
                large = file["path"].endswith((".parquet", ".safetensors"))
                file |= {"uploadMode": "lfs" if large else "regular", "shouldIgnore": False}
            self.reply({"files": files})

    def commit(self, repository, _):
        if self.may_write():
            for line in map(json.loads, self.body.splitlines()):
                if line["key"] == "file":
                    repository.files[line["value"]["path"]] = base64.b64decode(line["value"]["content"])
                elif line["key"] == "lfsFile":
                    repository.files[line["value"]["path"]] = self.server.large_files[line["value"]["oid"]]
                elif line["key"] == "deletedFile":
                    del repository.files[line["value"]["path"]]
            url = f"{self.server.url}/{self.name}/commit/{repository.commit}"
            self.reply({"commitUrl": url, "commitOid": repository.commit})

    def absent(self, repository):
        headers = {"X-Error-Code": "EntryNotFound", "X-Repo-Commit": repository.commit}
        self.reply({"error": "Entry not found"}, 404, headers)

    def reply(self, content, status=200, headers=None):
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(body), "Content-Type": "application/json", **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, *_):
        pass


def entries(repository):
    found = {}
    for path, content in repository.files.items():
        found[path] = {"type": "file", "path": path, "size": len(content), "oid": hashlib.sha1(content).hexdigest()}
        while path := path.rpartition("/")[0]:
            found[path] = {"type": "directory", "path": path, "size": 0, "oid": "0" * 40}
    return found
