"""Agreement with an owner's words: the article of a noun, and another noun in a sentence written for a feminine one."""

from __future__ import annotations

import re
from dataclasses import dataclass

# What stands right before a noun and agrees with it. The plural of each adds an "s", but for the irregular ones.
_SINGULARS = """a/o à/ao da/do na/no pela/pelo pra/pro essa/esse esta/este aquela/aquele dessa/desse desta/deste
daquela/daquele nessa/nesse nesta/neste naquela/naquele sua/seu minha/meu nossa/nosso outra/outro mesma/mesmo
própria/próprio nova/novo única/único primeira/primeiro segunda/segundo última/último toda/todo quanta/quanto
muita/muito pouca/pouco"""
_IRREGULAR = """uma/um umas/uns numa/num numas/nuns alguma/algum algumas/alguns nenhuma/nenhum duas/dois ambas/ambos
várias/vários"""
MASCULINE_OF = {
    feminine + ending: masculine + ending
    for pairs, endings in ((_SINGULARS, ("", "s")), (_IRREGULAR, ("",)))
    for feminine, masculine in (pair.split("/") for pair in pairs.split())
    for ending in endings
}
_AGREEING = rf"(?:\b(?:{'|'.join(MASCULINE_OF)}) )*"
BOTH_GENDERS = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")  # as in "{separada|separado}"
_FEMININE = re.compile(r"(?:a|ã|ção|são|dade|gem|suíte|torre)$")
_PLURALS = (("ão", "ões"), ("m", "ns"), ("al", "ais"), ("el", "éis"), ("r", "res"), ("z", "zes"), ("s", "s"))
_LINKS = {"de", "da", "do", "com", "para", "na", "no"}


# The words that labels and businesses' names start with. An ending would mislead: "o dia", "a foto", "a Maré Alta".
_GENDERS = {
    "o": """nome sobrenome seu cpf cnpj rg cep e-mail email telefone celular whatsapp endereço bairro número dia horário
        motivo assunto modelo ano tipo código valor tamanho problema produto pedido serviço local convênio plano curso
        motel hotel hostel laboratório pet restaurante bar salão studio estúdio instituto centro espaço grupo colégio
        consultório escritório mercado empório sítio recanto chalé""",
    "a": """sua data placa cidade idade marca cor raça quantidade descrição mensagem empresa matrícula turma unidade
        especialidade profissão área pousada loja clínica oficina academia escola farmácia padaria pizzaria barbearia
        agência imobiliária fazenda casa autoescola lavanderia ótica hospedaria gráfica distribuidora""",
}
_ARTICLE_OF = {noun: article for article, nouns in _GENDERS.items() for noun in nouns.split()}


def article_of(name: str) -> str | None:
    """None where it cannot be told."""
    return _ARTICLE_OF.get(name.lower().partition(" ")[0])


def of_the(name: str) -> str:
    """ "da Pousada Azul", "do Motel Lua", "de Maré Alta"."""
    return f"d{article_of(name) or 'e'} {name}"


def in_a_sentence(label: str) -> str:
    """An acronym keeps its capitals."""
    return label if label[:2].isalpha() and label[:2].isupper() else label[:1].lower() + label[1:]


@dataclass(frozen=True)
class Noun:
    singular: str
    plural: str
    is_feminine: bool

    @classmethod
    def read(cls, written: str, plural: str | None = None) -> Noun:
        """As in "quarto", "casa de campo" or "a tiny house". With no article, the gender is told by the ending."""
        first, *rest = words = written.split()
        if rest and first.lower() in ("a", "o"):
            words, is_feminine = rest, first.lower() == "a"
        else:
            is_feminine = _FEMININE.search(first.lower()) is not None
        words = [word.lower() if word.istitle() else word for word in words]
        inflected = next((place for place, word in enumerate(words) if word in _LINKS), len(words))
        regular = " ".join([*map(_plural, words[:inflected]), *words[inflected:]])
        return cls(" ".join(words), re.sub(r"(?i)^[ao]s ", "", plural or regular), is_feminine)

    def in_place_of(self, old: Noun, sentence: str, named_by: str) -> str:
        """`named_by` stands for the name of one, which takes the noun's articles: "a {name}"."""
        nouns = rf"\b{old.plural}\b|\b{old.singular}\b|{re.escape(named_by)}"

        def replaced(found: re.Match[str]) -> str:
            before, noun = found[1], found[2]
            if not self.is_feminine:
                before = _masculine(before)
            new = {old.singular: self.singular, old.plural: self.plural}.get(noun.lower())
            return before + (_cased_as(noun, new) if new else noun)

        sentence = re.sub(rf"(?i)({_AGREEING})({nouns})", replaced, sentence)
        return BOTH_GENDERS.sub(lambda forms: forms[1 if self.is_feminine else 2], sentence)


def _masculine(words: str) -> str:
    """The word "pra" is "para a" only right before the noun: "pro quarto", but "pra outro quarto"."""
    each = words.split()
    kept = [word.lower() == "pra" and place < len(each) - 1 for place, word in enumerate(each)]
    return "".join(
        f"{word if stays else _cased_as(word, MASCULINE_OF[word.lower()])} "
        for word, stays in zip(each, kept, strict=True)
    )


def _cased_as(model: str, word: str) -> str:
    return word[0].upper() + word[1:] if model[0].isupper() else word


def _plural(word: str) -> str:
    ending, plural = next((rule for rule in _PLURALS if word.endswith(rule[0])), ("", "s"))
    return word.removesuffix(ending) + plural
