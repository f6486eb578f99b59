"""The steps of the build that run node or Pyodide."""

import marshal
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from bohnen.hosting import HostingError
from bohnen.hosting.archives import unzip, write_folder, zip_up
from tests.browser.site.steps import open_game, play_a_round
from tools.sitebuild.bundle import bundle
from tools.sitebuild.precompile import rehearse


def test_a_library_that_lacks_a_module_fails_the_rehearsal(parts):
    sources, runtime = parts
    library = unzip(runtime.stdlib)
    del library["encodings/cp1252.pyc"]
    with pytest.raises(HostingError, match=r"No module named 'encodings\.cp1252'"):
        rehearse("faulty", sources, replace(runtime, stdlib=zip_up(library)), {"encodings.cp1252"})


def test_what_a_module_in_c_imports_is_kept(parts):
    _, runtime = parts
    # No source file that is kept names it; _decimal asks for it as it starts.
    assert "numbers.py" in marshal.loads(unzip(runtime.stdlib)["table.bin"])


def test_the_page_compiles_none_of_its_modules(page, server, release):
    fault = b"raise RuntimeError('read from source')"
    server.files = release("spoilt", wheel={"bohnen/rules.py": fault})
    play_a_round(open_game(page, server.url))


def test_the_built_wheel_also_works_in_another_python(site_files, tmp_path):
    [wheel] = (content for path, content in site_files.items() if path.endswith("py3-none-any.whl"))
    write_folder(tmp_path, unzip(wheel))
    subprocess.run([sys.executable, "-ES", "-c", "import bohnen.bridge"], cwd=tmp_path, check=True)


def test_a_name_with_a_hash_never_changes_its_content(release):
    old, new = release("old"), release("new")
    changed = {path for path in old if path in new and old[path] != new[path]}
    assert changed == {"404.html", "index.html", "sw.js"}
    assert all(path in new for path in old if path.startswith("pyodide/") or path.endswith(".bin"))


SMALL_PAGE = {
    "index.html": b'<script type="module" src="main.js"></script></head>',
    "main.js": b"import { load } from './texts/load.js'; load(a, b); import('./late.js');",
    "late.js": b"import { load } from './texts/load.js'; load('late screen');",
    "texts/load.js": b"export const load = (language, part) => import(`./${language}/${part}.js`);",
    "texts/en/play.js": b"export default 'first words'",
    "texts/fr/play.js": b"export default 'premiers mots'",
    "texts/fr/help.js": b"export default 'aide'",
    "unused.js": b"alert('unused')",
    **dict.fromkeys(["python/worker.js", "fallback.js", "sw.js"], b""),
}


def test_the_first_texts_are_preloaded_and_the_rest_waits_until_it_is_imported():
    site = bundle(SMALL_PAGE)
    linked = re.findall('(?:src|href)="([^"]+)"', site["index.html"].decode())
    at_once, in_all = b"".join(site[path] for path in linked), b"".join(site.values())
    assert all(text in at_once for text in (b"first words", b"premiers mots", b"./fr/help.js"))
    assert all(text in in_all and text not in at_once for text in (b"aide", b"late screen"))
    assert b"unused" not in in_all


def test_an_import_of_nothing_fails_the_build():
    with pytest.raises(HostingError, match=r'Could not resolve "\./gone\.js"'):
        bundle(SMALL_PAGE | {"late.js": b'import "./gone.js"'})


def test_jekyll_would_hide_none_of_the_files(site_files):
    assert not [path for path in site_files if re.search("(^|/)[._]", path)]


def test_the_licence_notices_lie_beside_pyodide(site_files):
    [wasm] = (path for path in site_files if path.endswith(".wasm"))
    folder = wasm.rpartition("/")[0]
    assert b"Pyodide" in site_files[f"{folder}/NOTICES.txt"]
    assert b"Mozilla Public License" in site_files[f"{folder}/MPL-2.0.txt"]
    assert b"PSF LICENSE AGREEMENT" in site_files[f"{folder}/Python.txt"]
