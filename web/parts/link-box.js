/** A link to copy, to send through the system, or to scan. */

import { button, fill, html, svg } from "../dom.js";
import { t } from "../texts/texts.js";

/** Scanners need this many empty modules round a code. */
const QUIET_ZONE = 4;

export const hasShareSheet = "share" in navigator;

/** @param {() => void} [onHandedOver] The link has been sent or copied. */
export function linkBox(onHandedOver = () => {}) {
  const field = html("input", {
    readonly: true,
    "aria-label": t("links.link"),
    focus: () => field.select(),
    copy: onHandedOver,
  });
  const outcome = html("p", { role: "status" });
  const code = html("div", { class: "qr" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(field.value);
      outcome.textContent = t("links.copied");
      onHandedOver();
    } catch {
      field.focus();
      outcome.textContent = t("links.copyYourself");
    }
  }

  async function share() {
    // Closing the sheet rejects too, which is no fault.
    await navigator.share({ url: field.value }).then(onHandedOver, async ({ name }) => {
      if (name !== "AbortError") await copy();
    });
  }

  const buttons = [
    hasShareSheet && button(t("links.send"), share, { class: "primary" }),
    button(t("links.copy"), copy, { class: !hasShareSheet && "primary" }),
  ];
  return {
    parts: [field, html("div", { class: "actions" }, ...buttons), outcome, code],
    handOver: hasShareSheet ? share : copy,
    /** @param {string} fragment */
    show(fragment) {
      const link = location.origin + location.pathname + fragment;
      if (field.value === link) return;
      field.value = link;
      outcome.textContent = "";
      // A game can be too long for a code. The link does without one then.
      qrCode(link).then(
        (picture) => fill(code, picture),
        () => fill(code),
      );
    },
  };
}

/** @param {string} text */
async function qrCode(text) {
  const { encode } = await import("../vendor/uqr.js");
  const { size, data } = encode(text, { border: QUIET_ZONE });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("links.code") },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: modules.join(""), "shape-rendering": "crispEdges" }),
  );
}
