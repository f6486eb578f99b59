import hashlib
import json
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from bohnen.hosting import HostingError, generated
from bohnen.hosting.archives import unzip
from bohnen.hosting.site import assemble
from bohnen.hosting.sources import split_package
from bohnen.hosting.wheel import pack_wheel


def release_of(site):
    return json.loads(re.match(rb"const RELEASE = (.*);", site["sw.js"])[1])


def test_the_wheel_holds_what_the_bridge_imports_on_any_path():
    package = {
        "bohnen/__init__.py": b"",
        "bohnen/bridge.py": b"def late():\n    from .ai import search",
        "bohnen/ai/__init__.py": b"",
        "bohnen/ai/search.py": b"import bohnen.rules",
        "bohnen/rules.py": b"",
        "bohnen/cli.py": b"import bohnen.rules",
        "bohnen/ai/data/network.bin": b"n",
        "bohnen/ai/data/tables.bin": b"t",
    }
    wheel, data = split_package(package)
    assert data.keys() == {"bohnen/ai/data/tables.bin"}
    assert wheel.keys() == package.keys() - data.keys() - {"bohnen/cli.py"}


def test_neither_the_librarys_exports_nor_imports_for_types_reach_the_wheel():
    package = {
        "bohnen/__init__.py": b"import bohnen.cli\ndef __getattr__(name):\n import bohnen.arena",
        "bohnen/bridge.py": b"if TYPE_CHECKING:\n import bohnen.cli\nelse:\n import bohnen.rules",
        "bohnen/rules.py": b"if typing.TYPE_CHECKING:\n import bohnen.arena",
        "bohnen/arena/__init__.py": b"import pettingzoo",
        "bohnen/arena/data/openings.bin": b"",
        "bohnen/cli.py": b"",
    }
    wheel, data = split_package(package)
    assert wheel.keys() == {"bohnen/__init__.py", "bohnen/bridge.py", "bohnen/rules.py"}
    assert b"import" not in wheel["bohnen/__init__.py"]
    assert data == {}


def test_the_pages_python_may_not_rely_on_the_librarys_exports():
    with pytest.raises(HostingError, match=r"bohnen/bridge\.py imports bohnen\.Game"):
        split_package({"bohnen/bridge.py": b"def late():\n from bohnen import Game"})


def test_a_language_is_a_folder_of_texts():
    texts = {"fr/play.json": '{"a": "é"}'.encode(), "de/b.json": b"{}", "__init__.py": b""}
    assert generated.text_modules(texts) == {
        "texts/languages.js": b'export default ["de","fr"];\n',
        "texts/fr/play.js": 'export default {"a":"é"};\n'.encode(),
        "texts/de/b.js": b"export default {};\n",
    }


def test_a_slip_in_the_texts_is_named_with_its_file_and_line():
    with pytest.raises(HostingError, match=r"texts/fr/play\.json is not JSON: .* line 2"):
        generated.text_modules({"fr/play.json": b'{"a": "b"\n"c": "d"}'})


def test_a_module_from_python_follows_an_edit_and_names_a_fault(monkeypatch):
    monkeypatch.setattr(generated, "FROM_PYTHON", {"views.js": "bohnen.bridge.views"})

    def module(expression):
        source = f"def views(): return {expression}".encode()
        wheel = {"bohnen/__init__.py": b"", "bohnen/bridge.py": source}
        return generated.python_modules(wheel)["views.js"]

    assert module("{'a': None}") == b'export default {"a":null};\n'
    assert module("{'b': True}") == b'export default {"b":true};\n'
    with pytest.raises(HostingError, match=r"views\(\) failed: ZeroDivisionError"):
        module("1 / 0")


def test_unbundled_the_sources_are_served_as_they_are_and_network_first(sources, runtime):
    site = assemble(sources, runtime)
    assert site["main.js"] == sources.web["main.js"]
    assert release_of(site)["networkFirst"]


def test_the_real_wheel_has_no_texts_and_no_terminal_or_hosting_code(sources):
    parts = {path.split("/")[1].removesuffix(".py") for path in sources.wheel}
    assert {"bridge", "rules", "ai", "coach"} <= parts
    assert not parts & {"cli", "uci", "hosting", "web", "__main__", "arena", "texts"}
    assert not [path for path in sources.data if "/texts/" in path]


def test_the_wheel_works_by_itself(sources, tmp_path):
    name, content = pack_wheel(sources.wheel, sources.version)
    (tmp_path / name).write_bytes(content)
    script = (
        f"import sys; sys.path.insert(0, {name!r}); import bohnen.bridge, importlib.metadata as m;"
        "print(m.version('bohnen'), len(m.files('bohnen')))"
    )
    command = [sys.executable, "-I", "-S", "-c", script]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert printed.stdout.split() == [sources.version, str(len(unzip(content)))]


def test_the_same_sources_give_the_same_site(sources, runtime):
    shuffled = replace(sources, wheel=dict(reversed(sources.wheel.items())))
    assert assemble(sources, runtime) == assemble(shuffled, runtime)


def test_the_service_worker_knows_every_file_by_its_hash(sources, runtime):
    site = assemble(sources, runtime)
    kept = site.keys() - {"sw.js", "404.html", "icons/preview.jpg"}
    hashes = {path: hashlib.sha256(site[path]).hexdigest() for path in kept}
    assert release_of(site)["files"] == hashes


def test_the_policy_comes_before_anything_that_it_must_bind(sources, runtime):
    page = assemble(sources, runtime)["index.html"].decode()
    assert page.index("Content-Security-Policy") < re.search("<(link|script)", page).start()
