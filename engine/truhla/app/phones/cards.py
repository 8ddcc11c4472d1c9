"""A card is all that one end of a WebRTC link must know of the other. It fits a small QR code.

Both ends make an offer, and each builds the other's answer from the other's card.
"""

import re
from base64 import b32decode, b32encode
from hashlib import sha256
from io import BytesIO
from ipaddress import IPv4Address, ip_address, ip_network
from typing import NamedTuple

from truhla.app.storage.fields import Unreadable
from truhla.app.ui.addresses import unescaped
from truhla.text import Texts

_ = Texts(__name__)

MOST_ADDRESSES = 4
LONGEST_TEXT = 10_000
"""Of a message that a code is pasted in."""

_MARK, _FINGERPRINT = 3, 32
"""In bytes."""
_CREDENTIALS = re.compile(r"[A-Za-z0-9+/]{4,32} [A-Za-z0-9+/]{22,64}")
_LOCAL_NAME = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.local")
_RANGES = "192.168.0.0/16 172.16.0.0/12 10.0.0.0/8 100.64.0.0/10 192.0.0.0/29 fc00::/7 127.0.0.0/8"
_HOME_NETWORKS = tuple(map(ip_network, _RANGES.split()))
"""The likeliest first. No code can make a device call the internet."""
_IPV4, _IPV6, _NAME = range(3)


class Address(NamedTuple):
    host: str
    """An IP address, or the mDNS name behind which a browser hides one."""
    port: int


class Card(NamedTuple):
    fingerprint: bytes
    ufrag: str
    password: str
    addresses: tuple[Address, ...]
    answers: bytes = b""
    """On a phone's card, the mark of the host's card that it has read."""

    @property
    def mark(self) -> bytes:
        return _digest(self.fingerprint + self.ufrag.encode())


def from_offer(sdp: str) -> Card | None:
    """The card of the browser's own offer, unless it has failed to make one."""
    fields = dict(
        re.findall(r"^a=(ice-ufrag:|ice-pwd:|fingerprint:sha-256 )(\S+)", sdp, re.MULTILINE)
    )
    if len(fields) < 3:
        return None
    found = re.findall(
        r"^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host", sdp, re.MULTILINE | re.IGNORECASE
    )
    ranked = {(_rank(host), Address(host, int(port))) for host, port in found}
    local = sorted((rank, it) for rank, it in ranked if rank is not None)
    return Card(
        bytes.fromhex(fields["fingerprint:sha-256 "].replace(":", "")),
        fields["ice-ufrag:"],
        fields["ice-pwd:"],
        tuple(it for _rank, it in local[:MOST_ADDRESSES]),
    )


def _rank(host: str) -> int | None:
    """None for an address outside the home."""
    if _LOCAL_NAME.fullmatch(host):
        return len(_HOME_NETWORKS)
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return next((rank for rank, it in enumerate(_HOME_NETWORKS) if address in it), None)


def as_answer(card: Card, *, on_the_host: bool) -> str:
    """The host begins the handshake, so a phone that it has not read cannot get in its way."""
    lines = (
        *("v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0"),
        *("m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0", "a=mid:0"),
        f"a=ice-ufrag:{card.ufrag}",
        f"a=ice-pwd:{card.password}",
        f"a=fingerprint:sha-256 {card.fingerprint.hex(':').upper()}",
        f"a=setup:{'passive' if on_the_host else 'active'}",
        *("a=sctp-port:5000", "a=max-message-size:262144"),
    )
    return "".join(f"{it}\r\n" for it in lines)


def code_of(card: Card, build: str) -> str:
    """In base 32, which a QR code holds tightly and no messenger takes for markup.

    In every version it begins with its length and the build's mark, and ends with its check.
    """
    parts = [card.answers, f"{card.ufrag} {card.password}".encode()]
    body = _digest(build.encode()) + card.fingerprint
    body += b"".join(bytes([len(it)]) + it for it in parts) + b"".join(map(_packed, card.addresses))
    return b32encode(bytes([len(body)]) + body + _digest(body)).decode().rstrip("=")


def _packed(address: Address) -> bytes:
    if address.host.endswith(".local"):
        kind, host = _NAME, bytes.fromhex(address.host.removesuffix(".local").replace("-", ""))
    else:
        parsed = ip_address(address.host)
        kind, host = _IPV4 if isinstance(parsed, IPv4Address) else _IPV6, parsed.packed
    return bytes([kind]) + host + address.port.to_bytes(2)


def address_of(card: Card, build: str) -> str:
    return f"#/join/{code_of(card, build)}"


def read_card(text: str, build: str) -> Card:
    """From a code, or from a message with a link in it. Raises Unreadable."""
    squeezed = re.sub(r"[\s>\u200b\xad]", "", unescaped(text[:LONGEST_TEXT])).upper()
    found = re.search(r"#/JOIN/([A-Z2-7]*)", squeezed) or re.fullmatch("([A-Z2-7]{64,})", squeezed)
    if not found:
        raise Unreadable(_("That is not a code for playing on phones."))
    whole = b32decode(found[1] + "A" * (8 - len(found[1]) % 8))
    body, check = whole[1 : 1 + whole[0]], whole[1 + whole[0] :][:_MARK]
    if check != _digest(body):
        raise _damaged()
    if body[:_MARK] != _digest(build.encode()):
        raise Unreadable(
            _(
                "The two devices have different versions of Truhla. On both, open Truhla with the "
                "internet on, wait a minute, close it completely and open it again."
            )
        )
    try:
        return _unpacked(BytesIO(body[_MARK:]))
    except (ValueError, IndexError):
        raise _damaged() from None


def _unpacked(body: BytesIO) -> Card:
    fingerprint, answers = body.read(_FINGERPRINT), body.read(body.read(1)[0])
    credentials, addresses = body.read(body.read(1)[0]).decode("ascii"), []
    while kind := body.read(1):
        host = body.read((4, 16, 16)[kind[0]])
        name = re.sub("(.{8})(.{4})(.{4})(.{4})(.{12})", r"\1-\2-\3-\4-\5.local", host.hex())
        written = name if kind[0] == _NAME else str(ip_address(host))
        addresses.append(Address(written, int.from_bytes(body.read(2))))
    sound = all(it.port and _rank(it.host) is not None for it in addresses)
    if not (sound and _CREDENTIALS.fullmatch(credentials) and len(addresses) <= MOST_ADDRESSES):
        raise ValueError
    ufrag, password = credentials.split()
    return Card(fingerprint, ufrag, password, tuple(addresses), answers)


def _damaged() -> Unreadable:
    return Unreadable(_("That code is cut short or damaged. Copy the whole of it."))


def _digest(content: bytes) -> bytes:
    return sha256(content).digest()[:_MARK]
