"""Saving a file without ever leaving half of one."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory


def check_writable(target: Path) -> None:
    """Fail before the work rather than after it."""
    TemporaryDirectory(dir=target.parent).cleanup()
    if target.is_file():
        target.open("ab").close()
    elif target.exists():
        raise OSError(0, "it is a folder or a device")


def save(target: Path, data: bytes) -> None:
    """Write the file beside its place and then move it in, so that it is whole or not at all."""
    with TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, target.name)
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
