"""Reading taxonomy.yaml, through every pack that extends another."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from incicode.coded import FIXED
from incicode.findings import Status
from incicode.messages import tr
from incicode.taxonomy import CATEGORY, CAUSES, Code, Label, Taxonomy
from incicode.text.language import ENGLISH, LANGUAGES
from incicode.yamlfile import Node

FORMAT_VERSION = 2
TAXONOMY_FILE = "taxonomy.yaml"

# The short form, which declares the labels `category` and `causes`: the label and the label's key that each stands for.
SHORT_FORM = {
    "categories": (CATEGORY, "codes"),
    "fallback_category": (CATEGORY, "fallback"),
    "causes": (CAUSES, "codes"),
}
KEYS = ("version", "name", "extends", "lexicons", "default_actor", "groups", "labels", *SHORT_FORM)
LABEL_KEYS = (*LANGUAGES, "multilabel", "likeliest_first", "fallback", "codes")
GROUP_KEYS = (*LANGUAGES, "definition")
CODE_KEYS = (*GROUP_KEYS, "group", "also_counts", "ids", "never_with", "never_alone")
_OTHER_EVENTS = (Status.HISTORICAL, Status.THIRD_PARTY)

_CodeEntries = dict[str, dict[str, Node]]


@dataclass
class _LabelEntry:
    """A label as the files so far have declared it."""

    multilabel: bool = False
    settings: dict[str, Node] = field(default_factory=dict)
    codes: _CodeEntries = field(default_factory=dict)


class TaxonomyReader:
    """Merges the taxonomy.yaml of each pack, given by layer, into one `taxonomy`."""

    def __init__(self, files: Mapping[int, Node]) -> None:
        self.settings: dict[str, Node] = {}
        self.declarations: defaultdict[tuple[str, str], dict[int, Node]] = defaultdict(dict)
        """For each label and code, its entry in each layer that lists it."""
        self.also_counts: dict[tuple[str, str], frozenset[Status]] = {}
        """For each label and code, the statuses that count as asserted."""
        self._name = ""
        self._groups: _CodeEntries = {}
        self._labels: dict[str, _LabelEntry] = {}
        for layer, file in files.items():
            self._add_file(layer, file)
        groups = {code: self._code(code, fields) for code, fields in self._groups.items()}
        labels = {name: self._label(name, entry) for name, entry in self._labels.items()}
        self.taxonomy = Taxonomy(self._name, labels, groups)

    def labels_with(self, code: str, layer: int) -> list[str]:
        """The labels that have a code. A higher layer that reuses the code does not make it ambiguous in this one."""
        labels = [name for name, entry in self._labels.items() if code in entry.codes]
        return [name for name in labels if min(self.declarations[name, code]) <= layer] or labels

    def _add_file(self, layer: int, file: Node) -> None:
        entries = file.mapping(KEYS)
        version = entries.get("version")
        if version and version.integer(1, 999) > FORMAT_VERSION:
            version.complain(
                tr(
                    "this pack has format {version}, newer than {newest}; upgrade incicode",
                    version=version.text(),
                    newest=FORMAT_VERSION,
                )
            )
        self._name = entries["name"].text() if "name" in entries else file.path.resolve().parent.name
        self.settings |= entries
        self._groups |= _updated_codes(self._groups, file.get("groups"), GROUP_KEYS)
        for key, (name, label_key) in SHORT_FORM.items():
            if key in entries:
                self._labels.setdefault(CATEGORY, _LabelEntry())
                self._labels.setdefault(CAUSES, _LabelEntry(multilabel=True))
                self._add_label(layer, name, {label_key: entries[key]})
        for name, entry in file.get("labels").mapping().items():
            self._check_name(name, entry)
            self._add_label(layer, name, entry.mapping(LABEL_KEYS))

    def _check_name(self, name: str, entry: Node) -> None:
        taken = [*FIXED, *(other.casefold() for other in self._labels if other != name)]
        if not name or name != name.strip() or not name.isprintable():
            entry.complain(tr("a label's name heads a column, so it must be one line of text without spaces around it"))
        elif name.casefold() in taken:
            entry.complain(
                tr("a coded table has another column called '{name}'; rename this label", name=name.casefold())
            )

    def _add_label(self, layer: int, name: str, settings: dict[str, Node]) -> None:
        label = self._labels.setdefault(name, _LabelEntry())
        label.settings |= settings
        if "multilabel" in settings:
            label.multilabel = settings["multilabel"].boolean("multilabel")
        if "codes" in settings:
            for code, entry in settings["codes"].mapping().items():
                self.declarations[name, code][layer] = entry
            own = _updated_codes(label.codes, settings["codes"], CODE_KEYS)
            # A single-code label's order is its precedence, which a pack changes by listing codes: they come first.
            label.codes = label.codes | own if label.multilabel else own | label.codes | own

    def _label(self, name: str, entry: _LabelEntry) -> Label:
        codes = {}
        for code, fields in entry.codes.items():
            codes[code] = _with_usage(self._code(code, fields), fields, entry)
            listed = fields["also_counts"].items() if "also_counts" in fields else []
            chosen = [item.choice(tr("status"), _OTHER_EVENTS) for item in listed]
            self.also_counts[name, code] = frozenset(status for status in _OTHER_EVENTS if status in chosen)
        fallback = entry.settings.get("fallback")
        fallback_code = fallback.choice(tr("{label} code", label=name), codes) if fallback else None
        likeliest_first = _flag(entry.settings, "likeliest_first")
        return Label(name, entry.multilabel, codes, fallback_code, _names(entry.settings), likeliest_first)

    def _code(self, code: str, fields: dict[str, Node]) -> Code:
        group = fields["group"].choice(tr("group"), self._groups) if "group" in fields else None
        entry = fields.get("definition")
        if entry is None or not isinstance(entry.value, dict):
            return Code(code, _names(fields), entry.text() if entry else "", group)
        definitions = _names(entry.mapping(LANGUAGES))
        return Code(code, _names(fields), definitions.get(ENGLISH) or "".join(definitions.values()), group, definitions)


def _with_usage(code: Code, fields: Mapping[str, Node], label: _LabelEntry) -> Code:
    """A code with its ids in other systems, and its usage rules."""
    for key in () if label.multilabel else fields.keys() & {"never_with", "never_alone"}:
        fields[key].complain(tr("`{key}` is for a label with `multilabel: true`; remove it", key=key))
    ids = {system: node.text() for system, node in fields["ids"].mapping().items()} if "ids" in fields else {}
    listed = fields["never_with"].items() if "never_with" in fields else []
    never_with = frozenset(item.choice(tr("code"), label.codes) for item in listed)
    return replace(code, ids=ids, never_with=never_with, never_alone=_flag(fields, "never_alone"))


def _flag(fields: Mapping[str, Node], key: str) -> bool:
    return key in fields and fields[key].boolean(key)


def _updated_codes(inherited: _CodeEntries, listed: Node, keys: Collection[str]) -> _CodeEntries:
    """The codes that a file lists, each with its inherited fields beneath its own."""
    codes = {}
    for code, entry in listed.mapping().items():
        if not code.strip() or ";" in code:
            entry.complain(tr("a code cannot be empty or hold a semicolon, which parts the codes in a cell"))
        is_name = isinstance(entry.value, str) and entry.value
        codes[code] = inherited.get(code, {}) | ({"en": entry} if is_name else entry.mapping(keys))
    return codes


def _names(fields: Mapping[str, Node]) -> dict[str, str]:
    return {language: fields[language].text() for language in LANGUAGES if language in fields}
