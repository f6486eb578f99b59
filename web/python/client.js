/** The page's line to Python. Requests wait until it is ready, and outlive a worker that dies. */

/** @import { Answer, Operations, Problem, Request, Settings } from "./protocol.js" */
import { ownGameId } from "../storage/current.js";
import { settings } from "../storage/settings.js";
import { faults, reportFault, writeTexts } from "../storage/store.js";
import { t } from "../texts/texts.js";
import { today } from "../today.js";
import { spawnWorker } from "./launch.js";
import { forgetCopy, storageToSend } from "./mirror.js";

/**
 * @template Progress
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {(progress: NonNullable<Progress>) => void} [onProgress]
 * @property {() => void} [onDownload] The answer has to wait for a data file.
 * @property {Settings} [settings] Those of an earlier moment.
 */
/**
 * @typedef {object} Pending
 * @property {Pick<Request, "id" | "op" | "arguments">} request
 * @property {Options<any>} options
 * @property {Record<string, boolean>} data The data files that Python has asked for, and if they came.
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 *
 * @typedef {{ kind: string, file: string }} Failure
 */

/** A killed worker fires no event, so silence is the sign. Counted in ticks: a sleeping tab has none. */
const SILENT_TICKS = 6;
const TICK_MS = 1000;
const RESTARTS = 2;
const WORKER = "worker.js";
const STAND_INS = ["player", "computer", "friend", "south", "north"];

/** Python refused a request. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/** Fires `change` when `status` or `loaded` has changed, and `fetched` after `fetchData`. */
class Python extends EventTarget {
  /** @type {"loading" | "ready" | "error"} */
  status = "loading";
  /** How much of the start is done, from 0 to 1. */
  loaded = 0;
  /** @type {Failure | null} */
  failure = null;

  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  /** The data files that this worker is known to have. @type {Record<string, boolean>} */
  #data = {};
  #lastId = 0;
  #silentTicks = 0;
  #restarts = 0;

  constructor() {
    super();
    setInterval(() => this.#watch(), TICK_MS);
  }

  retry() {
    // A page from before a new release asks for files that are gone, and only a reload helps it.
    const { kind, file } = this.failure ?? {};
    if (kind === "missing" || file === WORKER) return location.reload();
    this.#restarts = 0;
    this.start();
  }

  /**
   * What Python wants stored is stored before the result is handed on.
   * @template {keyof Operations} Name
   * @param {Name} op
   * @param {Operations[Name]["arguments"]} parameters
   * @param {Options<Operations[Name]["progress"]>} options
   * @returns {Promise<Operations[Name]["result"]>}
   */
  ask(op, parameters, options = {}) {
    return new Promise((resolve, reject) => {
      const { signal } = options;
      signal?.throwIfAborted();
      const id = ++this.#lastId;
      const request = { id, op, arguments: parameters };
      const pending = { request, options, data: {}, resolve, reject };
      this.#pending.set(id, pending);
      signal?.addEventListener("abort", () => {
        if (this.#pending.delete(id)) this.#send({ cancel: id });
        reject(signal.reason);
      });
      // A new place is seldom enough to look for changes that no event has told of.
      this.#post(pending, { isThorough: op === "open" });
    });
  }

  /** Download all data files. */
  fetchData() {
    this.#send({ fetch: "" });
  }

  start() {
    this.#worker?.terminate();
    this.loaded = 0;
    this.#data = {};
    forgetCopy();
    this.#setStatus("loading");
    if (typeof WebAssembly === "undefined") return this.#fail({ kind: "wasm", file: "" });
    const worker = (this.#worker = spawnWorker());
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker !== this.#worker) return;
      if (this.status === "ready") this.#recover();
      else this.#fail({ kind: "network", file: WORKER });
    };
  }

  /** @param {Pending} pending */
  #post({ request, options, data }, { isAllNeeded = false, isThorough = false } = {}) {
    if (this.status !== "ready") return;
    /** @type {Request["context"]} */
    const context = {
      settings: options.settings ?? settings,
      game: ownGameId(),
      today: today(),
      data: { ...data, ...this.#data },
      faults: Object.fromEntries(faults),
      stand_ins: Object.fromEntries(STAND_INS.map((name) => [name, t(`play.names.${name}`)])),
    };
    this.#send({ ...request, context, ...storageToSend(isAllNeeded, isThorough) });
  }

  /** @param {Request | { cancel: number } | { fetch: string, id?: number }} message */
  #send(message) {
    if (this.status === "ready") this.#worker?.postMessage(message);
  }

  /** @param {any} message */
  #receive(message) {
    this.#silentTicks = 0;
    if (message.failed) this.#fail(message.failed);
    else if (message.crashed) {
      console.error(message.crashed);
      this.#recover();
    } else if (message.ready) {
      this.status = "ready";
      for (const pending of this.#pending.values()) this.#post(pending);
      this.#setStatus("ready");
    } else if ("loaded" in message) {
      this.loaded = message.loaded;
      this.#setStatus("loading");
    } else if ("fetched" in message) this.#fetched(message);
    else this.#answer(message);
  }

  /** @param {{ id?: number, fetched: string, arrived: boolean }} message */
  #fetched({ id = 0, fetched, arrived }) {
    const pending = this.#pending.get(id);
    if (arrived) this.#data[fetched] = true;
    else if (pending) pending.data[fetched] = false;
    if (pending) this.#post(pending);
    else if (!id) this.dispatchEvent(new Event("fetched"));
  }

  /** @param {Answer} answer */
  #answer(answer) {
    const { id, progress, needs, error, writes = {} } = answer;
    const pending = this.#pending.get(id);
    if (!pending) return;
    if (progress) pending.options.onProgress?.(progress);
    if ("progress" in answer) return;
    if (needs && needs.kind !== "data") {
      return this.#post(pending, { isAllNeeded: needs.kind === "storage" });
    }
    if (needs) {
      pending.options.onDownload?.();
      return this.#send({ fetch: needs.name, id });
    }
    this.#pending.delete(id);
    if (!this.#pending.size) this.#restarts = 0;
    for (const [key, fault] of Object.entries(answer.faults ?? {})) reportFault(key, fault);
    writeTexts(writes, true);
    if (error) pending.reject(new Refusal(error));
    else pending.resolve(answer.result);
  }

  #watch() {
    const waiting = this.status === "ready" && this.#pending.size > 0;
    this.#silentTicks = waiting ? this.#silentTicks + 1 : 0;
    if (this.#silentTicks > SILENT_TICKS) this.#recover();
  }

  #recover() {
    if (this.#restarts++ < RESTARTS) this.start();
    else this.#fail({ kind: "crash", file: "" });
  }

  /** @param {Failure} failure */
  #fail(failure) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.failure = failure;
    this.#setStatus("error");
  }

  /** @param {Python["status"]} status */
  #setStatus(status) {
    this.status = status;
    this.dispatchEvent(new Event("change"));
  }
}

export const python = new Python();
