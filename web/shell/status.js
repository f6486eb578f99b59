/** The status line or result card, and what only screen readers hear. */

/** @import { ScreenView, Status, Text } from "../python/protocol.js" */
/** @import { FlowEvent } from "./loop.js" */
/** @import { Activity } from "./stage.js" */
import { byId, fill, html, set } from "../dom.js";
import { drawActions, drawButtons } from "../parts/actions.js";
import { python } from "../python/client.js";
import { say, t } from "../texts/texts.js";
import { noteButton, ruleWhileWaiting, waitingStatus } from "./waiting.js";

const KEPT_ANNOUNCEMENTS = 6;
/** Of more letters than this, the line is set as a paragraph. */
const LONG = 130;

/**
 * @param {ScreenView} view
 * @param {Activity} activity
 * @param {Text | null} word
 * @param {(event: FlowEvent) => void} send
 */
export function drawStatus(view, activity, word, send) {
  const {
    result,
    news = [],
    next,
    actions = [],
    progress,
    silent,
  } = ownStatus(view, activity) ?? view.status;
  const said = [say(word ?? news), say(next)].filter(Boolean);
  const line = set(byId("status-text"), { "aria-live": silent && !word ? "off" : "polite" });
  const headline = result ? `${say(result.words)} ` : "";
  const rule = activity.phase === "loading" ? ruleWhileWaiting(view) : [];
  if (line.textContent !== rule.join("") + headline + said.join(" ")) {
    const parts = said.flatMap((words) => [" ", html("span", {}, words)]).slice(1);
    const above = rule.map((words) => html("small", {}, words));
    fill(line, ...above, headline && html("strong", {}, headline), html("span", {}, ...parts));
  }
  set(byId("status"), { "data-result": result?.tone, "data-long": said.join(" ").length > LONG });
  set(byId("board"), { "data-ribbon": view.scene.board.over && result && headline.trim() });
  const row = byId("status-actions");
  const run = (/** @type {FlowEvent} */ event) => {
    noteButton();
    send(event);
  };
  if (activity.phase !== "error") drawActions(row, actions, run);
  else drawButtons(row, [{ label: t("play.retry"), run: () => python.retry() }]);
  set(byId("progress"), {
    hidden: progress === undefined,
    value: progress,
    "aria-label": say(next),
  });
}

/**
 * What the page itself has to say, in place of the screen.
 * @param {ScreenView} view
 * @param {Activity} activity
 * @returns {Status | null}
 */
function ownStatus(view, { phase, doing, press }) {
  if (phase === "error" && python.failure) {
    const { kind, file } = python.failure;
    return { next: [t(`play.failures.${kind}`, { file })] };
  }
  if (phase === "loading") return waitingStatus(view, Boolean(press));
  if (doing === "downloading") return { next: [t("play.fetching")], silent: true };
  if (doing === "sowing" && !view.status.speaks_while_sowing)
    return { next: [t("play.sowing")], silent: true };
  return null;
}

/**
 * Each announcement is a new element, so that two alike are both read.
 * @param {string} text
 */
export function announce(text) {
  const log = byId("announcements");
  log.append(html("p", {}, text));
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}
