/** The six buttons of the first screen. */

/** @import { Controls } from "../python/protocol.js" */
/** @import { Mount } from "../shell/stage.js" */
import { otherSide } from "../board/layout.js";
import { byId, fill, html, setAvailable } from "../dom.js";
import { python } from "../python/client.js";
import { withBeginner } from "../shell/early-view.js";
import { undo } from "../shell/keys.js";
import { openDialog } from "../shell/loop.js";
import { setView, setWord, shownView } from "../shell/stage.js";
import { draw, dropWaitingPress, hasWaitingPress } from "../shell/turns.js";
import { changeSettings, CHOICES, settings } from "../storage/settings.js";
import { language, t } from "../texts/texts.js";

export const texts = ["play"];

/** @type {Mount<"play">} */
export function mount(send) {
  const powerNumber = html("b");
  const beginnerName = html("small", { lang: language() });
  fill(byId("goal"), t("play.goal"));
  const evenNote = html("small", { lang: language() });
  const controls = () => /** @type {Controls} */ (shownView().panel);
  /** After a press the button shows the setting, until Python has answered. @type {Controls | undefined} */
  let overruled;
  const gamesLevel = () => (controls() === overruled ? null : controls().level);
  const shownLevel = () => gamesLevel() ?? settings.power;
  const aboutPower = () =>
    controls().has_computer ? `play.powers.${Math.round(shownLevel()) || 1}` : "play.noPower";
  fill(byId("power"), html("span", {}, "Power ", powerNumber), " ", evenNote);
  fill(byId("beginner"), html("span", { lang: "en" }, "Change Beginner"), " ", beginnerName);
  fill(byId("undo"), t("play.undo")).onclick = undo;
  fill(byId("hint"), t("play.hint")).onclick = () => send({ type: "hint" });
  fill(byId("menu"), t("play.menu")).onclick = () => openDialog({ route: "menu" });

  byId("power").onclick = () => {
    const power = CHOICES.power.find((each) => each > shownLevel()) ?? CHOICES.power[0];
    overruled = controls();
    changeSettings({ power, even: false });
    send({ type: "change_power", power });
    setWord({ key: aboutPower(), values: {} });
    draw();
  };
  byId("beginner").onclick = () => {
    changeSettings({ beginner: otherSide(settings.beginner) });
    if (python.status !== "ready" && !hasWaitingPress()) setView(withBeginner(shownView()));
    send({ type: "change_beginner" });
  };
  byId("new-game").onclick = () => {
    dropWaitingPress();
    send({ type: "new_game" });
    byId("board").focus({ preventScroll: true });
  };

  return {
    draw({ beginners, can_undo, can_hint, is_even }) {
      powerNumber.textContent = shownLevel().toLocaleString(language());
      evenNote.hidden = !is_even || gamesLevel() === null;
      evenNote.textContent = evenNote.hidden ? "" : t("play.even");
      byId("power").title = evenNote.hidden ? t(aboutPower()) : "";
      beginnerName.textContent = t("play.begins", { name: beginners[settings.beginner] });
      setAvailable(byId("undo"), can_undo || hasWaitingPress());
      setAvailable(byId("hint"), can_hint);
    },
  };
}
