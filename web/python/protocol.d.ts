// Written by `python -m tools.protocol` from bohnen/bridge/protocol.py. Do not edit.

export type Side = "south" | "north";

export type Hole = number | Side;

export type ScreenName = "analysis" | "editor" | "lessons" | "mistakes" | "moves" | "play" | "progress" | "puzzle" | "puzzles" | "review" | "why";

export type ErrorCode = "advice-off" | "bad-link" | "bad-move" | "bad-position" | "bean-total" | "damaged-backup" | "damaged-game" | "empty-pit" | "game-over" | "internal" | "link-cut" | "link-decorated" | "link-lost" | "maybe-moves" | "maybe-two-games" | "newer-backup" | "newer-link" | "no-data" | "no-game" | "no-moves" | "no-puzzles" | "no-such-game" | "no-such-lesson" | "no-such-pit" | "no-such-puzzle" | "no-such-screen" | "not-text" | "too-big" | "too-long" | "unclosed" | "wrong-capture" | "wrong-number" | "wrong-result" | "wrong-row" | "wrong-side" | "wrong-variant";

export interface Operations {
  "export": { arguments: { game: string | null; stand_ins: Record<string, string> }; progress: null; result: Exported };
  "games": { arguments: {  }; progress: null; result: GameList };
  "import": { arguments: { sources: Array<Source>; player_names: Record<Side, string> | null; preview: boolean }; progress: null; result: Imported };
  "my-name": { arguments: {  }; progress: null; result: string };
  "open": { arguments: { address: string; seed: Record<string, unknown> }; progress: null; result: Outcome };
  "share": { arguments: { what: "game" | "position" }; progress: null; result: string };
  "update": { arguments: { screen: ScreenName; state: Record<string, unknown>; event: Record<string, unknown> }; progress: null; result: Outcome };
  "work": { arguments: { screen: ScreenName; state: Record<string, unknown>; job: Record<string, unknown> }; progress: Record<string, unknown> | null; result: Record<string, unknown> };
}

export interface Events {
  "analysis":
    | { type: "ask_why"; rival: number }
    | { type: "delete" }
    | { type: "edit" }
    | { type: "escape" }
    | { type: "found"; found: Found; speaks: boolean; is_final: boolean }
    | { type: "go"; address: string }
    | { type: "hint" }
    | { type: "look"; index: number }
    | { type: "play" }
    | { type: "press"; hole: Hole }
    | { type: "promote" }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "show_error" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "undo" };
  "editor":
    | { type: "analyse" }
    | { type: "balance" }
    | { type: "escape" }
    | { type: "fill"; beans: number }
    | { type: "from_game" }
    | { type: "go"; address: string }
    | { type: "hint" }
    | { type: "play" }
    | { type: "press"; hole: Hole }
    | { type: "read"; typed: string }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "set"; hole: Hole; beans: number }
    | { type: "set_turn"; turn: Side }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "swap" }
    | { type: "undo" };
  "lessons":
    | { type: "again" }
    | { type: "choose"; index: number }
    | { type: "escape" }
    | { type: "go"; address: string }
    | { type: "hint" }
    | { type: "press"; hole: Hole }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "undo" }
    | { type: "why" };
  "mistakes":
    | { type: "again" }
    | { type: "escape" }
    | { type: "go"; address: string }
    | { type: "hint" }
    | { type: "judged"; verdict: Verdict }
    | { type: "next" }
    | { type: "practise_due" }
    | { type: "press"; hole: Hole }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "show_answer" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "undo" }
    | { type: "why" };
  "moves":
    | { type: "ask_for_link" }
    | { type: "ask_for_name" }
    | { type: "escape" }
    | { type: "go"; address: string }
    | { type: "hint" }
    | { type: "hinted"; hint: Record<string, unknown> }
    | { type: "look"; ply: number }
    | { type: "one_device" }
    | { type: "play_out" }
    | { type: "played_out"; pits: Array<number> }
    | { type: "press"; hole: Hole }
    | { type: "redo" }
    | { type: "refresh" }
    | { type: "rematch" }
    | { type: "resume" }
    | { type: "send" }
    | { type: "set_name"; name: string }
    | { type: "show_why" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "thought"; pit: number }
    | { type: "undo" };
  "play":
    | { type: "ask_for_link" }
    | { type: "ask_for_name" }
    | { type: "change_beginner" }
    | { type: "change_opponent"; opponent: "computer" | "even" | "person" }
    | { type: "change_power"; power: number }
    | { type: "escape" }
    | { type: "go"; address: string }
    | { type: "hint" }
    | { type: "hinted"; hint: Record<string, unknown> }
    | { type: "invite"; name: string; i_begin: boolean }
    | { type: "look"; ply: number }
    | { type: "new_game" }
    | { type: "new_game_at"; power: number }
    | { type: "one_device" }
    | { type: "place_link"; game: string }
    | { type: "play_out" }
    | { type: "played_out"; pits: Array<number> }
    | { type: "press"; hole: Hole }
    | { type: "redo" }
    | { type: "refresh" }
    | { type: "rematch" }
    | { type: "resume" }
    | { type: "send" }
    | { type: "set_name"; name: string }
    | { type: "show_why" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "thought"; pit: number }
    | { type: "undo" };
  "progress":
    | { type: "escape" }
    | { type: "go"; address: string }
    | { type: "hint" }
    | { type: "play"; seed: Record<string, unknown> }
    | { type: "press"; hole: Hole }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "undo" };
  "puzzle":
    | { type: "again" }
    | { type: "analyse" }
    | { type: "escape" }
    | { type: "go"; address: string }
    | { type: "help"; step: number }
    | { type: "hint" }
    | { type: "list" }
    | { type: "next" }
    | { type: "press"; hole: Hole }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "undo" }
    | { type: "why"; ply: number; pit: number };
  "puzzles":
    | { type: "choose"; puzzle: string }
    | { type: "choose_theme"; theme: string }
    | { type: "escape" }
    | { type: "go"; address: string }
    | { type: "hint" }
    | { type: "list" }
    | { type: "press"; hole: Hole }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "undo" };
  "review":
    | { type: "analyse" }
    | { type: "escape" }
    | { type: "go"; address: string }
    | { type: "hint" }
    | { type: "learn" }
    | { type: "look"; ply: number }
    | { type: "press"; hole: Hole }
    | { type: "progress"; share: number }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "reviewed"; findings: Findings }
    | { type: "show_why" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "summary" }
    | { type: "try_again" }
    | { type: "undo" };
  "why":
    | { type: "choose"; better: boolean }
    | { type: "escape" }
    | { type: "explained"; why: Explanation }
    | { type: "go"; address: string }
    | { type: "hint" }
    | { type: "other_line" }
    | { type: "press"; hole: Hole }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "undo" };
}

export interface Panels {
  "analysis": AnalysisPanel;
  "editor": EditorPanel;
  "lessons": LessonsPanel;
  "mistakes": MistakesPanel;
  "moves": MovesPanel;
  "play": Controls;
  "progress": Report;
  "puzzle": PuzzlePanel;
  "puzzles": PuzzlesPanel;
  "review": ReviewPanel;
  "why": WhyPanel;
}

export interface Action {
  label: Text | string;
  event: Record<string, unknown>;
  primary: boolean;
}

export interface AnalysisPanel {
  outlook: Array<Text>;
  actions: Array<Action>;
  link: string;
  list: MoveList;
}

export interface Answer {
  id: number;
  progress?: unknown;
  result?: unknown;
  needs?: Needs;
  error?: Problem;
  writes?: Record<string, string | null>;
  faults?: Record<string, "damaged" | "newer">;
}

export interface Beans {
  pits: Array<number>;
  stores: Record<Side, number>;
}

export interface Board {
  pits: Array<number>;
  stores: Record<Side, number>;
  turn: Side;
  last: Record<Side, PlyView | null>;
  over: boolean;
  swept?: Record<Side, number>;
}

export interface Context {
  settings: Settings;
  game: string;
  today: string;
  stored: Record<string, Record<string, string>>;
  data: Record<string, boolean>;
}

export interface Controls {
  beginners: Record<Side, Text | string>;
  can_undo: boolean;
  can_hint: boolean;
  can_review: boolean;
  can_analyse: boolean;
  is_by_link: boolean;
  even_level: number | null;
}

export interface Dialog {
  name: "send" | "paste" | "name";
  value: string;
}

export interface EditorPanel {
  counts: Array<number>;
  turn: Side;
  position: string;
  tools: Array<Action>;
  actions: Array<Action>;
}

export interface Effects {
  notices: Array<Text>;
  settings: SettingsChange;
  steps?: Steps;
  word?: Text;
  spoken?: Array<Text | string>;
  trip?: Trip;
  dialog?: Dialog;
  game?: string;
}

export interface Explanation {
  line: Array<number>;
  better_line: Array<number>;
  words: Array<Text>;
  later: Array<Text>;
  shows_in_line: boolean;
  clue: Array<Text>;
  counts_rows: boolean;
}

export interface Exported {
  files: Array<string>;
  damaged: number;
}

export interface FileText {
  text: string;
  first_line: number;
  editable: boolean;
}

export interface Findings {
  margins: Array<Margin>;
  moves: Array<JudgedMove>;
  turning_point: number | null;
  moments: Array<number>;
  summaries: Record<Side, SideSummary>;
}

export interface Found {
  values: Array<MoveValue>;
  depth: number;
  judged: JudgedMove | null;
}

export interface GameList {
  games: Array<ListedGame>;
  score: Array<ScoreRow>;
}

export interface GradeGroup {
  label: Text;
  solved: number;
  count: number;
  puzzles: Array<ListedPuzzle>;
}

export interface Graph {
  margins: Array<Margin>;
  leads: Array<number>;
  errors: Array<number>;
  names: Record<Side, Text | string>;
}

export interface HelpStep {
  label: Text | string;
  event: Record<string, unknown>;
  primary: boolean;
  is_open: boolean;
}

export interface Imported {
  problem: Text | null;
  faulty_line: number | null;
  file: FileText | null;
  games: Array<ListedGame>;
  count: number;
  player_names: Record<Side, string> | null;
  news: Array<Text>;
  game_to_open: string | null;
  link: string | null;
  is_backup: boolean;
  settings: Record<string, unknown>;
}

export interface JudgedMove {
  best: number;
  cost: number;
  proven: boolean;
  judgement: string;
  swing: string | null;
  best_line: Array<number>;
  why: Explanation | null;
}

export interface Leftover {
  pit: number;
  side: Side;
}

export interface LessonsPanel {
  title: Text;
  rule: Array<Text>;
  teaching: Text;
  choices: Array<Text>;
  chosen: number;
}

export interface ListedGame {
  id: string;
  names: Record<Side, Text | string>;
  south: number;
  north: number;
  created: number;
  facts: Array<Text>;
}

export interface ListedMove {
  number: number;
  side: Side;
  pit: number;
  won: number;
  sign: string;
  spoken: Array<Text>;
  begins_run?: number;
}

export interface ListedPuzzle {
  id: string;
  is_solved: boolean;
}

export interface Margin {
  value: number;
  proven: boolean;
}

export interface Mark {
  hole: Hole;
  kind: "chosen" | "advice" | "mistake" | "value";
  spoken: Text | string;
  tag?: Text | string;
}

export interface MistakesPanel {
  title: Text | null;
  note: Array<Text>;
  actions: Array<Action>;
}

export interface MoveList {
  moves: Array<ListedMove>;
  current: number;
}

export interface MoveValue {
  pit: number;
  value: number;
  proven: boolean;
  line: Array<number>;
}

export interface MovesPanel {
  list: MoveList;
  comment: string;
}

export interface Needs {
  kind: "stored" | "data";
  name: string;
}

export interface Outcome {
  state: Record<string, unknown>;
  view: View;
  effects: Effects;
}

export interface Overview {
  sides: Array<SideColumn>;
  title: Text;
  moments: Array<Action>;
}

export interface PlyView {
  side: Side;
  from: number;
  held: number;
  won: number;
  sown: Array<number>;
  captures: Array<number>;
}

export interface Problem {
  code: ErrorCode;
  text: Text;
  message: string;
}

export interface PuzzlePanel {
  title: Text;
  facts: Array<Text>;
  reason: Array<Text>;
  help: Array<HelpStep>;
  actions: Array<Action>;
}

export interface PuzzlesPanel {
  title: Text;
  advice: Text | null;
  themes: Array<ThemeRow>;
  grades: Array<GradeGroup>;
  actions: Array<Action>;
}

export interface Report {
  suggestion: Topic;
  level: Topic;
  curve: Array<number>;
  score: Array<ScoreRow>;
  topics: Array<Topic>;
}

export interface Request {
  id: number;
  op: "export" | "games" | "import" | "my-name" | "open" | "share" | "update" | "work";
  arguments: Record<string, unknown>;
  context: Context;
}

export interface Result {
  headline: Text;
  tone: "won" | "lost" | "drawn";
}

export interface ReviewPanel {
  summary: Overview | null;
  graph: Graph | null;
  outlook: Array<Text>;
  actions: Array<Action>;
  list: MoveList;
}

export interface Scene {
  board: Board;
  names: Record<Side, Text | string>;
  me: Side | null;
  inviting: Array<Hole>;
  marks?: Array<Mark>;
  previews?: Array<PlyView>;
}

export interface ScoreRow {
  power: number | null;
  tallies: Array<Tally>;
}

export interface Settings {
  power: number;
  even: boolean;
  beginner: Side;
  autoMove: boolean;
  newcomer: boolean;
}

export interface SettingsChange {
  power?: number;
  even?: boolean;
  newcomer?: boolean;
}

export interface ShownLine {
  label: Text;
  pits: Array<number>;
  played: number | null;
}

export interface SideColumn {
  name: Text | string;
  accuracy: number | null;
  errors: number;
  kinds: Array<Text>;
}

export interface SideSummary {
  accuracy: number | null;
  moves: number;
  errors: Record<string, number>;
}

export interface Source {
  name: string | null;
  content: string;
}

export interface Status {
  next: Array<Text | string>;
  news?: Array<Text | string>;
  result?: Result;
  actions?: Array<Action>;
  progress?: number;
  waiting?: boolean;
  silent?: boolean;
  speaks_while_sowing?: boolean;
}

export interface Steps {
  before: Beans;
  plies: Array<PlyView>;
  leftovers: Array<Leftover>;
  hurried: boolean;
}

export interface Tally {
  games: number;
  helped: number;
}

export interface Text {
  key: string;
  values: Record<string, Text | string | number | Array<Text | string | number>>;
}

export interface ThemeRow {
  label: Text;
  solved: number;
  count: number;
  event: Record<string, unknown>;
}

export interface Topic {
  title: Text;
  figure: Text | null;
  words: Array<Text>;
  actions: Array<Action>;
}

export interface Trip {
  how: "push" | "replace" | "back";
  address: string;
  seed: Record<string, unknown>;
}

export interface Verdict {
  is_right: boolean;
  cost: number;
  why: Explanation | null;
}

export interface View {
  screen: ScreenName;
  address: string;
  scene: Scene;
  status: Status;
  panel: unknown;
  job: Record<string, unknown> | null;
}

export interface WhyPanel {
  words: Array<Text>;
  lines: Array<ShownLine>;
}
