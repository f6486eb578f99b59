// The build writes first-views.js from `bohnen.bridge.first_views`.

import type { Side, ScreenView } from "./protocol.js";

/** A new game's view, by the side that begins. */
declare const firstViews: Record<Side, ScreenView>;
export default firstViews;
