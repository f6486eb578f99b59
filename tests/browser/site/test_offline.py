"""The offline copy, and how one release follows another."""

import pytest
from playwright.sync_api import expect

from bohnen.hosting.site import NOT_KEPT_OFFLINE
from tests.browser.conftest import TIMEOUT_MS
from tests.browser.site.steps import (
    LOAD_FAILED,
    UNTIL_CONTROLLED,
    beans,
    expect_state,
    install,
    open_game,
    play_a_round,
    wait_until,
)

TAKES_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const before = registration.active;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return registration.active !== before;
}"""
# The page's check for an update is the last of its background work.
WATCH_UPDATE_CHECK = """window.checked = new Promise((resolve) => {
  const { update } = ServiceWorkerRegistration.prototype;
  ServiceWorkerRegistration.prototype.update = function () {
    return update.call(this).finally(resolve);
  };
})"""
UNTIL_CACHES = """async (count) => {
  for (let tries = 0; tries < 600 && (await caches.keys()).length !== count; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return caches.keys();
}"""


def reload(tab):
    tab.reload()
    expect_state(tab, "ready")


def wait_for_takeover(tab):
    """The old worker can wake as it retires. Chromium stops it when idle, but not if debugged."""
    session = tab.context.new_cdp_session(tab)
    session.send("ServiceWorker.enable")
    for _ in range(TIMEOUT_MS // 500):
        if tab.evaluate("window.updated"):
            return
        if tab.evaluate("async () => Boolean((await navigator.serviceWorker.ready).waiting)"):
            session.send("ServiceWorker.stopAllWorkers")
        tab.wait_for_timeout(500)
    pytest.fail("The new release never takes over")


def expect_release(tab, name):
    expect(tab.locator("html")).to_have_id(name)


def open_menu(tab):
    """Its code is loaded only now."""
    tab.get_by_role("button", name="Menu").click()
    expect(tab.get_by_role("dialog")).to_be_visible()
    tab.keyboard.press("Escape")


def test_after_one_visit_everything_works_without_a_network(tab, server, site_files, complaints):
    complaints.allow("fetching the script")  # the update check
    install(tab, server.url)
    large = [request.path for request in server.requests if request.size > 100_000]
    assert len(large) == len(set(large)), "the offline copy downloaded something again"

    server.faults["*"] = "refused"
    tab.goto("about:blank")
    open_game(tab, f"{server.url}index.html?from=messenger")
    play_a_round(tab)
    open_menu(tab)
    paths = sorted(site_files.keys() - {"sw.js", *NOT_KEPT_OFFLINE})
    sizes = tab.evaluate(
        "paths => Promise.all(paths.map(async path => (await (await fetch(path)).blob()).size))",
        paths,
    )
    assert sizes == [len(site_files[path]) for path in paths]


@pytest.mark.parametrize("pattern", ["*/NOTICES.txt", "sw.js"])
def test_the_offline_copy_is_tried_again_after_a_failed_download(tab, server, complaints, pattern):
    complaints.allow(*LOAD_FAILED, "does not belong to release", "fetching the script")
    server.faults[pattern] = "unavailable"
    open_game(tab, server.url)
    tab.get_by_role("button", name="Menu").click()
    expect(tab.get_by_role("dialog")).to_contain_text("Not ready to play offline")
    assert not tab.evaluate("navigator.serviceWorker.controller")
    server.faults.clear()
    expect(tab.get_by_role("dialog")).to_contain_text("Ready to play offline")
    wait_until(tab, UNTIL_CONTROLLED)
    server.faults["*"] = "refused"
    reload(tab)


def test_a_return_visit_asks_only_for_the_update_check(tab, server):
    install(tab, server.url)
    server.requests.clear()
    tab.add_init_script(WATCH_UPDATE_CHECK)
    reload(tab)
    play_a_round(tab)
    wait_until(tab, "() => window.checked")
    assert {request.path for request in server.requests} == {"sw.js"}


def test_a_release_arrives_by_reloading_and_keeps_the_game_and_pyodide(tab, server, release):
    server.files = release("old")
    install(tab, server.url)
    tab.evaluate("caches.open('another site on this origin')")
    play_a_round(tab)
    before = beans(tab)

    server.files = release("new")
    server.requests.clear()
    tab.add_init_script(
        "navigator.serviceWorker.addEventListener('controllerchange', () => window.updated = true)"
    )
    reload(tab)
    expect_release(tab, "old")
    wait_for_takeover(tab)
    reload(tab)
    expect_release(tab, "new")

    assert beans(tab) == before
    downloaded = {request.path for request in server.requests}
    assert any(path.endswith(".whl") for path in downloaded)
    assert not [p for p in downloaded if "pyodide" in p or p.endswith((".zlib", ".bin", ".png"))]
    foreign, own = tab.evaluate(UNTIL_CACHES, 2)
    assert foreign == "another site on this origin"
    assert own.startswith(f"bohnenspiel {server.folder} ")


def test_an_open_game_goes_on_with_its_own_release(tab, server, release, complaints):
    complaints.allow("worker dies")
    server.files = release("old")
    install(tab, server.url)
    server.files = release("new")
    assert tab.evaluate(TAKES_UPDATE)
    second = open_game(tab.context.new_page(), server.url)
    expect_release(second, "new")
    second.close()

    expect_release(tab, "old")
    open_menu(tab)
    with tab.expect_worker():
        tab.workers[0].evaluate("setTimeout(() => { throw new Error('worker dies') })")
    expect_state(tab, "ready")
    play_a_round(tab)


def test_a_release_that_is_not_whole_does_not_arrive(tab, server, release, complaints):
    complaints.allow(*LOAD_FAILED, "does not belong to release")
    server.files = release("old")
    install(tab, server.url)
    server.files = release("new")
    for pattern, fault in (("*.whl", "missing"), ("*.whl", "damaged"), ("*.whl", "broken")):
        server.faults = {pattern: fault}
        assert not tab.evaluate(TAKES_UPDATE)
    reload(tab)
    expect_release(tab, "old")
    play_a_round(tab)

    server.faults.clear()
    # The first try may join the reload's own check, which is still failing.
    assert any(tab.evaluate(TAKES_UPDATE) for _ in range(3))
    reload(tab)
    expect_release(tab, "new")


def test_a_damaged_offline_copy_is_mended(tab, server, site_files, complaints):
    complaints.allow("fetching the script")
    install(tab, server.url)
    [wheel] = (path for path in site_files if path.endswith(".whl"))
    tab.evaluate(
        "async path => (await caches.open((await caches.keys())[0])).put(path, new Response('x'))",
        wheel,
    )
    reload(tab)
    server.faults["*"] = "refused"
    reload(tab)


def test_two_copies_on_one_origin_keep_their_own_caches(tab, server, release):
    copies = {name: release(name) for name in ("one", "two")}
    server.files = {f"{name}/{p}": data for name in copies for p, data in copies[name].items()}
    for name in copies:
        install(tab, f"{server.url}{name}/")
    reload(tab)
    server.requests.clear()
    expect_release(open_game(tab, f"{server.url}one/"), "one")
    assert {request.path for request in server.requests} <= {"one/sw.js", "two/sw.js"}


def test_the_app_can_be_installed(tab, server):
    install(tab, server.url)
    session = tab.context.new_cdp_session(tab)
    assert session.send("Page.getAppManifest")["errors"] == []
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
