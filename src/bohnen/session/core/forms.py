"""What has been typed into a dialog and not yet used. It is stored at every change."""

from bohnen.session.core.storage import Format, Json, Slot, Storage

Fields = dict[str, str]


def _load(stored: Json) -> dict[str, Fields]:
    forms: dict[str, Fields] = stored["forms"]
    if not all(type(typed) is str for form in forms.values() for typed in form.values()):
        raise ValueError("these are no typed texts")
    return forms


FORMS: Slot[dict[str, Fields]] = Slot(
    Format("forms", load=_load, dump=lambda forms: {"forms": forms}),
    empty=dict,
    merge=lambda mine, other: mine | other,
)


def read_form(storage: Storage, dialog: str) -> Fields:
    return FORMS.load(storage).get(dialog, {})


def write_form(storage: Storage, dialog: str, fields: Fields) -> None:
    forms = FORMS.load(storage) | {dialog: fields}
    FORMS.save(storage, {name: form for name, form in forms.items() if form})
