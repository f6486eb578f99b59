/** Hands the player's move over to a friend. */

/** @import { MountDialog } from "../shell/dialog.js" */
import { html } from "../dom.js";
import { hasShareSheet, linkBox } from "../parts/link-box.js";
import { t } from "../texts/texts.js";

export const texts = ["links"];

/** @type {MountDialog<"send">} */
export function mount(send) {
  let link = "";
  // With a topic, it is stored even if the dialog has been closed meanwhile.
  const markSent = () => send({ type: "sent", link }, { topic: "sent" });
  const box = linkBox(markSent);
  const intro = html("p");
  return {
    title: t("links.sendTitle"),
    content: [intro, ...box.parts],
    draw(panel) {
      intro.textContent = t(panel.link ? "links.sendIntro" : "links.nothingToSend");
      for (const part of box.parts) part.hidden = !panel.link;
      if (!panel.link || link === panel.link) return;
      box.show((link = panel.link));
      // Without a sheet that could be cancelled, the link is out once it shows.
      if (!hasShareSheet) markSent();
      if (panel.is_asked_for) void box.handOver();
    },
  };
}
