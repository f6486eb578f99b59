/** The menu: everything that the first screen leaves out. */

/** @import { Controls, Place } from "../python/protocol.js" */
/** @import { AnyPlace, MountDialog } from "../shell/dialog.js" */
import { button, fill, html, set, setAvailable, svg } from "../dom.js";
import { offlineEvents, offlineState } from "../offline.js";
import { closeDialog, go, openDialog } from "../shell/loop.js";
import { shownView } from "../shell/stage.js";
import { t } from "../texts/texts.js";

export const texts = ["menu", "links"];

const ICONS = {
  help: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M9.5 9.5a2.5 2.5 0 1 1 2.5 2.5v1.5m0 3v.1",
  lessons: "M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2v13",
  puzzles: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  friend: "M21 3 3 11l7 3 3 7zL10 14",
};

/** @type {MountDialog<"menu">} */
export function mount(_send, signal) {
  // Back can lead here before the game has replaced another screen.
  const {
    game = "",
    ply,
    analysis = { route: "analysis" },
  } = /** @type {Partial<Controls>} */ (shownView().panel);
  const games = dialogEntry(t("menu.games"), { route: "games" });
  const progress = screenEntry(t("menu.progress"), { route: "progress" });
  /** @type {(label: string, place: AnyPlace) => HTMLElement} */
  const aboutTheGame = (label, place) =>
    game === null
      ? setAvailable(
          button(label, () => {}),
          false,
        )
      : dialogEntry(label, place);

  const offline = html("p", { id: "offline", role: "status" });
  const drawOffline = () => {
    const state = (offline.dataset.offline = offlineState());
    offline.textContent = t(`menu.offline.${state}`);
  };
  offlineEvents.addEventListener("change", drawOffline, { signal });
  drawOffline();

  const tiles = [
    tile("help", dialogEntry(t("menu.help"), { route: "help" })),
    tile("lessons", screenEntry(t("menu.lessons"), { route: "lessons" })),
    tile("puzzles", screenEntry(t("menu.puzzles"), { route: "puzzles" })),
    tile("friend", dialogEntry(t("links.invite"), { route: "invite" })),
  ];
  const entries = [
    dialogEntry(t("menu.opponent"), { route: "opponent" }),
    aboutTheGame(t("menu.thisGame"), { route: "this_game", game: game ?? "" }),
    screenEntry(t("menu.analysis"), /** @type {Place} */ (analysis)),
    aboutTheGame(t("menu.share"), { route: "share", game: game ?? "", ply }),
    progress,
    games,
    dialogEntry(t("menu.import"), { route: "import" }),
    dialogEntry(t("menu.settings"), { route: "settings" }),
  ];
  return {
    title: t("play.menu"),
    content: [
      html("div", { class: "tiles" }, ...tiles),
      html("div", { class: "entries" }, ...entries),
      offline,
    ],
    isEager: true,
    draw({ mistakes, friends }) {
      remind(progress, mistakes, t("menu.mistakesDue", { count: mistakes }));
      remind(games, friends, t("menu.friendsWait", { count: friends }));
    },
  };
}

/** @type {(label: string, place: AnyPlace) => HTMLElement} */
const dialogEntry = (label, place) => button(label, () => openDialog(place));

/** @type {(label: string, place: Place) => HTMLElement} */
const screenEntry = (label, place) =>
  button(label, () => {
    closeDialog();
    go(place);
  });

/**
 * Make an entry stand out, with a picture and a line on what it is for.
 * @param {keyof typeof ICONS} name
 * @param {HTMLElement} entry
 */
function tile(name, entry) {
  const note = t(`menu.notes.${name}`);
  return fill(
    set(entry, { "aria-description": note }),
    svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] })),
    html("b", {}, entry.textContent),
    html("small", { "aria-hidden": "true" }, note),
  );
}

/** @type {(entry: HTMLElement, count: number, words: string) => void} */
function remind(entry, count, words) {
  entry.querySelector("small")?.remove();
  set(entry, { "aria-description": count > 0 && words });
  if (count) entry.append(html("small", { "aria-hidden": "true" }, words));
}
