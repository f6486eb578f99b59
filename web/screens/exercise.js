/** The panel of a lesson, a puzzle or a mistake. */

/** @import { ExercisePanel } from "../python/protocol.js" */
import { html } from "../dom.js";
import { actionRow, drawActions } from "../parts/actions.js";
import { chooser, panel } from "../shell/panel.js";
import { say, t } from "../texts/texts.js";

export const texts = ["panel", "lessons"];

/** @param {(event: any) => void} send */
export function mount(send) {
  const facts = html("p", { class: "aside" });
  const rule = html("p", { class: "rule" });
  const words = html("p", { class: "teaching" });
  const actions = actionRow();
  actions.classList.add("unbroken");
  const lessons = chooser(t("lessons.lesson"), (index) => send({ type: "choose", index }));
  const element = panel("", facts, rule, words, actions, lessons.element);
  return {
    element,
    /** @param {ExercisePanel} view */
    draw(view) {
      element.querySelector("h2")?.replaceChildren(say(view.title));
      // Lines break between the facts, not within them.
      const unbroken = (view.facts ?? []).map((fact) => say(fact).replaceAll(" ", "\u00a0"));
      facts.textContent = unbroken.join("\u00a0· ");
      rule.textContent = say(view.rule ?? "");
      // A new step is read from its top, however far the last one was scrolled.
      if (words.textContent !== say(view.words)) words.parentElement?.scrollTo(0, 0);
      words.textContent = say(view.words);
      drawActions(actions, view.actions, send);
      if (view.lessons) lessons.draw(view.lessons, view.lesson ?? 0);
      else lessons.element.remove();
    },
  };
}
