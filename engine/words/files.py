"""Where catalogs lie, and what their files hold."""

from collections.abc import Iterator
from pathlib import Path

from fluent.syntax import FluentParser, ast

ENGLISH = "en"
SHIPPED = Path(__file__).parent.with_name("locales")

Entry = ast.Message | ast.Term


class FaultyCatalog(ValueError):
    """One line that names a fault and where it is."""


def language_folders(root: Path) -> list[Path]:
    """Hidden ones are left out, such as those that Kubernetes puts in a volume."""
    return sorted(path for path in root.glob("[!.]*") if path.is_dir())


def files_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.ftl"))


def entries_of(path: Path) -> Iterator[tuple[str, Entry]]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise FaultyCatalog(f"{path} cannot be read as UTF-8: {error}") from None
    for entry in FluentParser().parse(text).body:
        if isinstance(entry, ast.Junk):
            [fault, *_] = entry.annotations
            line = text.count("\n", 0, fault.span.start if fault.span else 0) + 1
            raise FaultyCatalog(f"{path}, line {line}: {fault.message}.")
        if isinstance(entry, Entry):
            yield "-" * isinstance(entry, ast.Term) + entry.id.name, entry
