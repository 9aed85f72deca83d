"""A stored record's fields change only together with its form's version, and no other form is misread."""

import dataclasses
import json
from pathlib import Path

import pytest

import scalewatch
from scalewatch.api.answers import drift
from scalewatch.domain.answers.hardware import Roofline
from scalewatch.store import forms
from scalewatch.store.derived.drifts import stored_drift, stored_summaries
from scalewatch.store.derived.hardware import add_roofline
from tests.support import records
from tests.support.commands import sql

FORMS = [form for form in vars(forms).values() if isinstance(form, forms.Form)]
PINNED = Path(__file__).with_name("forms")


def fields_of(form):
    """A line for each field, however deep, with its JSON types. An enum counts as text, so it may gain members."""
    root = form.adapter.json_schema(mode="serialization")

    def leaves(schema, path):
        if "$ref" in schema:
            yield from leaves(root["$defs"][schema["$ref"].rpartition("/")[2]], path)
        elif "anyOf" in schema:
            for choice in schema["anyOf"]:
                yield from leaves(choice, path)
        elif "properties" in schema:
            for name, field in schema["properties"].items():
                yield from leaves(field, f"{path}.{name}")
        elif "prefixItems" in schema:
            for place, item in enumerate(schema["prefixItems"]):
                yield from leaves(item, f"{path}[{place}]")
        elif "items" in schema:
            yield from leaves(schema["items"], f"{path}[]")
        elif isinstance(schema.get("additionalProperties"), dict):
            yield from leaves(schema["additionalProperties"], f"{path}{{}}")
        else:
            yield path, schema.get("format") or schema.get("type", "any")

    types = {}
    for path, kind in leaves(root, ""):
        types.setdefault(path, set()).add(kind)
    return [f"{path}: {' | '.join(sorted(kinds))}" for path, kinds in sorted(types.items())]


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.name)
def test_the_fields_are_those_of_the_forms_version(form, tmp_path):
    name = f"{form.name.replace(' ', '_')}.{form.version}.txt"
    fields = fields_of(form)
    (tmp_path / name).write_text("\n".join(fields) + "\n")
    assert (PINNED / name).exists(), f"pin the new version: copy {tmp_path / name} to {PINNED}"
    assert fields == (PINNED / name).read_text().splitlines(), "the fields changed: raise the version in store/forms.py"


def raise_version(monkeypatch, name):
    form = getattr(forms, name)
    monkeypatch.setattr(forms, name, dataclasses.replace(form, version=form.version + 1))


def import_two_versions(url):
    database = scalewatch.connect(url)
    database.import_file(records.table(records.rows({"version": "1"}) + records.rows({"version": "2"}, seed=1)))
    return database


def test_fits_of_another_form_are_derived_on_reading_and_stored_by_upgrade(url, monkeypatch):
    database = import_two_versions(url)
    right = database.fits()
    sql(url, "UPDATE fit SET record = 'unreadable'")
    raise_version(monkeypatch, "FIT")
    assert database.fits() == right
    assert [database.upgrade().fits_rebuilt for _ in range(2)] == [2, 0]
    assert sql(url, "SELECT count(*) FROM fit WHERE record = 'unreadable'") == [(0,)]
    assert database.fits() == right


@pytest.mark.parametrize("name", ["DRIFTS", "SERIES_SUMMARIES"])
def test_a_drift_of_another_form_is_derived_on_reading_and_stored_by_upgrade(name, store, url, monkeypatch):
    def kept():
        with store.reading() as transaction:
            ((_, _, summaries),) = stored_summaries(transaction, drift.METHOD)
            return stored_drift(transaction, "svc", drift.METHOD), summaries

    database = import_two_versions(url)
    right, kept_at_first = database.drift().to_json(), kept()
    assert None not in kept_at_first
    sql(url, "UPDATE drift SET record = 'unreadable', briefs = 'unreadable'")
    raise_version(monkeypatch, name)
    assert (kept(), database.drift().to_json()) == ((None, None), right)
    database.upgrade()
    assert kept() == kept_at_first


def test_a_fit_that_names_only_its_method_has_the_first_form(monkeypatch):
    monkeypatch.setattr(forms, "FIT", dataclasses.replace(forms.FIT, version=1))
    assert forms.fit_stamp(7) == 7


def test_a_lasting_record_names_its_form_and_one_that_names_none_has_the_first(store, url):
    roofline = Roofline(environment="höst", measured_at=records.NOW, roofs=(), workloads=())
    store.upgrade()
    with store.writing() as transaction:
        add_roofline(transaction, roofline)
    database = scalewatch.connect(url)
    fields = json.loads(sql(url, "SELECT record FROM roofline")[0].record)
    assert (fields.pop("form"), database.rooflines()) == (forms.ROOFLINE.version, [roofline])

    sql(url, "UPDATE roofline SET record = :record", record=json.dumps(fields))
    assert database.rooflines() == [roofline]

    sql(url, "UPDATE roofline SET record = :record", record=json.dumps({**fields, "form": 99}))
    with pytest.raises(scalewatch.DatabaseError, match=r"roofline has the form 99.*Upgrade scalewatch"):
        database.rooflines()
