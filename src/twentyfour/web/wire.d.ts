// Written by `make types` from the server's types. Do not edit, or merge, by hand.

export interface Replies {
}

export type FromServer = View | Pong | Refused;

export type ToServer = Hello | Ping | Ready | Slap | Working | Answer | GiveUp | Stuck | Pause | Resign | Rematch;

export interface Answer {
  type: "answer";
  deal: number;
  text: string;
  seat?: 0 | 1 | null;
}

export interface Clocks {
  countdown?: TimeLeft;
  head_start?: TimeLeft;
  swap?: TimeLeft;
  answer?: TimeLeft;
  idle?: TimeLeft;
}

export interface FaceUp {
  value: number;
  suit: "clubs" | "diamonds" | "hearts" | "spades";
  seat: number;
}

export interface FirstSlap {
  seat: number;
  reaction_ms: number;
  margin_ms: number | null;
}

export interface GiveUp {
  type: "give_up";
  deal: number;
  seat?: 0 | 1 | null;
}

export interface Hello {
  type: "hello";
  token: string;
  language?: string | null;
}

export interface NewMatch {
  opponent: "computer" | "friend" | "same-screen";
  name?: string;
  other_name?: string;
  cards_each?: number | null;
  face_cards?: boolean;
  level?: "beginner" | "champion" | "learner" | "regular" | "sharp";
  pace?: "none" | "quick" | "relaxed" | "standard" | ["none" | "quick" | "relaxed" | "standard", "none" | "quick" | "relaxed" | "standard"];
  head_start?: [number, number];
  gentle?: "easy" | "expert" | "hard" | "medium" | "tricky" | null;
  keep_close?: boolean;
}

export interface Pause {
  type: "pause";
  seat?: 0 | 1 | null;
}

export interface Pausing {
  seat: number;
  away: boolean;
}

export interface Ping {
  type: "ping";
}

export interface Pong {
  type: "pong";
}

export interface Ready {
  type: "ready";
  seat?: 0 | 1 | null;
}

export interface Refused {
  type: "refused";
  code: string;
  message: string;
}

export interface Rematch {
  type: "rematch";
  seat?: 0 | 1 | null;
}

export interface Resign {
  type: "resign";
  seat?: 0 | 1 | null;
}

export interface Result {
  outcome: "correct" | "gave_up" | "out_of_time" | "stopped_writing" | "wrong" | "swapped";
  cards: FaceUp[];
  solution: string | null;
  solution_steps: string[];
  winner: number | null;
  text: string;
  message: string;
  steps: string[];
  taken_back: number[];
  reshuffled: boolean;
}

export interface SeatView {
  name: string | null;
  connected: boolean;
  ready: boolean;
  cards: number;
  stuck: number | null;
  pace: "none" | "quick" | "relaxed" | "standard";
  head_start: number;
  games_won: number;
}

export interface Settings {
  opponent: "computer" | "friend" | "same-screen";
  cards_each: number;
  face_cards: boolean;
  level: "beginner" | "champion" | "learner" | "regular" | "sharp";
  gentle: "easy" | "expert" | "hard" | "medium" | "tricky" | null;
  keep_close: boolean;
}

export interface Slap {
  type: "slap";
  deal: number;
  reaction_ms: number;
  seat?: 0 | 1 | null;
}

export interface Stuck {
  type: "stuck";
  deal: number;
  card: number;
  seat?: 0 | 1 | null;
}

export interface TimeLeft {
  remaining_ms: number;
  total_ms: number;
}

export interface View {
  type: "view";
  phase: "answering" | "over" | "paused" | "result" | "thinking" | "waiting";
  game: number;
  round: number;
  deal: number;
  seat: number;
  table: FaceUp[];
  piles: [number, number];
  players: SeatView[];
  elapsed_ms: number;
  answering: number | null;
  slap: FirstSlap | null;
  working: string;
  result: Result | null;
  paused: Pausing | null;
  winner: number | null;
  resigned: boolean;
  clocks: Clocks;
  options: Settings;
}

export interface Working {
  type: "working";
  deal: number;
  text: string;
  seat?: 0 | 1 | null;
}
