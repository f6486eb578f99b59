/** Takes records, backups and links, as files or as text. */

/** @import { Preview } from "../python/protocol.js" */
/** @import { MountDialog } from "../shell/dialog.js" */
import { SIDES } from "../board/layout.js";
import { button, fill, html, set } from "../dom.js";
import { actionRow, drawActions } from "../parts/actions.js";
import { numberedText } from "../parts/numbered-text.js";
import { textField } from "../parts/text-field.js";
import { chooseFiles } from "../shell/incoming.js";
import { tabMemory } from "../storage/store.js";
import { say, t } from "../texts/texts.js";

export const texts = ["menu", "transfer"];

const TYPING_PAUSE_MS = 500;

/** @type {MountDialog<"import">} */
export function mount(send, signal) {
  let pause = 0;
  /** @type {typeof send} */
  const type = (event, details) => {
    send(event, details);
    clearTimeout(pause);
    pause = setTimeout(() => signal.aborted || send({ type: "pause" }), TYPING_PAUSE_MS);
  };

  const editor = numberedText("import-text");
  /** Python's answers lag behind the keys: until it has this text, it leaves the field alone. @type {string | null} */
  let typed = null;
  editor.field.addEventListener("input", () => {
    typed = editor.field.value;
    editor.draw();
    type({ type: "type", typed }, { topic: "text" });
  });
  const chooser = html("input", { type: "file", multiple: true, hidden: true });
  chooser.addEventListener("change", () => {
    void chooseFiles([...(chooser.files ?? [])]);
    chooser.value = ""; // so that the same file, once mended, can be chosen again
  });
  const label = html("label", { for: editor.field.id });
  const problem = html("p", { id: "import-problem", role: "alert", class: "warning" });
  editor.field.setAttribute("aria-describedby", problem.id);
  const found = html("div", { class: "preview", role: "status" });
  const fields = SIDES.map((side) =>
    textField((name) => type({ type: "rename", side, typed: name }, { topic: side })),
  );
  const names = html("div", { class: "player-names" }, ...fields.map(({ element }) => element));
  const actions = actionRow();
  let drawn = "";
  // Earlier releases kept the typed text for the tab alone.
  const pasted = tabMemory.get("draft");
  if (pasted) send({ type: "paste", pasted });
  tabMemory.set("draft", "");

  return {
    title: t("menu.import"),
    content: [
      html(
        "div",
        { class: "sources" },
        html("p", {}, t("transfer.intro")),
        button(t("transfer.file"), () => chooser.click()),
        chooser,
      ),
      html("div", { class: "field" }, label, editor.element),
      problem,
      found,
      names,
      actions,
    ],
    draw(panel) {
      const { preview, has_files } = panel;
      const excerpt = has_files ? preview?.excerpt : null;
      label.textContent = say(panel.label);
      if (typed === panel.text || (has_files && !panel.text)) typed = null;
      if (typed === null && editor.field.value !== panel.text) editor.field.value = panel.text;
      editor.field.readOnly = has_files && !excerpt?.is_whole;
      editor.element.hidden = has_files && !excerpt;
      editor.draw(excerpt?.first_line, preview?.faulty_line, preview?.skipped);
      names.hidden = !panel.names;
      SIDES.forEach((side, at) =>
        fields[at].draw(t(`transfer.names.${side}`), panel.names?.[side] ?? ""),
      );
      drawActions(actions, panel.actions, send);
      // Drawing the same again would have it read out again.
      if (drawn === (drawn = JSON.stringify([preview, panel.is_reading]))) return;
      problem.textContent = preview?.problem ? say(preview.problem) : "";
      // It scrolls by itself, so the keyboard has to reach it.
      fill(
        set(found, { tabindex: Boolean(preview) && 0 }),
        ...(panel.is_reading ? [t("transfer.reading")] : preview ? previewOf(preview) : []),
      );
    },
  };
}

/** @param {Preview} preview */
function previewOf({ games, notes }) {
  const rows = games.map(({ title, facts }) =>
    html("li", {}, html("b", {}, say(title)), " ", html("small", {}, facts.map(say).join(" · "))),
  );
  return [
    rows.length > 0 && html("ul", {}, ...rows),
    notes.length > 0 && html("p", { class: "aside" }, say(notes)),
  ];
}
