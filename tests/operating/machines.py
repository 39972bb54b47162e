"""A server and a laptop that share a vault through a bare repository."""

import subprocess

from tests.support import Site


def git(folder, *arguments):
    identity = ("-c", "user.name=Marina", "-c", "user.email=marina@example.com")
    folder = folder.root if isinstance(folder, Site) else folder
    done = subprocess.run(["git", *identity, *arguments], cwd=folder, capture_output=True, text=True, check=False)
    assert not done.returncode, done.stderr
    return done.stdout


def commit_all(site):
    git(site, "add", "-A")
    git(site, "commit", "-m", "by hand")


def sync(site):
    for result in site.workspace.sync.run():
        assert result.problem is None


def problem_of_sync(site):
    return site.workspace.sync.run()[0].problem.key


class Machines:
    def __init__(self, server):
        self.server, home = server, server.root.parent
        self.remote = home / "remote.git"
        git(home, "init", "--bare", "-b", "main", self.remote)
        git(server, "init", "-b", "main")
        commit_all(server)
        git(server, "remote", "add", "origin", self.remote)
        git(server, "push", "-u", "origin", "main")
        git(home, "clone", self.remote, "laptop")
        self.laptop = Site(home / "laptop")
        self.laptop.workspace = self.laptop.open()

    def __iter__(self):
        return iter((self.server, self.laptop))

    def share(self, path, text):
        """Give both the same file to start from."""
        self.server.write(path, text)
        commit_all(self.server)
        self.meet()

    def meet(self):
        for site in (self.laptop, self.server, self.laptop):
            sync(site)
        assert [git(site, "status", "--porcelain") for site in self] == ["", ""]
