"""0.1.0, the yardstick, from git history."""

import subprocess

from tests.support.server import ROOT

RELEASE = "37767a2"


def unpack_release(folder, *paths):
    """All of it, unless `paths` names parts."""
    archive = subprocess.check_output(["git", "archive", RELEASE, *paths], cwd=ROOT)
    subprocess.run(["tar", "-xC", folder], input=archive, check=True)
