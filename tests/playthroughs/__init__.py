import json
from pathlib import Path

PLAYTHROUGHS = {
    path.stem: json.loads(path.read_text()) for path in sorted(Path(__file__).parent.glob("*.json"))
}
