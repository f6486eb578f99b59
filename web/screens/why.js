/** The panel of a reason: its words, and a button for each of its two lines. */

/** @import { Mount } from "../shell/stage.js" */
import { button, fill, html, set } from "../dom.js";
import { send } from "../shell/loop.js";
import { panel, stepper } from "../shell/panel.js";
import { say, t } from "../texts/texts.js";

export const texts = ["panel", "why"];

/** @type {Mount<"why">} */
export function mount(sendOwn, unmounted) {
  let timer = 0;
  unmounted.addEventListener("abort", () => clearTimeout(timer));
  const words = html("p", { class: "teaching" });
  const note = html("p", { class: "aside" });
  const choices = [false, true].map((better) =>
    button("", () => sendOwn({ type: "choose", better }), { class: better ? "better" : "worse" }),
  );
  return {
    element: panel(
      t("why.title"),
      words,
      html("div", { class: "lines" }, ...choices),
      note,
      stepper(),
    ),
    draw(view) {
      // A view is drawn once the beans lie still.
      clearTimeout(timer);
      const goOn = () => send({ type: "go_on" }, { cause: "background", topic: "go on" });
      if (view.pause) timer = setTimeout(goOn, view.pause * 1000);
      words.textContent = say(view.words);
      note.textContent = say(view.note);
      view.lines.forEach(({ label, pits, played }, index) => {
        const steps = pits.map((pit, ply) =>
          html("span", { class: ply < (played ?? 0) && "played" }, `${pit}`),
        );
        const line = html("small", { "aria-hidden": "true" }, ...(pits.length > 1 ? steps : []));
        set(fill(choices[index], say(label), line), { "aria-pressed": `${played !== null}` });
      });
    },
  };
}
