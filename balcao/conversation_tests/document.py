"""A YAML file as text, lists and mappings, with the line of each. YAML's own guesses would make 21:00 a number."""

from __future__ import annotations

import re
import unicodedata
from itertools import pairwise
from typing import Any

import yaml

from balcao.errors import ConfigurationError

Place = tuple[str | int, ...]

MOST_VALUES = 200_000
_NULL = ("", "~", "null", "Null", "NULL")
_IN_CURLY_QUOTES = re.compile(r"[“‘](.*)[”’]", re.DOTALL)
_CUT_AT_A_HASH = re.compile(r" #\d")
_CUT_AT_A_COMMA = re.compile(r"\d,\d")


class Document:
    def __init__(self, text: str) -> None:
        self._text = unicodedata.normalize("NFC", text).replace("\xa0", " ").replace("\ufeff", "")
        self._lines: dict[Place, int] = {}
        try:
            roots = yaml.compose_all(self._text, yaml.BaseLoader)
            nodes = [node for root in roots for node in (root.value if isinstance(root, yaml.SequenceNode) else [root])]
            self.items = [self._value(node, (n,)) for n, node in enumerate(each for each in nodes if each.value != "")]
        except yaml.MarkedYAMLError as error:
            mark = error.context_mark if "quoted" in (error.context or "") else error.problem_mark
            problem = "o YAML está malformado. Confira as aspas, os dois-pontos e o recuo (espaços, não tab)"
            raise ConfigurationError(f"linha {mark.line + 1 if mark else 1}: {problem}") from None
        except yaml.YAMLError:
            raise ConfigurationError("não é um arquivo de texto. Salve-o de novo como UTF-8") from None
        except RecursionError:
            raise ConfigurationError("há listas demais umas dentro das outras. Simplifique o arquivo") from None

    def line_of(self, place: Place) -> int:
        """For something that is missing, the line of what should hold it."""
        return self._lines.get(place) or (self.line_of(place[:-1]) if place else 1)

    def _value(self, node: yaml.Node, place: Place) -> Any:
        self._lines.setdefault(place, node.start_mark.line + 1)
        if len(self._lines) > MOST_VALUES:
            raise ConfigurationError("o arquivo é grande demais. Divida-o em arquivos menores")
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, place)
        if isinstance(node, yaml.SequenceNode):
            self._refuse_split_prices(node, place)
            return [self._value(item, (*place, number)) for number, item in enumerate(node.value)]
        if getattr(node, "style", None):
            return node.value
        if _CUT_AT_A_HASH.match(self._text, node.end_mark.index):
            raise _mistake(node, "o que vem depois de # seria ignorado. Ponha o texto entre aspas")
        curly = _IN_CURLY_QUOTES.fullmatch(node.value)
        if not curly and node.value.startswith("“") and "”" not in node.value:
            raise _mistake(node, 'as aspas curvas não prendem o texto. Troque-as por aspas retas (")')
        return curly[1] if curly else None if node.value in _NULL else node.value

    def _mapping(self, node: yaml.MappingNode, place: Place) -> dict[str, Any]:
        content: dict[str, Any] = {}
        for key, value in node.value:
            name = str(key.value) if "body" in place else str(key.value).lower()
            if name in content:
                raise _mistake(key, f'"{name}" aparece duas vezes. Comece cada passo e cada conversa com um hífen')
            self._lines[(*place, name)] = key.start_mark.line + 1
            content[name] = self._value(value, (*place, name))
            if content[name] is None and "body" not in place:
                raise _mistake(key, f'"{name}" está sem valor. Se é parte de um texto, ponha-o todo entre aspas')
        return content

    def _refuse_split_prices(self, node: yaml.SequenceNode, place: Place) -> None:
        """[R$ 9,90] is two texts to YAML, and both would be found in "R$ 9.990,00"."""
        for item, _ in pairwise(node.value if "body" not in place else []):
            if _CUT_AT_A_COMMA.match(self._text, item.end_mark.index - 1):
                raise _mistake(item, 'a vírgula parte o número em dois. Ponha-o entre aspas, como ["R$ 9,90"]')


def _mistake(node: yaml.Node, problem: str) -> ConfigurationError:
    return ConfigurationError(f"linha {node.start_mark.line + 1}: {problem}")
