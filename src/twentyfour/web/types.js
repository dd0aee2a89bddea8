// Types that many screens use. Only the type checker reads this file; no page loads it.
// What the server sends is in wire.d.ts, which `make types` writes: never restate it here.

/** @import * as wire from "./wire.js" */

/**
 * @typedef {wire.View & Required<Pick<wire.View, "words" | "may">>} View table/socket.js fills these in
 * @typedef {keyof wire.Clocks} ClockName
 * @typedef {Omit<wire.FaceUp, "seat"> & {seat?: number}} Card away from a match, it has no seat
 */

/**
 * A route, with or without a query string.
 * @typedef {keyof wire.Replies | `${keyof wire.Replies}?${string}`} Path
 */

/**
 * @template P
 * @typedef {(P extends `${infer Route}?${string}` ? Route : P) & keyof wire.Replies} RouteOf
 */

/** @template P @typedef {wire.Replies[RouteOf<P>]} Reply */

/** @template P @typedef {wire.Requests[RouteOf<P>]} Body */

/** @template P @typedef {Body<P> extends undefined ? [] : [body: Body<P>, ms?: number]} BodyIfAny */

/** A request's body but for the device's key, which is added for it.
 * @template P @typedef {Omit<Body<P>, "token">} DeviceBody */

/**
 * A request. It has a body if its path takes one, and then may set its own time limit.
 * @typedef {<P extends Path>(path: P, ...rest: BodyIfAny<P>) => Promise<Reply<P>>} Ask
 * @typedef {<P extends Path>(path: P, body: DeviceBody<P>) => Promise<Reply<P>>} AskAsDevice
 */

/** A command about one deal, without the deal's number.
 * @template [C=wire.ToServer] @typedef {C extends {deal: number} ? Omit<C, "deal"> : never} Move */

/**
 * What a screen's `show` is given. `id` is the part of the address after the screen's name, and
 * `signal` aborts when the player leaves the screen.
 * @typedef {{main: HTMLElement, id: string, signal: AbortSignal}} Visit
 */

/**
 * The `{names}` in a sentence.
 * @template {string} S
 * @typedef {S extends `${string}{${infer Name}}${infer Rest}` ? Name | Places<Rest> : never} Places
 */

/**
 * The last argument of `t` and `tn`: a value for each place, or nothing if there is none.
 * @template {string} Names
 * @typedef {[Names] extends [never] ? [] : [Record<Names, string | number>]} Filling
 */

/**
 * @typedef {<S extends string>(english: S, ...values: Filling<Places<S>>) => string} Say
 * @typedef {<S extends string, P extends string>(one: S, many: P, count: number,
 *   ...values: Filling<Exclude<Places<S | P>, "count">>) => string} SayCounted
 */

export {};
