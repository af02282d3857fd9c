"""The files of a review: those that were given, with each zip among them unpacked, within one limit."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from runout.errors import DealError
from runout.histories.hand import BadHand

LARGEST_FILE = 50_000_000
"""Bytes, in all the files together, once they are unpacked."""

MOST_NESTED = 3

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OFFICE = {"[Content_Types].xml", "mimetype"}
"""An Office document is a zip too, with one of these in it."""
_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")
_ENCRYPTED = 1
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, OverflowError)


class File(NamedTuple):
    """One in a zip is named by both, as `may.zip/table 1.txt`. Pasted text has no name."""

    name: str
    content: str | bytes


def check_size(size: int, state: str = "") -> None:
    if size > LARGEST_FILE:
        limit = f"the limit of {LARGEST_FILE // 10**6} MB"
        raise DealError(f"The hand history is larger than {limit}{state}. Split it into parts.")


def is_clutter(path: str) -> bool:
    """Whether a path inside a folder or a zip is one that the system put there, or hid.

    >>> [is_clutter(path) for path in ["may/.DS_Store", "__MACOSX/a.txt", "./may/a.txt"]]
    [True, True, False]
    """
    return any(part.lower() in _CLUTTER or (part.startswith(".") and part.strip(".")) for part in path.split("/"))


def unpack(files: Iterable[File]) -> list[File | BadHand]:
    """The files, with those in a zip in its place. One that cannot be unpacked is a `BadHand` at line 0."""
    files = list(files)
    unpacking = _Unpacking(sum(len(file.content) for file in files))
    return [each for file in files for each in unpacking.files_in(file, MOST_NESTED)]


class _Unpacking:
    def __init__(self, size: int) -> None:
        check_size(size)
        self.size = size

    def files_in(self, file: File, depth: int) -> Iterator[File | BadHand]:
        if isinstance(file.content, str) or not file.content.startswith(_ZIP) or not depth:
            yield file
            return
        try:
            archive = zipfile.ZipFile(io.BytesIO(file.content))
        except _DAMAGED:
            yield BadHand(0, "The zip archive is damaged or cut short. Download it again.", file=file.name)
            return
        if not _OFFICE.isdisjoint(archive.namelist()):
            yield file
            return
        members = [
            each for each in archive.infolist() if not (each.filename.endswith("/") or is_clutter(each.filename))
        ]
        if not members:
            yield BadHand(0, "The zip archive has no files in it.", file=file.name)
        self.size += sum(member.file_size for member in members) - len(file.content)
        check_size(self.size, " once it is unpacked")
        for member in sorted(members, key=lambda member: member.filename):
            inner = _member(archive, member, f"{file.name}/{member.filename}" if file.name else member.filename)
            yield from self.files_in(inner, depth - 1) if isinstance(inner, File) else [inner]


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> File | BadHand:
    if member.flag_bits & _ENCRYPTED:
        return BadHand(0, "The file is locked with a password. Unpack the zip archive first.", file=name)
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return BadHand(0, "The file is packed in a way that is not read. Unpack the zip archive first.", file=name)
    try:
        with archive.open(member) as packed:
            # Given a size, zipfile unpacks no more, even if the archive understates what it holds.
            return File(name, packed.read(member.file_size + 1))
    except _DAMAGED:
        return BadHand(0, "The file is damaged in its zip archive. Download that again.", file=name)
