"""Earlier releases, as yardsticks, from git history."""

import subprocess

from tests.support.server import ROOT

RELEASES = {"0.1.0": "37767a2", "0.2.0": "1a749ef"}


def unpack_release(version, folder, *paths):
    """All of it, unless `paths` names parts."""
    archive = subprocess.check_output(["git", "archive", RELEASES[version], *paths], cwd=ROOT)
    subprocess.run(["tar", "-xC", folder], input=archive, check=True)
