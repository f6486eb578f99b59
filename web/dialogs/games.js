/** The score, and the list of games. */

/** @import { GameRow } from "../python/protocol.js" */
/** @import { MountDialog } from "../shell/dialog.js" */
import { fill, html, set } from "../dom.js";
import { actionRow, drawActions } from "../parts/actions.js";
import { scoreTable } from "../parts/score.js";
import { canBeInstalledApart } from "../shell/keeping.js";
import { hasUnsaved, storageEvents } from "../storage/store.js";
import { say, t } from "../texts/texts.js";

export const texts = ["menu", "transfer"];

/** @type {MountDialog<"games">} */
export function mount(send, signal) {
  const news = html("p", { role: "alert" });
  const unsaved = html("p", { class: "warning", hidden: !hasUnsaved() }, t("transfer.notSaved"));
  for (const outcome of ["saved", "unsaved"]) {
    storageEvents.addEventListener(outcome, () => (unsaved.hidden = !hasUnsaved()), { signal });
  }
  const [score, actions, more] = [html("div"), actionRow(), actionRow()];
  const progress = html("progress", { max: 1, "aria-label": t("menu.exportAll") });
  const installing = canBeInstalledApart && t("transfer.beforeInstalling");
  const about = html("p", { class: "aside" }, t("transfer.backupHolds"), " ", installing);
  const [list, none] = [html("ul", { class: "games" }), html("p", {}, t("menu.noGames"))];
  /** Rows are kept, and with them the focus. @type {Map<string, HTMLElement>} */
  const items = new Map();

  /** @param {GameRow} row */
  function drawRow({ key, title, facts, actions, is_deleted }) {
    const item = items.get(key) ?? html("li", {}, html("div"), actionRow());
    items.set(key, set(item, { class: is_deleted && "deleted" }));
    const [words, buttons] = /** @type {HTMLElement[]} */ ([...item.children]);
    fill(words, html("b", {}, say(title)), html("small", {}, facts.map(say).join(" · ")));
    drawActions(set(buttons, { role: "group", "aria-label": say(title) }), actions, send);
    return item;
  }

  return {
    title: t("menu.games"),
    content: [news, unsaved, score, actions, progress, about, list, none, more],
    draw(panel) {
      if (news.textContent !== say(panel.news)) news.textContent = say(panel.news);
      news.hidden = !panel.news.length;
      fill(score, panel.score.length ? scoreTable(panel.score) : html("p", {}, t("menu.noScore")));
      drawActions(actions, panel.actions, send);
      set(progress, { hidden: panel.progress === null, value: panel.progress ?? 0 });
      const [before, rows] = [list.childElementCount, panel.rows.map(drawRow)];
      const wantsMore = more.contains(document.activeElement) && rows.length > before;
      if (rows.length !== before || rows.some((row, at) => row !== list.children[at]))
        fill(list, ...rows);
      none.hidden = rows.length > 0;
      drawActions(more, panel.more, send);
      if (wantsMore) rows[before].querySelector("button")?.focus();
    },
  };
}
