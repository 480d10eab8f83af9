import subprocess
import sys

import numpy as np

from games.rulesets.golf.bots.outlook import trained_net
from tests.support.server import ROOT


def test_the_trainer_repeats_itself_and_gives_a_net_of_the_shipped_shape(tmp_path):
    def train(name, seed):
        (folder := tmp_path / name).mkdir()
        asked = ["--layout=six", "--lessons=3000", f"--seed={seed}", f"--into={folder}"]
        subprocess.run([sys.executable, "-m", "training", *asked], cwd=ROOT, check=True)
        return dict(np.load(folder / "six.npz"))

    first, again, other = train("first", 1), train("again", 1), train("other", 2)
    for name, shipped in trained_net("six")._asdict().items():
        assert first[name].shape == shipped.shape
        assert np.array_equal(first[name], again[name])
        assert not np.array_equal(first[name], other[name])
