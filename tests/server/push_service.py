"""A push service on loopback. It checks the signature, and decrypts as the subscriber's browser would."""

import json
import queue
import re
import secrets
import ssl
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import trustme
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.server.guests import PATIENCE
from upcard.server.push import Services

HOST = "127.0.0.1"


def _text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _bytes(text):
    return urlsafe_b64decode(text + "==")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Pushed(NamedTuple):
    to: str
    said: dict
    headers: dict
    key: str
    claims: dict


class PushService:
    def __init__(self):
        self.status = lambda headers: 201
        self.answering = threading.Event()
        """While it is clear, posts are taken but not answered."""
        self.answering.set()
        self.posts = queue.Queue()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)

    def __enter__(self):
        service, authority = self, trustme.CA()

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                status = service.status(self.headers)
                service.posts.put((self.path, dict(self.headers), body))
                service.answering.wait(PATIENCE)
                self.send_response(status)
                self.send_header("Location", f"https://{HOST}:{service.services.port}/elsewhere")
                self.end_headers()

            do_GET = do_POST

            def log_message(self, *said):
                pass

        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert(HOST).configure_cert(tls)
        self._server = ThreadingHTTPServer((HOST, 0), Handler)
        self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.services = Services((HOST,), self._server.server_port, authority.cert_pem.bytes().decode())
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()

    def subscription(self, name):
        keys = {"p256dh": _text(self._public), "auth": _text(self._auth)}
        return {"endpoint": f"https://{HOST}/to/{name}", **keys, "title": "Your turn", "body": f"Für {name}"}

    def next(self):
        path, headers, body = self.posts.get(timeout=PATIENCE)
        assert headers["Content-Encoding"] == "aes128gcm"
        return Pushed(path.removeprefix("/to/"), self._decrypted(body), headers, *_verified(headers))

    def _decrypted(self, body):
        """By RFC 8291, without the server's own library."""
        salt, theirs, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _point(theirs))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + theirs).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        plain = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert plain.endswith(b"\2")
        return json.loads(plain[:-1])


def _verified(headers):
    """The sender's key and its claims, by RFC 8292."""
    token, key = re.fullmatch(r"vapid t=([^,]+), ?k=(.+)", headers["Authorization"]).groups()
    signed, _, signature = token.rpartition(".")
    r, s = (int.from_bytes(half) for half in (_bytes(signature)[:32], _bytes(signature)[32:]))
    _point(_bytes(key)).verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
    claims = json.loads(_bytes(signed.partition(".")[2]))
    assert claims["aud"] == f"https://{HOST}" and 0 < claims["exp"] - time.time() <= 24 * 60 * 60
    return key, claims
