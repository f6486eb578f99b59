// The build writes rule-pictures.js (see bohnen/hosting/examples.py).

import type { Text } from "../python/protocol.js";

export type RulePicture = {
  caption: Text;
  label: Text;
  viewBox: string;
  shapes: [tag: "circle" | "text" | "use", attributes: Record<string, string | number>, string][];
};

/** A move before and after, for each rule by its name in the help's texts. */
declare const pictures: Record<string, RulePicture[]>;
export default pictures;
