"""A file's bytes and text."""

import gzip
import os
import re
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from charset_normalizer import from_bytes

from market_nlg.errors import InputError
from market_nlg.market.files import limits
from market_nlg.market.files.columns import role_of

FilePath = str | os.PathLike[str]

# Left to choose among all encodings, the library mistakes a short Chinese or Japanese header for something else.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "cp932", "cp1252"]
_HEADER_ENCODINGS = ("gb18030", "cp932", "cp950", "cp949", "cp1251")


def read_bytes(path: Path) -> bytes:
    """The content of a file, unpacked if its name ends in .gz or .zip."""
    try:
        if path.suffix.lower() == ".zip":
            with zipfile.ZipFile(path) as archive:
                members = [member for member in archive.infolist() if not member.is_dir()]
                if len(members) != 1:
                    raise InputError(f"{path.name}: the archive holds {len(members)} files, not one; unpack it")
                check_size(path.name, members[0].file_size)
                return archive.read(members[0])
        check_size(path.name, path.stat().st_size)
        chunks, size = [], 0
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            while chunk := file.read(1 << 24):
                chunks.append(chunk)
                check_size(path.name, size := size + len(chunk))
        return b"".join(chunks)
    except (gzip.BadGzipFile, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"{path.name}: cannot be unpacked ({error}); fetch or compress it again") from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error


def read_text(path: Path) -> str:
    content = read_bytes(path)
    if encoding := _encoding_of_header(content):
        with suppress(UnicodeDecodeError):
            return content.decode(encoding)
    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=10)
    # The threshold keeps text that merely looks unlikely. Other encodings are valid UTF-8 only by a rare chance.
    match = min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset, default=None)
    if match is None:
        raise InputError(f"{path.name}: not text in UTF-8, UTF-16, GBK, Shift-JIS or Windows-1252; save it as UTF-8")
    return str(match)


def _encoding_of_header(content: bytes) -> str | None:
    """The older encoding in which a file's first lines hold the names of two or more price columns."""
    head = content[:2_000]
    if "\ufffd" not in head.decode("utf_8", "replace")[:-1]:
        return None

    def known_names(encoding: str) -> int:
        cells = re.split(r"[,;|\s]+", head.decode(encoding, "replace"))
        return sum(role_of(cell) is not None for cell in cells if not cell.isascii() and "\ufffd" not in cell)

    best = max(_HEADER_ENCODINGS, key=known_names)
    return best if known_names(best) > 1 else None


def check_size(origin: str, size: int) -> None:
    if size > limits.MAX_FILE_BYTES:
        raise InputError(f"{origin}: over the limit of {limits.MAX_FILE_BYTES:,} bytes once unpacked; split the file")
