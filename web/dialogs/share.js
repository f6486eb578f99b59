/** The link that shows somebody a game or a position. */

/** @import { MountDialog } from "../shell/dialog.js" */
import { html } from "../dom.js";
import { actionRow, drawActions } from "../parts/actions.js";
import { linkBox } from "../parts/link-box.js";
import { t } from "../texts/texts.js";

export const texts = ["links", "menu"];

/** @type {MountDialog<"share">} */
export function mount(send) {
  const link = linkBox();
  const what = html(
    "select",
    { change: () => send({ type: "choose", only_position: what.selectedIndex === 1 }) },
    html("option", {}, t("links.wholeGame")),
    html("option", {}, t("links.position")),
  );
  const intro = html("p", {}, t("links.shareIntro"));
  const choice = html("label", { class: "setting" }, t("links.what"), what);
  const actions = actionRow();
  const [field, buttons, ...rest] = link.parts;
  return {
    title: t("menu.share"),
    content: [intro, choice, field, buttons, actions, ...rest],
    draw(panel) {
      intro.hidden = choice.hidden = actions.hidden = panel.only_position === null;
      what.selectedIndex = Number(panel.only_position);
      link.show(panel.link);
      drawActions(actions, panel.actions, send);
    },
  };
}
