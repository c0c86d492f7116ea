"""Finding the faults of an operator's catalogs at start-up, before a player would meet them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from engine.errors import quoted, unknown
from engine.registry import GAMES
from engine.words.catalogs import Catalogs
from engine.words.files import ENGLISH, Entry, FaultyCatalog, entries_of, language_folders
from engine.words.language import NOUNS

_FUNCTIONS = ("CARD", "NUMBER", *map(str.upper, NOUNS))
_CARDS = ("card-kids", "card-standard")


class _Uses(Visitor):
    """What entries refer to."""

    def __init__(self, *entries: Entry) -> None:
        self.entries: set[str] = set()
        self.variables: set[str] = set()
        self.calls: set[tuple[str, str | None]] = set()  # each function, with the form asked for
        self.visit(list(entries))

    def generic_visit(self, node: Any) -> None:
        match node:
            case ast.MessageReference():
                self.entries.add(node.id.name)
            case ast.TermReference():
                self.entries.add(f"-{node.id.name}")
            case ast.VariableReference():
                self.variables.add(node.id.name)
            case ast.FunctionReference():
                named = {each.name.name: each.value.value for each in node.arguments.named}
                self.calls.add((node.id.name, named.get("form")))
        super().generic_visit(node)


def check_folder(operators_folder: str) -> None:
    """Raises FaultyCatalog for the first fault."""
    root = Path(operators_folder)
    if not (folders := language_folders(root)):
        raise FaultyCatalog(f"{root} must hold a folder for each language, as en.")
    catalogs = Catalogs(operators_folder)
    shipped = dict(entry for path in Catalogs().files_of(ENGLISH) for entry in entries_of(path))
    for folder in folders:
        if fault := next(_faults(folder, catalogs.files_of(folder.name), shipped), None):
            raise FaultyCatalog(fault)


def _faults(folder: Path, paths: list[Path], shipped: dict[str, Entry]) -> Iterator[str]:
    try:
        Locale.parse(folder.name, sep="-")
    except (ValueError, UnknownLocaleError):
        yield f"{folder} is not named by a language's tag, as pt or pt-BR."
    if not any(path.parent == folder for path in paths):
        yield f"{folder} holds no .ftl file."
    sources = {name: (path, entry) for path in paths for name, entry in entries_of(path)}
    entries = {name: entry for name, (_, entry) in sources.items()}
    used = _Uses(*entries.values())
    ours = [entry for path, entry in sources.values() if not path.is_relative_to(folder.parent)]
    variables = _Uses(*shipped.values(), *ours).variables | {"suit", "rank", "number"}
    for name, (path, entry) in sources.items():
        for fault in _missing_forms(name, entry, used):
            yield f"{path}: {fault}"
        if path.parent != folder:
            continue
        game, _, general = name.partition("-")
        if name not in shipped and name not in used.entries and not (game in GAMES and general):
            yield f"{path}: {unknown('message', name, shipped)}"
        uses = _Uses(entry)
        for missing in sorted(uses.entries - entries.keys()):
            yield f"{path}: `{name}` refers to {quoted(missing)}, which {folder.name} lacks."
        for function in sorted({function for function, _ in uses.calls} - {*_FUNCTIONS}):
            yield f"{path}: in `{name}`: {unknown('function', function, _FUNCTIONS)}"
        if isinstance(entry, ast.Message):  # a term has parameters of its own
            for variable in sorted(uses.variables - variables):
                yield f"{path}: in `{name}`: {unknown('variable', variable, sorted(variables))}"


def _missing_forms(name: str, entry: Entry, used: _Uses) -> Iterator[str]:
    noun = name.partition("-")[0]
    if name in _CARDS or noun in NOUNS:
        wanted = {form for function, form in used.calls if form and function == noun.upper()}
        for form in sorted(wanted - {attribute.id.name for attribute in entry.attributes}):
            yield f"`{name}` lacks the form `.{form}`, which a sentence needs."
