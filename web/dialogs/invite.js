/** Begins a game with a friend by link. */

/** @import { MountDialog } from "../shell/dialog.js" */
import { button, html } from "../dom.js";
import { textField } from "../parts/text-field.js";
import { t } from "../texts/texts.js";

export const texts = ["links"];

/** @type {MountDialog<"invite">} */
export function mount(send) {
  /** @type {(field: "me" | "friend" | "beginner") => (typed: string) => void} */
  const typing = (field) => (typed) => send({ type: "type", field, typed }, { topic: field });
  const [me, friend] = [textField(typing("me")), textField(typing("friend"))];
  const beginner = html(
    "select",
    { change: () => typing("beginner")(beginner.value) },
    html("option", { value: "me" }, t("links.iBegin")),
    html("option", { value: "friend" }, t("links.friendBegins")),
  );
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    send({ type: "start" });
  };
  const paste = button(t("links.paste"), () => send({ type: "go", place: { route: "import" } }));
  return {
    title: t("links.invite"),
    content: [
      html("p", {}, t("links.inviteIntro")),
      html(
        "form",
        { submit },
        me.element,
        friend.element,
        html("label", { class: "field" }, t("links.whoBegins"), beginner),
        html("div", { class: "actions" }, html("button", { class: "primary" }, t("links.start"))),
      ),
      html("p", { class: "aside" }, t("links.gotOne")),
      html("div", { class: "actions" }, paste),
    ],
    draw(panel) {
      me.draw(t("links.yourName"), panel.me, panel.longest_name);
      friend.draw(t("links.friendsName"), panel.friend, panel.longest_name);
      beginner.value = panel.beginner;
    },
  };
}
