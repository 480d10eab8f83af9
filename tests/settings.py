import os
import tempfile

# Tests never touch the data of a server that runs from the same checkout.
_data_dir = tempfile.TemporaryDirectory()
os.environ |= {"DATA_DIR": _data_dir.name, "RATE_LIMITS": "off"}

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# No test in this process can subscribe to a real push service.
PUSH_SERVICES = ["push.example"]
