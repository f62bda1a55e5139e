"""Makes pictures for tests, and looks inside JPEGs."""

import struct
import zlib

PLACE = b"51 30 N, 0 7 W"
# As a camera held on its side would write it.
EXIF = b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0) + PLACE


def png(width, height, pixels=None, exif=None):
    """`pixels` are three bytes each. With too few of them, the picture only claims its size."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    pixels = b"\x40\x80\xc0" * width * height if pixels is None else pixels
    rows = b"".join(b"\0" + pixels[start : start + 3 * width] for start in range(0, len(pixels), 3 * width))
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    notes = chunk(b"eXIf", exif) if exif else b""
    return b"\x89PNG\r\n\x1a\n" + head + notes + chunk(b"IDAT", zlib.compress(rows, 1)) + chunk(b"IEND", b"")


def with_exif(jpeg):
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(EXIF) + 8) + b"Exif\0\0" + EXIF + jpeg[2:]


def size_of(jpeg):
    """Its width and height."""
    at = 2
    while jpeg[at + 1] != 0xC0:
        at += 2 + int.from_bytes(jpeg[at + 2 : at + 4], "big")
    return struct.unpack_from(">HH", jpeg, at + 5)[::-1]
