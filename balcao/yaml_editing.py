"""Change some values of a YAML text, leaving every other character as it was written, comments included."""

from __future__ import annotations

import copy
import json
import re
from collections.abc import Sequence
from typing import Any

import yaml

from balcao.errors import BalcaoError

Steps = Sequence[str | int]  # from the top of the document, by key or by position
_NEEDS_NO_QUOTES = re.compile(r"[^\W\d_](?:[\w -]*\w)?|\d+(?: [^\W\d_]+)?|\d[\d/-]+\d")
_BLANK = ("", "null", "~")


class Uneditable(BalcaoError):
    def __init__(self) -> None:
        super().__init__(
            "Nada foi salvo: esse trecho usa uma âncora do YAML (& ou *) ou outra forma que não sei alterar. "
            "Altere-o direto no arquivo."
        )


class YamlText:
    """`data` is what it says, with every value as text. An edit that would say anything else raises `Uneditable`."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.data: dict[str, Any] = json.loads(json.dumps(yaml.load(text, yaml.BaseLoader)))  # with nothing shared
        self._newline = "\r\n" if "\r\n" in text else "\n"

    def at(self, steps: Steps) -> Any:
        """None for what is absent or blank."""
        value: Any = self.data
        for step in steps:
            value = value[step] if isinstance(step, int) else value.get(step) if isinstance(value, dict) else None
        return None if value in _BLANK else value

    def put(self, steps: Steps, value: Any) -> None:
        """None removes the key. Of a mapping, only the keys that differ are touched."""
        *parent, key = steps
        old = self.at(steps)
        if isinstance(old, dict) and isinstance(value, dict) and old and value:
            for name in dict.fromkeys([*value, *old]):
                self.put([*steps, name], value.get(name) or None)
        elif old != value:
            mapping = self._node(parent)
            place = next((n for n, (name, _) in enumerate(mapping.value) if name.value == key), None)
            if value is None:
                del self.at(parent)[key]
                self._remove(mapping, place or 0)
            else:
                self.at(parent)[key] = copy.deepcopy(value)
                if place is None:
                    self._add_key(mapping, key, value)
                else:
                    self._replace(mapping.value[place], value)

    def insert(self, key: str, place: int, item: dict[str, Any]) -> None:
        """Into a list at the top of the document, which is begun if need be."""
        if not self.at([key]):
            self._begin_list(key, item)
            return
        sequence = self._node([key])
        self.data[key].insert(place, copy.deepcopy(item))
        is_last = place == len(sequence.value)
        start, end = self._span(sequence, place - is_last)
        if sequence.flow_style:
            self._splice(*((end, end, f", {_flow(item)}") if is_last else (start, start, f"{_flow(item)}, ")))
        else:
            lines = self._item_lines(item, sequence.start_mark.column)
            self._splice(*((end, end, lines) if is_last else (start, start, lines)))

    def delete(self, key: str, place: int) -> None:
        sequence = self._node([key])
        del self.data[key][place]
        self.data[key] = self.data[key] or ([] if sequence.flow_style else "")
        self._remove(sequence, place)

    def move_up(self, key: str, place: int) -> None:
        sequence, items = self._node([key]), self.data[key]
        items[place - 1], items[place] = items[place], items[place - 1]
        (start, middle), (second, end) = self._span(sequence, place - 1), self._span(sequence, place)
        text = self.text
        self._splice(start, end, text[second:end] + text[middle:second] + text[start:middle])

    def _node(self, steps: Steps) -> Any:
        if not self.text.endswith("\n"):
            self.text += self._newline
        node: Any = yaml.compose(self.text, yaml.BaseLoader)
        for step in steps:
            node = node.value[step] if isinstance(step, int) else next(v for k, v in node.value if k.value == step)
        return node

    def _replace(self, entry: tuple[Any, Any], value: Any) -> None:
        key, old = entry
        if old.value and old.start_mark.line == key.end_mark.line:
            self._splice(old.start_mark.index, self._end(old), _flow(value))
        else:
            after_the_colon = self.text.index(":", key.end_mark.index) + 1
            self._splice(after_the_colon, max(after_the_colon, self._end(old)), f" {_flow(value)}")

    def _add_key(self, mapping: Any, key: str | int, value: Any) -> None:
        entry, end = f"{_flow(key)}: {_flow(value)}", self._span(mapping, len(mapping.value) - 1)[1]
        indent = " " * mapping.value[0][0].start_mark.column
        self._splice(end, end, f", {entry}" if mapping.flow_style else f"{indent}{entry}{self._newline}")

    def _begin_list(self, key: str, item: dict[str, Any]) -> None:
        entries, lines = self._node([]).value, self._item_lines(item, 2)
        self.data[key] = [copy.deepcopy(item)]
        if found := next(((name, old) for name, old in entries if name.value == key), None):
            start = self.text.index(":", found[0].end_mark.index) + 1
            end = max(start, self._end(found[1]))
            self._splice(start, self._line_end(end), self.text[end : self._line_end(end)] + lines)
        else:
            self._splice(len(self.text), len(self.text), f"{self._newline}{key}:{self._newline}{lines}")

    def _item_lines(self, item: dict[str, Any], column: int) -> str:
        entries = [f"{_flow(key)}: {_flow(value)}{self._newline}" for key, value in item.items()]
        return f"{' ' * column}- " + f"{' ' * column}  ".join(entries)

    def _remove(self, collection: Any, place: int) -> None:
        start, end = self._span(collection, place)
        is_last = place == len(collection.value) - 1
        shares_a_dash = isinstance(collection, yaml.MappingNode) and self.text[start:end].lstrip().startswith("-")
        if (collection.flow_style or shares_a_dash) and not is_last:
            start, end = (_first(collection.value[each]).start_mark.index for each in (place, place + 1))
        elif collection.flow_style and place:
            start = self._span(collection, place - 1)[1]
        self._splice(start, end, "")

    def _span(self, collection: Any, place: int) -> tuple[int, int]:
        """Of an item or an entry. In a block it is whole lines, and an item has the comments right above it."""
        entry = collection.value[place]
        start, end = _first(entry).start_mark.index, self._end(entry[1] if isinstance(entry, tuple) else entry)
        if collection.flow_style:
            return start, end
        if isinstance(collection, yaml.MappingNode):
            return self.text.rfind("\n", 0, start) + 1, self._line_end(end)
        dash = list(re.finditer(r"(?m)(?:^ *#.*\n)*^ *-(?=\s)", self.text[: start + 1]))[-1]
        return dash.start(), self._line_end(end)

    def _end(self, node: Any) -> int:
        """A block's own mark is past the comments that follow it."""
        while not isinstance(node, yaml.ScalarNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        return len(self.text[: node.end_mark.index].rstrip())

    def _line_end(self, index: int) -> int:
        return self.text.index("\n", index) + 1

    def _splice(self, start: int, end: int, new: str) -> None:
        self.text = self.text[:start] + new + self.text[end:]
        try:
            if yaml.load(self.text, yaml.BaseLoader) != self.data:
                raise Uneditable
        except yaml.YAMLError:
            raise Uneditable from None


def _first(entry: Any) -> Any:
    return entry[0] if isinstance(entry, tuple) else entry


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    return str(value) if _NEEDS_NO_QUOTES.fullmatch(str(value)) else json.dumps(value, ensure_ascii=False)
