/** Starts the page: draws the stored game at once, then lets Python catch up. */

import { fitBoard, holeElement, mountBoard } from "./board/board.js";
import { listenToBoard } from "./board/input.js";
import { byId } from "./dom.js";
import { keepOffline } from "./offline.js";
import { python } from "./python/client.js";
import * as play from "./screens/play.js";
import { followLanguage, loadDialog, setDialogRenderers } from "./shell/dialog.js";
import { allowRepeat, dropSecondTaps } from "./shell/double-taps.js";
import { earlyView } from "./shell/early-view.js";
import { listenForGames } from "./shell/incoming.js";
import { listenToKeys } from "./shell/keys.js";
import { openDialog, press, refresh, send, sendToDialog, startLoop } from "./shell/loop.js";
import { drawNotices, reportFailure, reportStorageFaults } from "./shell/notices.js";
import { point, prepare, setRenderers, setView } from "./shell/stage.js";
import { draw, takeTurns } from "./shell/turns.js";
import { watchTheLine } from "./shell/waiting.js";
import { loadSettings, settings, settingsEvents } from "./storage/settings.js";
import { storageEvents } from "./storage/store.js";
import { loadTexts } from "./texts/texts.js";

/** Time for a move that was clicked during the start to be answered first. */
const BACKGROUND_DELAY_MS = 400;

setRenderers(
  {
    analysis: () => import("./screens/analysis.js"),
    editor: () => import("./screens/editor.js"),
    lessons: () => import("./screens/exercise.js"),
    mistakes: () => import("./screens/exercise.js"),
    moves: () => import("./screens/moves.js"),
    play: async () => play,
    progress: () => import("./screens/progress.js"),
    puzzle: () => import("./screens/exercise.js"),
    puzzles: () => import("./screens/puzzles.js"),
    review: () => import("./screens/review.js"),
    why: () => import("./screens/why.js"),
  },
  send,
);

setDialogRenderers({
  games: () => import("./dialogs/games.js"),
  help: () => import("./dialogs/help.js"),
  import: () => import("./dialogs/import.js"),
  invite: () => import("./dialogs/invite.js"),
  keys: () => import("./dialogs/keys.js"),
  menu: () => import("./dialogs/menu.js"),
  opponent: () => import("./dialogs/opponent.js"),
  send: () => import("./dialogs/send.js"),
  settings: () => import("./dialogs/settings.js"),
  share: () => import("./dialogs/share.js"),
  this_game: () => import("./dialogs/this-game.js"),
  which_game: () => import("./dialogs/which-game.js"),
});

async function applySettings() {
  document.documentElement.dataset.theme = settings.theme;
  refresh();
  await loadTexts().catch(reportFailure);
  drawNotices();
  followLanguage();
  draw();
}

/** Whatever the first move does not need is fetched once that can be answered. */
function fetchInBackground() {
  if (python.status !== "ready") return;
  setTimeout(() => {
    // The menu should open at once. If this fails, opening it says so.
    loadDialog("menu").catch(() => {});
    import("./shell/keeping.js").then(({ keepStorage }) => keepStorage()).catch(() => {});
    python.fetchData();
  }, BACKGROUND_DELAY_MS);
}

async function start() {
  python.addEventListener("change", fetchInBackground);
  python.addEventListener("fetched", keepOffline);
  addEventListener("online", fetchInBackground);
  reportStorageFaults(() => {
    openDialog({ route: "games" });
    sendToDialog({ type: "export_all" });
  });
  loadSettings();
  document.documentElement.dataset.theme = settings.theme;

  const view = earlyView();
  await prepare(view);
  // fallback.js has found the page broken meanwhile, and says so in its place.
  if (document.body.dataset.state === "error") return;
  // Not before, or its megabytes would hold up the board's words. It begins once this has drawn.
  python.start();
  watchTheLine(draw);
  setView(view);
  byId("table").hidden = false;
  mountBoard();
  drawNotices();
  startLoop();
  // The title and the last moves have only now taken their room.
  fitBoard();

  dropSecondTaps();
  listenToBoard({
    press,
    skip(hole) {
      allowRepeat(holeElement(hole));
      send({ type: "skip", hole });
    },
    point,
  });
  listenToKeys();
  listenForGames();
  python.addEventListener("change", takeTurns);
  settingsEvents.addEventListener("change", applySettings);
  storageEvents.addEventListener("change", refresh);
}

void start();
