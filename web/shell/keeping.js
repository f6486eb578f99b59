/** Guards the stored data against the browser itself. */

import { ownGameKey, storedFirstView } from "../storage/current.js";
import { allKeys, storageEvents } from "../storage/store.js";
import { loadTexts } from "../texts/texts.js";
import { openDialog } from "./loop.js";
import { dismiss, notify } from "./notices.js";

/** Only Apple's browsers have it, and only there has an installed page a storage of its own. */
const { standalone } = /** @type {{ standalone?: boolean }} */ (navigator);
export const canBeInstalledApart = standalone === false;

let isWatching = false;

export async function keepStorage() {
  if (isWatching) return;
  isWatching = true;
  if (hasSomethingToKeep()) return void askToPersist();
  if (standalone) {
    await loadTexts("menu", "transfer");
    const offer = { label: "menu.import", run: () => openDialog({ route: "import" }) };
    notify("installed", { key: "transfer.installedEmpty", values: {} }, offer);
  }
  storageEvents.addEventListener("saved", function check() {
    if (!hasSomethingToKeep()) return;
    storageEvents.removeEventListener("saved", check);
    dismiss("installed");
    void askToPersist();
  });
}

function hasSomethingToKeep() {
  const { south, north } = storedFirstView()?.scene.board.last ?? {};
  const isWork = (/** @type {string} */ key) =>
    key !== ownGameKey() && !/^(settings|current)/.test(key);
  return Boolean(south ?? north) || allKeys().some(isWork);
}

/** Without it a browser may clear the storage when the disk fills. Firefox would ask the player. */
async function askToPersist() {
  if (navigator.userAgent.includes("Firefox/")) return;
  // An address without HTTPS has no `storage`, and blocked storage refuses.
  await navigator.storage?.persist().catch(() => {});
}
