// Runs in the page before its own scripts: notes when things happen, and plays at once.

(() => {
  const now = () => (performance.timeOrigin + performance.now()) / 1000;
  const find = (selector) => document.querySelector(selector);
  const nextFrame = () => new Promise(requestAnimationFrame);
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const state = () => document.body?.dataset.state;

  const until = (condition) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(look);
      function look() {
        if (!condition()) return;
        observer.disconnect();
        resolve();
      }
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    });
  const atRest = () => until(() => ["ready", "over", "error"].includes(state()));

  let shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += entry.value;
  }).observe({ type: "layout-shift", buffered: true });

  async function move() {
    const pits = [...document.querySelectorAll("[data-pit]:not([data-beans='0'])")];
    const own = pits.filter((pit) => Number(pit.dataset.pit) <= 6);
    const south = document.body.dataset.turn === "south";
    (south ? own[0] : find("[data-store='north']")).click();
    await atRest();
  }

  /** A pit is clicked as soon as it is on the screen, and the store as soon as that is played. */
  async function firstMove() {
    await until(() => find("[data-pit='12'][data-beans]"));
    await nextFrame();
    const drawn = now();
    const loaded = until(() => state() !== "loading").then(now);
    await move();
    await move();
    if (!find("[data-last-move='north'][data-from]")) throw new Error("No move was answered.");
    const opened = performance.timeOrigin / 1000;
    return { opened, drawn, ready: await loaded, answered: now(), shift };
  }

  async function wholeGame() {
    await atRest();
    while (state() === "ready") {
      await nextFrame();
      await move();
    }
  }

  async function open(address) {
    const opened = new Promise((resolve) => addEventListener("hashchange", resolve));
    location.hash = address;
    await opened;
    await atRest();
  }

  /** Opens this game's review, steps through it, and tells how many seconds the review took. */
  async function review() {
    const began = now();
    await open("#/review");
    await until(() => find(".graph"));
    const seconds = now() - began;
    for (const key of ["Home", ...Array(20).fill("ArrowRight")]) {
      await nextFrame();
      find("#board").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await atRest();
    }
    return seconds;
  }

  /** The id of the long job that Python is working on. */
  let job = null;
  const workers = new Set();
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    workers.add(this);
    if (message.op === "work") {
      job = message.id;
      this.addEventListener("message", noteResult);
    } else if (message.cancel === job) job = null;
    postMessage.call(this, message);
  };
  function noteResult({ data }) {
    if (data.id === job && "result" in data) job = null;
  }

  async function choosePower8() {
    while (!find("#power").textContent.includes("8")) find("#power").click();
    await atRest();
  }

  /**
   * The seconds from a click on `target` until a frame with other text in `watched` is painted,
   * or null if the computer was to be thinking and had already found its move.
   */
  async function press({ link, target, watched, whileThinking }) {
    await choosePower8();
    await open(link);
    while (!whileThinking && job !== null) await pause(20);
    // At any point of a frame, and of a slice of the search.
    await pause(100 + 50 * Math.random());
    if (whileThinking && job === null) return null;
    const look = () => find(watched)?.textContent;
    const [before, began] = [look(), now()];
    find(target).click();
    await until(() => look() !== before);
    await nextFrame();
    await pause(0);
    const seconds = now() - began;
    find("dialog[open]")?.close();
    while (state() === "busy") {
      find("#board").click(); // skips an animation
      await pause(20);
    }
    return seconds;
  }

  /** The seconds from a click on an element until the page is at rest, or until `isDone`. */
  async function timed(element, isDone = () => state() !== "busy") {
    while (job !== null) await pause(20);
    await pause(200);
    const began = now();
    element.click();
    await until(isDone);
    return now() - began;
  }

  const labelled = (label) =>
    [...document.querySelectorAll("button")].find((each) => each.textContent.startsWith(label));

  async function finishAndPlayAgain() {
    await atRest();
    return {
      "the last move": await timed(find(`[data-pit="${window.lastPit}"]`)),
      "a pit beside the result card": await timed(find("[data-pit='1']")),
      "Play again": await timed(labelled("Play again")),
      "the first move": await timed(find("[data-pit='1']")),
    };
  }

  async function fromTheMenu([label, place]) {
    await atRest();
    // Straight on, before the menu's own reminders have read the games.
    if (find("dialog").open) find("dialog .cross").click();
    find("#menu").click();
    await until(() => find("dialog[open] .tiles"));
    const began = now();
    labelled(label).click();
    await until(() => find(place === "games" ? ".games li" : ".report section"));
    await nextFrame();
    return now() - began;
  }

  const measurements = { firstMove, wholeGame, review, press, finishAndPlayAgain, fromTheMenu };
  window.probe = { atRest, open, workers: () => workers.size, ...measurements };
})();
