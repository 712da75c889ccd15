"""A form being filled in. It carries its own title and fields, so that the owner may edit or remove the form."""

from __future__ import annotations

from collections.abc import Mapping

from pydantic import BaseModel, StrictBool

from balcao.brazil.documents import format_document, is_cpf
from balcao.brazil.phones import format_phone
from balcao.brazil.states import format_cep
from balcao.business import Business
from balcao.dialogue.question import Question
from balcao.dialogue.slots import RecordSlot
from balcao.fields.config import YES
from balcao.skills.forms.config import FormField, FormsSettings, OwnForm

FORM, ACCEPTANCE = "request_form", "request_acceptance"
ASKS, CHANGE = "request_field", "request_change"  # the kinds of its questions


class Answer(BaseModel):
    """`value` is what a webhook gets, and `shown` what people read. Both are None for a field that was skipped."""

    key: str
    kind: str
    label: str
    value: StrictBool | str | None
    shown: str | None


class Filled(BaseModel):
    """What a summary shows, and a yes accepts."""

    id: str
    form: str
    title: str
    answers: list[Answer]


class Draft(BaseModel):
    form: str
    title: str
    team: str | None = None
    fields: dict[str, FormField] = {}
    values: dict[str, str] = {}
    skipped: list[str] = []

    @classmethod
    def of(cls, name: str, form: OwnForm) -> Draft:
        return cls(form=name, title=form.title, team=form.team, fields=form.fields)

    def up_to_date(self, business: Business) -> Draft:
        """An answer stays though its field is gone. One that no longer fits its field is asked for again."""
        if (form := forms_of(business).get(self.form)) is None:
            return self
        fields = form.fields | {key: self.fields[key] for key in self.values if key not in form.fields}
        values = {key: value for key, value in self.values.items() if _fits(value, self.fields[key], fields[key])}
        skipped = [key for key in self.skipped if key in fields and not fields[key].required]
        return Draft(form=self.form, title=form.title, team=form.team, fields=fields, values=values, skipped=skipped)

    @property
    def missing(self) -> list[str]:
        return [key for key in self.fields if key not in self.values and key not in self.skipped]

    def awaited(self, question: Question | None) -> str | None:
        key: str | None = question.subject.get("field") if question and question.kind == ASKS else None
        return key if key in self.fields else None

    def answers(self) -> list[Answer]:
        return [_answer(key, field, self.values.get(key)) for key, field in self.fields.items()]


DRAFT = RecordSlot("request_draft", Draft)


def forms_of(business: Business) -> dict[str, OwnForm]:
    return business.section(FormsSettings).forms


def forms_that_schedule(forms: Mapping[str, OwnForm]) -> list[str]:
    """Those that ask for a day to come."""
    return [
        name
        for name, form in forms.items()
        if any(each.kind == "day" and not each.past for each in form.fields.values())
    ]


def _fits(value: str, was: FormField, field: FormField) -> bool:
    if field.answers:
        return value in field.answers
    return field.kind in (was.kind, "text") or (field.kind.startswith("cpf") and is_cpf(value))


def _answer(key: str, field: FormField, text: str | None) -> Answer:
    value: bool | str | None = text
    shown = text
    match field.kind if text else None:
        case "cpf" | "cpf_cnpj":
            shown = format_document(str(text))
        case "phone":
            shown = format_phone(str(text))
        case "cep":
            shown = format_cep(str(text))
        case "day":
            value = "-".join(reversed(str(text).split("/")))
        case "yes_no":
            value = text == YES
    return Answer(key=key, kind=field.kind, label=field.label, value=value, shown=shown)
