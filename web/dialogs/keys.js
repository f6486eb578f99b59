/** The list of keys alone. */

import { t } from "../texts/texts.js";
import { listOfKeys } from "./help.js";

export const texts = ["help"];

export const mount = () => ({ title: t("help.keysTitle"), content: [listOfKeys()] });
