"""A command that listens on a port, as a process of its own."""

import http.client
import json
import os
from contextlib import contextmanager

from tests import forked
from tests.support import until


class Listening:
    def __init__(self, process, log):
        self.process, self._log = process, log
        self.port = until(lambda: [line["port"] for line in self.lines() if line["event"] == "listening"], 60)[0]

    def lines(self):
        return [json.loads(line) for line in self._log.read_text().split("\n")[:-1]]

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return response.status, response.read().decode()
        finally:
            connection.close()


@contextmanager
def listening(site, command, **environment):
    log = site.root.parent / f"{command}.log"
    log.write_bytes(b"")
    process = forked.start(
        [command, "--http", "0"], log.parent, site.environment(**environment), os.devnull, os.devnull, log
    )
    try:
        yield Listening(process, log)
    finally:
        process.kill()
        process.join()
