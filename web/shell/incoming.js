/** Games that are chosen, dropped on the page, or pasted. They all go to Import. */

/** @import { ChosenFile } from "../python/protocol.js" */
import { openDialog, sendToDialog } from "./loop.js";
import { notify } from "./notices.js";

/** Python holds the limit. This is beyond it, and only keeps a huge file from being read whole. */
const MOST_BYTES_READ = 6_000_000;

export function listenForGames() {
  addEventListener("dragover", (event) => event.preventDefault());
  for (const kind of /** @type {const} */ (["drop", "paste"])) {
    addEventListener(kind, (event) => {
      const data = event instanceof DragEvent ? event.dataTransfer : event.clipboardData;
      const files = [...(data?.files ?? [])];
      const pasted = data?.getData("text/plain") ?? "";
      const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
      if (!files.length && (isTyping || !pasted.trim())) return;
      event.preventDefault();
      if (files.length) return void chooseFiles(files);
      openDialog({ route: "import" });
      sendToDialog({ type: "paste", pasted });
    });
  }
}

/** @param {File[]} chosen */
export async function chooseFiles(chosen) {
  const files = await Promise.all(chosen.map(read)).catch(() => null);
  if (!files) return notify("request", { key: "play.unreadableFile", values: {} });
  openDialog({ route: "import" });
  if (files.length) sendToDialog({ type: "choose", files });
}

/**
 * The bytes go to Python as they are, in base64, and it works out their encoding.
 * @param {File} file
 * @returns {Promise<ChosenFile>}
 */
function read(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name, content: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice(0, MOST_BYTES_READ));
  });
}
