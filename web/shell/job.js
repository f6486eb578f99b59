/** The long work that a view asks for. It runs for as long as the views go on asking for it. */

/** @import { Effects } from "../python/protocol.js" */
/** @import { FlowEvent, Layer } from "./loop.js" */
import { python } from "../python/client.js";
import { reportFailure } from "./notices.js";

/**
 * @typedef {object} JobListener
 * @property {(event: FlowEvent, isWanted: () => boolean) => void} report Its news and its result.
 * @property {(effects: Effects) => void} finished
 * @property {() => void} failed
 */

/** @type {Map<string, { layer?: Layer, topic?: string, stop: AbortController, hasFailed?: boolean }>} */
const jobs = new Map();

export const hasJobFailed = () => jobs.get("screen")?.hasFailed ?? false;

/** A job that has failed waits for the player, or it could fail for ever. */
export function restartFailedJobs() {
  for (const [name, job] of jobs) if (job.hasFailed) jobs.delete(name);
}

/**
 * @param {"screen" | "dialog"} name Each has one job at most.
 * @param {Layer} [layer] Without one, the job just ends.
 * @param {JobListener} [listener]
 */
export function keepJob(name, layer, listener) {
  const [before, topic] = [jobs.get(name), JSON.stringify(layer?.view?.job)];
  if (before && before.layer === layer && before.topic === topic) return;
  before?.stop.abort();
  const own = { layer, topic, stop: new AbortController(), hasFailed: false };
  jobs.set(name, own);
  if (!layer?.view?.job || !listener) return;
  /** @param {object} event */
  const onProgress = (event) =>
    listener.report(/** @type {FlowEvent} */ (event), () => jobs.get(name) === own);
  const { place, cache, job } = layer.view;
  python.ask("work", { place, cache, job }, { signal: own.stop.signal, onProgress }).then(
    ({ event, effects }) => {
      listener.finished(effects);
      onProgress(event);
    },
    async (error) => {
      own.hasFailed = await reportFailure(error);
      listener.failed();
    },
  );
}
