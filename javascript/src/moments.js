// Updates come at the pace of the bots and the network. They are shown at a child's, as moments.

import { sceneAfter } from "./motions.js";
import { Observable } from "./observable.js";

/**
 * @import { Event, Motion, TableView } from "../types/contract.js"
 * @import { Table } from "./table.js"
 *
 * @typedef {object} Moment
 * @property {TableView} view What to draw. Its scene has no prompt if the update has more to show.
 * @property {Event[]} events What has just happened.
 * @property {Event[]} history The latest events, up to these.
 * @property {Motion[]} motions How cards came to lie as they do in `view`.
 * @property {string} [cue]
 * @property {number} holdMs How long it stays before another may follow.
 *
 * @typedef {object} Pace
 * @property {(moment: Moment) => number} [holdMs] Replaces a moment's own.
 * @property {() => boolean} [isBusy] Holds a moment a little longer, as while a voice reads it.
 */

/** @type {Record<string, number>} */
const HOLD_MS = { deal: 900, gain: 2200, loss: 2200, race: 0, round: 6000, win: 0, end: 0 };
const READING = { eventMs: 300, letterMs: 18, longestMs: 2200 };
// For cards that show only until the next moment, as a missed pair does.
const GLIMPSE_MS = 1800;
const LONGEST_BACKLOG_MS = 12_000;
const TIME_TO_ANSWER_MS = 4000;
const BUSY = { askAgainMs: 200, longestMs: 6000 };

/**
 * Its subscribers get each moment as it becomes `current`, and nothing when only a hold ends.
 * @extends {Observable<Moment | undefined>}
 */
export class Moments extends Observable {
  /** @type {Moment} */
  current;

  #pace;
  /** @type {Moment[]} */
  #waiting = [];
  #newest;
  #heldUntil = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Table} table
   * @param {Pace} [pace]
   */
  constructor(table, pace = {}) {
    super();
    this.table = table;
    this.#pace = pace;
    this.#newest = table.view;
    const history = told(table.history, table.view);
    this.current = { view: table.view, history, events: [], motions: [], holdMs: 0 };
    table.subscribe((events) => this.#add(events));
    table.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Whether `current` has not yet had its time. */
  get isHeld() {
    return this.#timer !== undefined;
  }

  /** Whether more moments are waiting. */
  get isBehind() {
    return this.#waiting.length > 0;
  }

  /** The legal moves, once what is on screen is enough to choose by. */
  get moves() {
    const [shown, newest] = [this.current.view.legal_moves, this.table.view.legal_moves];
    const isAbreast = shown.map(({ id }) => id).join() === newest.map(({ id }) => id).join();
    return isAbreast && !this.#waiting.some(({ cue }) => cue) ? newest : [];
  }

  /** Goes on to the next moment that has a cue, or else to the present. */
  skip() {
    const next = this.#waiting.findIndex(({ cue }) => cue);
    if (this.isHeld) this.#show(next < 0 ? this.#waiting.length : next + 1);
  }

  /** Goes to the present, and lets the next moment follow at once. */
  catchUp() {
    if (this.isBehind) this.#show(this.#waiting.length);
    if (this.isHeld) this.#show(0);
  }

  /** @param {Event[]} events */
  #add(events) {
    const { view, history } = this.table;
    if (view === this.#newest) return;
    for (const moment of momentsOf(events, this.#newest, view, history)) {
      this.#waiting.push({ ...moment, holdMs: this.#pace.holdMs?.(moment) ?? moment.holdMs });
    }
    this.#newest = view;
    this.#advance();
  }

  #advance() {
    const spareMs = this.#spareMs;
    if (this.isBehind && spareMs <= 0) return this.#show(this.#waiting.length);
    const leftMs = Math.min(this.#heldUntil - Date.now(), spareMs);
    if (leftMs > 0) this.#wait(leftMs);
    else if (-leftMs < BUSY.longestMs && spareMs > 0 && this.current.cue && this.#pace.isBusy?.()) {
      this.#wait(BUSY.askAgainMs);
    } else this.#show(this.#overdue + 1);
  }

  /** How many moments to pass over, so that the rest are not too far behind. */
  get #overdue() {
    let backlogMs = this.#waiting.slice(0, -1).reduce((sum, { holdMs }) => sum + holdMs, 0);
    let count = 0;
    while (backlogMs > LONGEST_BACKLOG_MS) backlogMs -= this.#waiting[count++].holdMs;
    return count;
  }

  /** How long the present can wait. A race cannot, and the player's own clock must not run out. */
  get #spareMs() {
    const { view, isRacing, service } = this.table;
    if (isRacing || view.paused || !service.isAwake) return 0;
    const due = view.legal_moves.length > 0 && (view.window_deadline ?? view.deadline);
    return due ? this.table.msUntil(due) - TIME_TO_ANSWER_MS : Infinity;
  }

  /** @param {number} ms */
  #wait(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#advance(), ms);
  }

  /**
   * Takes so many moments and shows the last, which tells the events of them all.
   * @param {number} count
   */
  #show(count) {
    const taken = this.#waiting.splice(0, count);
    const last = taken[taken.length - 1];
    if (last) this.current = { ...last, events: taken.flatMap(({ events }) => events) };
    const holdMs = last?.holdMs ?? 0;
    this.#heldUntil = last ? Date.now() + holdMs : 0;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (holdMs || this.isBehind) this.#wait(Math.min(holdMs, Math.max(0, this.#spareMs)));
    this.notify(last && this.current);
  }
}

/**
 * @param {Event[]} events
 * @param {TableView} before
 * @param {TableView} view
 * @param {Event[]} history
 * @returns {Moment[]}
 */
function momentsOf(events, before, view, history) {
  const last = view.scene;
  let scene = before.status === "waiting" ? undefined : before.scene;
  let untold = events.length;
  return (scene ? split(events) : [events]).map((run) => {
    untold -= run.length;
    scene = untold && scene && last ? sceneAfter(scene, run, last) : last;
    const cue = cueOf(run);
    const motions = run.flatMap(({ motions = [] }) => motions);
    const isGlimpse = untold && motions.some(({ cards }) => cards);
    return {
      view: untold ? { ...before, scene, legal_moves: [] } : view,
      events: told(run, view),
      history: untold ? history.slice(0, -untold) : told(history, view),
      motions: cue === "round" && view.break_deadline ? [] : motions,
      cue,
      holdMs: HOLD_MS[cue ?? ""] ?? Math.max(readingMs(run), isGlimpse ? GLIMPSE_MS : 0),
    };
  });
}

/**
 * The next round is dealt before its break, but is news only after it.
 * @param {Event[]} events
 * @param {TableView} view
 */
function told(events, view) {
  const deal = events.map(({ cue }) => cue).lastIndexOf("round");
  return view.break_deadline && deal >= 0 ? events.slice(0, deal) : events;
}

/** @param {Event[]} run */
function cueOf(run) {
  const cue = run.find((event) => event.cue)?.cue;
  // The first round has no earlier one to look back on.
  return cue === "round" && run.some(({ round }) => round === 1) ? "deal" : cue;
}

/** @param {Event[]} run */
function readingMs(run) {
  const { eventMs, letterMs, longestMs } = READING;
  const ms = run.reduce((sum, { text = "" }) => sum + eventMs + letterMs * text.length, 0);
  return Math.min(ms, longestMs);
}

/** @param {Event[]} events */
function split(events) {
  /** @type {Event[][]} */
  const runs = [[]];
  for (const event of events) {
    const run = runs[runs.length - 1];
    if (run.length && isApart(event, run)) runs.push([event]);
    else run.push(event);
  }
  return runs;
}

/**
 * A moment has one move at most, and one cue. Cards are seen to land before they go on.
 * @param {Event} event
 * @param {Event[]} run
 */
function isApart({ version, cue, motions = [] }, run) {
  const runsCue = cueOf(run);
  if (version !== run[0].version || ["round", "win", "end"].includes(cue ?? "")) return true;
  if (runsCue === "round" || runsCue === "deal") return false;
  const targets = run.flatMap((event) => event.motions ?? []).map(({ target }) => target);
  const goesOn = motions.some(({ source }) => source !== "away" && targets.includes(source));
  return goesOn || Boolean(cue && runsCue);
}
