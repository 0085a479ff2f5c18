"""Screenshots and sprite sheets, with no image library."""

import struct
import zlib
from dataclasses import dataclass, field
from pathlib import Path

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


@dataclass(frozen=True)
class Picture:
    """Rows of pixels, each four bytes: red, green, blue and alpha."""

    width: int
    height: int
    pixels: bytes = field(repr=False)

    @classmethod
    def from_xwd(cls, dump: bytes) -> "Picture":
        header = struct.unpack_from(">25I", dump)
        width, height = header[4:6]
        bits, pitch = header[11:13]
        if bits == 16:  # Such pictures are only compared, so their colours are left packed.
            starts = range(len(dump) - pitch * height, len(dump), pitch)
            packed = b"".join(dump[start : start + 2 * width] for start in starts)
            pixels = bytearray(4 * width * height)
            pixels[0::4], pixels[1::4] = packed[0::2], packed[1::2]
            return cls(width, height, bytes(pixels))
        pixels = bytearray(dump[-4 * width * height :])
        pixels[0::4], pixels[2::4] = pixels[2::4], pixels[0::4]
        pixels[3::4] = b"\xff" * (width * height)
        return cls(width, height, bytes(pixels))

    @classmethod
    def from_png(cls, path: Path) -> "Picture":
        """Reads only what `serpiente theme export` writes: 8-bit RGBA, not interlaced."""
        rest = path.read_bytes().removeprefix(PNG_SIGNATURE)
        chunks: dict[bytes, bytes] = {}
        while rest:
            size, kind = struct.unpack_from(">I4s", rest)
            chunks[kind] = chunks.get(kind, b"") + rest[8 : 8 + size]
            rest = rest[12 + size :]
        width, height = struct.unpack_from(">II", chunks[b"IHDR"])
        data = zlib.decompress(chunks[b"IDAT"])

        rows = [bytearray(4 * width)]
        for start in range(0, len(data), 4 * width + 1):
            above, row = rows[-1], bytearray(data[start + 1 : start + 1 + 4 * width])
            for i in range(len(row)):
                left, corner = (row[i - 4], above[i - 4]) if i >= 4 else (0, 0)
                row[i] = (row[i] + _predict(data[start], left, above[i], corner)) % 256
            rows.append(row)
        return cls(width, height, b"".join(rows[1:]))

    def to_png(self) -> bytes:
        def chunk(kind: bytes, body: bytes) -> bytes:
            checksum = zlib.crc32(kind + body)
            return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", checksum)

        rows = b"".join(b"\0" + self.run(0, y, self.width) for y in range(self.height))
        return (
            PNG_SIGNATURE
            + chunk(b"IHDR", struct.pack(">IIBBBBB", self.width, self.height, 8, 6, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows))
            + chunk(b"IEND", b"")
        )

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def is_blank(self) -> bool:
        return self.pixels == self.pixels[:4] * (self.width * self.height)

    def run(self, x: int, y: int, length: int = 1) -> bytes:
        """Pixels that are side by side."""
        start = 4 * (y * self.width + x)
        return self.pixels[start : start + 4 * length]

    def first(self, run: bytes) -> tuple[int, int] | None:
        """Where these pixels first stand side by side, in reading order."""
        offset = self.pixels.find(run)
        while offset > 0 and offset % 4:  # A match must not begin in the middle of a pixel.
            offset = self.pixels.find(run, offset + 1)
        return self._place(offset)

    def last(self, run: bytes) -> tuple[int, int] | None:
        offset = self.pixels.rfind(run)
        while offset > 0 and offset % 4:
            offset = self.pixels.rfind(run, 0, offset + len(run) - 1)
        return self._place(offset)

    def _place(self, offset: int) -> tuple[int, int] | None:
        return None if offset < 0 else (offset // 4 % self.width, offset // 4 // self.width)


def _predict(method: int, left: int, above: int, corner: int) -> int:
    """The value that one of PNG's five filters expects of a byte, given its neighbours."""
    if method < 4:
        return (0, left, above, (left + above) // 2)[method]
    return min(left, above, corner, key=lambda value: abs(left + above - corner - value))
