"""The keys of Web Push, which travel as base64url without padding."""

from base64 import b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings


def encode(key: bytes) -> str:
    return urlsafe_b64encode(key).decode().rstrip("=")


def decode(text: str) -> bytes:
    """Raises ValueError."""
    bare = text.rstrip("=")
    return b64decode(bare + "=" * (-len(bare) % 4), altchars="-_", validate=True)


def private_key() -> ec.EllipticCurvePrivateKey:
    return ec.derive_private_key(int.from_bytes(decode(settings.VAPID_KEY)), ec.SECP256R1())


def public_key() -> str:
    return _as_text(private_key().public_key())


def tidy_point(text: str) -> str:
    """Raises ValueError unless it is a public key on P-256."""
    return _as_text(ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decode(text)))


def tidy_secret(text: str) -> str:
    """Raises ValueError unless it is 16 bytes."""
    secret = decode(text)
    if len(secret) != 16:
        raise ValueError("A subscription's secret is 16 bytes.")
    return encode(secret)


def _as_text(key: ec.EllipticCurvePublicKey) -> str:
    return encode(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))
