"""Finding the files of a pack: the general lexicon, then each pack that it extends, then its own."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from incicode.errors import InputError, Problem
from incicode.files import BUILTIN_LEXICONS, BUILTIN_PACKS, StrPath
from incicode.rules.schema import SourceFile
from incicode.text.language import LANGUAGES
from incicode.yamlfile import parse_yaml, read_source

TAXONOMY_FILE = "taxonomy.yaml"
TAXONOMY = "taxonomy"
COMMON = "common"
FOLDERS = (COMMON, *LANGUAGES)
GENERAL = "general"
MAX_EXTENDS = 10


def builtin_packs() -> list[str]:
    """The names of the packs that ship with the library."""
    return sorted(path.parent.name for path in BUILTIN_PACKS.glob(f"*/{TAXONOMY_FILE}"))


def find_pack(pack: StrPath, beside: Path = Path()) -> Path:
    """The folder of a built-in pack, given its name, or of the user's, given its path."""
    if isinstance(pack, str) and pack.lower() in builtin_packs():
        return BUILTIN_PACKS / pack.lower()
    folder = beside / pack
    folder = folder.parent if folder.name == TAXONOMY_FILE else folder
    if not (folder / TAXONOMY_FILE).is_file():
        raise InputError(
            f"{pack} is no rule pack: name a folder that holds {TAXONOMY_FILE}, or one of: {', '.join(builtin_packs())}"
        )
    return folder


def collect_sources(pack: StrPath, problems: list[Problem]) -> tuple[SourceFile, ...]:
    """The pack's files, lowest layer first."""
    layers = dict.fromkeys([_lexicon_layer(GENERAL), *_pack_layers(find_pack(pack), (), problems)])
    return tuple(
        SourceFile(number, language, path, read_source(path, problems))
        for number, layer in enumerate(layers)
        for language, path in layer
    )


def to_files(sources: Iterable[SourceFile]) -> dict[str, str]:
    """The sources under names that tell their layer and language, and nothing of this machine."""
    return {f"{file.layer}/{file.language}/{index}-{file.path.name}": file.text for index, file in enumerate(sources)}


def from_files(files: Mapping[str, str]) -> tuple[SourceFile, ...]:
    """The inverse of `to_files`; it reads nothing from the disk."""
    numbered = []
    for name, text in files.items():
        try:
            layer, language, file_name = name.split("/")
            index, _, own_name = file_name.partition("-")
            numbered.append((int(index), SourceFile(int(layer), language, Path(layer, language, own_name), text)))
        except ValueError:
            raise InputError(f"'{name}' is not the name of a stored pack's file") from None
    return tuple(file for _, file in sorted(numbered))


_Layer = tuple[tuple[str, Path], ...]


def _pack_layers(folder: Path, extended_by: tuple[Path, ...], problems: list[Problem]) -> Iterator[_Layer]:
    path = folder / TAXONOMY_FILE
    header = parse_yaml(read_source(path, problems), path, problems).mapping()
    if base := header.get("extends"):
        chain = (*extended_by, folder.resolve())
        try:
            base_folder = find_pack(base.text(), beside=folder)
            if base_folder.resolve() in chain or len(chain) > MAX_EXTENDS:
                raise InputError(f"packs extend each other in a circle, or more than {MAX_EXTENDS} deep")
        except InputError as error:
            base.complain(str(error))
        else:
            yield from _pack_layers(base_folder, chain, problems)
    lexicons = sorted({found.parent.name for found in BUILTIN_LEXICONS.glob("*/*/*.yaml")})
    for name in header["lexicons"].items() if "lexicons" in header else ():
        if name.choice("lexicon", lexicons) in lexicons:
            yield _lexicon_layer(name.text())
    yield ((TAXONOMY, path), *((language, file) for language in FOLDERS for file in _yaml_files(folder / language)))


def _lexicon_layer(name: str) -> _Layer:
    return tuple((language, file) for language in FOLDERS for file in _yaml_files(BUILTIN_LEXICONS / language / name))


def _yaml_files(folder: Path) -> list[Path]:
    """Not the hidden files that editors and archivers leave."""
    files = folder.rglob("*")
    return sorted(file for file in files if file.suffix.lower() in (".yaml", ".yml") and file.name[0] not in ".~")
