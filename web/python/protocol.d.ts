// Written by `python -m tools.protocol` from bohnen/bridge/protocol.py. Do not edit.

export type Side = "south" | "north";

export type Hole = number | Side;

export type ErrorCode = "advice-off" | "bad-link" | "bad-move" | "bad-position" | "bean-total" | "damaged-backup" | "damaged-game" | "empty-pit" | "game-over" | "internal" | "link-cut" | "link-decorated" | "link-lost" | "maybe-moves" | "maybe-two-games" | "newer-backup" | "newer-link" | "no-data" | "no-game" | "no-moves" | "no-puzzles" | "no-such-game" | "no-such-lesson" | "no-such-pit" | "no-such-puzzle" | "no-such-screen" | "not-text" | "too-big" | "too-long" | "too-long-to-study" | "unclosed" | "wrong-capture" | "wrong-number" | "wrong-result" | "wrong-row" | "wrong-side" | "wrong-variant";

export type ScreenName = "play" | "moves" | "review" | "analysis" | "editor" | "why" | "lessons" | "puzzles" | "puzzle" | "mistakes" | "progress";

export type DialogName = "menu" | "this_game" | "invite" | "send" | "which_game" | "games" | "import" | "share";

export type Place =
  | { route: "play"; game?: string; ply?: number | null; hinted?: string }
  | { route: "moves"; game?: string; ply?: number | null; hinted?: string }
  | { route: "trial"; game?: string; ply?: number | null; hinted?: string; start?: string; moves?: string; players?: Record<string, unknown> | null; came_from?: "analysis" | "editor" | "review" }
  | { route: "review"; game?: string; ply?: number | null; side?: Side | null; level?: number | null }
  | { route: "analysis"; start?: string; moves?: string; onward?: string; game?: string }
  | { route: "editor"; position?: string }
  | { route: "why"; position?: string; pair?: string; explanation?: Record<string, unknown> | null; values?: Array<Record<string, unknown>>; is_worse?: boolean; players?: Record<string, unknown> | null; shows_better?: boolean | null; ply?: number }
  | { route: "lessons"; moves?: string; tried?: number | null; lesson?: string; step?: number }
  | { route: "puzzles"; theme?: string; grade?: number | null; row?: string }
  | { route: "puzzle"; moves?: string; tried?: number | null; puzzle?: string; theme?: string; is_from_list?: boolean; day?: string; rating_change?: number }
  | { route: "mistakes"; moves?: string; tried?: number | null; game?: string; position?: string; day?: string; number?: number; right?: number; better?: number | null }
  | { route: "progress" }
  | { route: "menu" }
  | { route: "this_game"; game?: string }
  | { route: "invite" }
  | { route: "send"; is_asked_for?: boolean }
  | { route: "which_game"; link?: string }
  | { route: "games"; pages?: number; news?: Array<Text> }
  | { route: "import" }
  | { route: "share"; game?: string; ply?: number | null; only_position?: boolean; link?: string };

export interface Operations {
  "open": { arguments: { place: Record<string, unknown> | string; history: "stay" | "push" | "replace" | "back" }; progress: null; result: Update };
  "update": { arguments: { place: Record<string, unknown>; cache: Record<string, unknown>; event: Record<string, unknown> }; progress: null; result: Update };
  "work": { arguments: { place: Record<string, unknown>; cache: Record<string, unknown>; job: Record<string, unknown> }; progress: Record<string, unknown> | null; result: Finished };
}

export interface Events {
  "play":
    | { type: "auto_move" }
    | { type: "change_beginner" }
    | { type: "change_opponent"; opponent: "computer" | "even" | "person" }
    | { type: "change_power"; power: number }
    | { type: "escape" }
    | { type: "give_up" }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "hint" }
    | { type: "hinted"; hint: Record<string, unknown> }
    | { type: "jump"; ply: number }
    | { type: "new_game" }
    | { type: "play_out" }
    | { type: "played_out"; pits: Array<number> }
    | { type: "press"; hole: Hole }
    | { type: "rated"; rating: Rating }
    | { type: "redo" }
    | { type: "refresh" }
    | { type: "reject_guess" }
    | { type: "rematch" }
    | { type: "resume" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "thought"; pit: number }
    | { type: "try_power"; power: number }
    | { type: "undo" };
  "moves":
    | { type: "escape" }
    | { type: "give_up" }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "hint" }
    | { type: "hinted"; hint: Record<string, unknown> }
    | { type: "jump"; ply: number }
    | { type: "play_out" }
    | { type: "played_out"; pits: Array<number> }
    | { type: "press"; hole: Hole }
    | { type: "redo" }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "thought"; pit: number }
    | { type: "undo" };
  "review":
    | { type: "analyse" }
    | { type: "escape" }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "hint" }
    | { type: "jump"; ply: number }
    | { type: "learn" }
    | { type: "other_side" }
    | { type: "press"; hole: Hole }
    | { type: "progress"; share: number }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "reviewed"; level: number }
    | { type: "show_why" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "summary" }
    | { type: "try_again" }
    | { type: "undo" };
  "analysis":
    | { type: "ask_why"; pit: number }
    | { type: "delete" }
    | { type: "escape" }
    | { type: "found"; found: Found; speaks: boolean; is_final: boolean }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "hint" }
    | { type: "jump"; index: number }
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
    | { type: "go"; place: Record<string, unknown> }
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
  "why":
    | { type: "choose"; better: boolean }
    | { type: "escape" }
    | { type: "explained"; why: Explanation; is_worse: boolean }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "go_on" }
    | { type: "hint" }
    | { type: "play"; is_playing: boolean }
    | { type: "press"; hole: Hole }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "undo" };
  "lessons":
    | { type: "again" }
    | { type: "choose"; index: number }
    | { type: "escape" }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "help"; step: number }
    | { type: "hint" }
    | { type: "next"; leaving: string }
    | { type: "play" }
    | { type: "press"; hole: Hole }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "undo" };
  "puzzles":
    | { type: "choose"; puzzle: string }
    | { type: "choose_theme"; theme: string }
    | { type: "daily" }
    | { type: "escape" }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "hint" }
    | { type: "press"; hole: Hole }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "undo" }
    | { type: "unfold"; grade: number | null };
  "puzzle":
    | { type: "again" }
    | { type: "escape" }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "help"; step: number }
    | { type: "hint" }
    | { type: "list" }
    | { type: "next"; leaving: string }
    | { type: "press"; hole: Hole }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "undo" };
  "mistakes":
    | { type: "again" }
    | { type: "escape" }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "help"; step: number }
    | { type: "hint" }
    | { type: "judged"; ruling: Ruling; better: number | null }
    | { type: "next"; leaving: string }
    | { type: "practise_due" }
    | { type: "press"; hole: Hole }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "undo" };
  "progress":
    | { type: "escape" }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "hint" }
    | { type: "play"; opponent: "computer" | "even" | "person"; power: number | null }
    | { type: "press"; hole: Hole }
    | { type: "refresh" }
    | { type: "resume" }
    | { type: "skip"; hole: Hole }
    | { type: "space" }
    | { type: "step"; plies: number }
    | { type: "undo" };
  "menu":
    | { type: "counted"; reminders: Reminders }
    | { type: "escape" }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "refresh" };
  "this_game":
    | { type: "by_link" }
    | { type: "escape" }
    | { type: "give_up" }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "one_device" }
    | { type: "refresh" }
    | { type: "rename"; side: Side; typed: string };
  "invite":
    | { type: "escape" }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "refresh" }
    | { type: "start" }
    | { type: "type"; field: "me" | "friend" | "beginner"; typed: string };
  "send":
    | { type: "escape" }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "refresh" }
    | { type: "sent"; link: string };
  "which_game":
    | { type: "escape" }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "refresh" };
  "games":
    | { type: "delete"; key: string }
    | { type: "escape" }
    | { type: "export"; game: string }
    | { type: "export_all" }
    | { type: "export_unreadable"; key: string }
    | { type: "exported"; damaged: number }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "progress"; share: number }
    | { type: "refresh" }
    | { type: "restore"; key: string }
    | { type: "show_more" };
  "import":
    | { type: "choose"; files: Array<ChosenFile> }
    | { type: "clear" }
    | { type: "escape" }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "import" }
    | { type: "imported"; game: string; news: Array<Text> | null }
    | { type: "paste"; pasted: string }
    | { type: "pause" }
    | { type: "previewed"; preview: Preview }
    | { type: "refresh" }
    | { type: "rename"; side: Side; typed: string }
    | { type: "type"; typed: string }
    | { type: "unclear" };
  "share":
    | { type: "choose"; only_position: boolean }
    | { type: "escape" }
    | { type: "export"; game: string }
    | { type: "go"; place: Record<string, unknown> }
    | { type: "refresh" };
}

export interface Panels {
  "play": Controls;
  "moves": MovesPanel;
  "review": ReviewPanel;
  "analysis": AnalysisPanel;
  "editor": EditorPanel;
  "why": WhyPanel;
  "lessons": ExercisePanel;
  "puzzles": PuzzlesPanel;
  "puzzle": ExercisePanel;
  "mistakes": ExercisePanel;
  "progress": ProgressPanel;
  "menu": Reminders;
  "this_game": ThisGame;
  "invite": Invitation;
  "send": Sending;
  "which_game": Array<Action>;
  "games": GameList;
  "import": ImportPanel;
  "share": Sharing;
}

export interface Action {
  label: Text | string;
  event: Record<string, unknown>;
  primary: boolean;
  repeats?: boolean;
}

export interface AnalysisPanel {
  outlook: Array<Text>;
  actions: Array<Action>;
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

export interface ArrowView {
  source: number;
  targets: Array<number>;
  is_capture: boolean;
  spoken: Text | string;
}

export interface Beans {
  pits: Array<number>;
  stores: Record<Side, number>;
}

export interface BoardView {
  pits: Array<number>;
  stores: Record<Side, number>;
  turn: Side;
  last: Record<Side, PlyView | null>;
  over: boolean;
  swept?: Record<Side, number>;
}

export interface Change {
  history: "stay" | "push" | "replace" | "back";
  screen?: ScreenView;
  dialog?: View;
}

export interface ChosenFile {
  name: string;
  content: string;
}

export interface Context {
  settings: Settings;
  game: string;
  today: string;
  data: Record<string, boolean>;
  faults: Record<string, "damaged" | "newer">;
  stand_ins: Record<string, string>;
}

export interface Controls {
  beginners: Record<Side, Text | string>;
  can_undo: boolean;
  can_hint: boolean;
  has_computer: boolean;
  level: number | null;
  is_even: boolean;
  game: string | null;
  ply: number | null;
  analysis: Record<string, unknown>;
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
  settings: Record<string, unknown>;
  steps?: Steps;
  word?: Text;
  spoken?: Array<Text | string>;
  game?: string;
  downloads?: Array<ExportedFile>;
}

export interface Excerpt {
  text: string;
  first_line: number;
  is_whole: boolean;
}

export interface ExercisePanel {
  title: Text;
  facts?: Array<Text>;
  rule?: Array<Text>;
  words: Array<Text>;
  actions: Array<Action>;
  lessons?: Array<Text>;
  lesson?: number;
}

export interface Explanation {
  line: Array<number>;
  better_line: Array<number>;
  words: Array<Text>;
  gist: Array<Text>;
  later: Array<Text>;
  shows_in_line: boolean;
  clue: Array<Text>;
  counts_rows: boolean;
  arrow: ArrowView | null;
  before_arrow: Array<number>;
}

export interface ExportedFile {
  name: string;
  text: string;
}

export interface Finished {
  event: Record<string, unknown>;
  effects: Effects;
}

export interface Forecast {
  value: number;
  proven: boolean;
}

export interface Found {
  values: Array<PitValue>;
  depth: number;
  judged: JudgedMove | null;
}

export interface GameCount {
  games: number;
  helped: number;
}

export interface GameList {
  news: Array<Text>;
  score: Array<ScoreRow>;
  actions: Array<Action>;
  progress: number | null;
  rows: Array<GameRow>;
  more: Array<Action>;
}

export interface GameRow {
  key: string;
  title: Text;
  facts: Array<Text | string>;
  actions: Array<Action>;
  is_deleted: boolean;
}

export interface Graph {
  margins: Array<Forecast>;
  leads: Array<number>;
  errors: Array<number>;
  names: Record<Side, Text | string>;
}

export interface Headline {
  words: Text;
  tone: "won" | "lost" | "drawn";
}

export interface ImportPanel {
  label: Text | string;
  text: string;
  names: Record<Side, string> | null;
  has_files: boolean;
  is_reading: boolean;
  preview: Preview | null;
  actions: Array<Action>;
}

export interface Invitation {
  me: string;
  friend: string;
  beginner: string;
  longest_name: number;
}

export interface JudgedMove {
  judgement: string;
  why: Explanation | null;
}

export interface Leftover {
  pit: number;
  side: Side;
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
  state: "new" | "missed" | "solved";
}

export interface Mark {
  hole: Hole;
  kind: "chosen" | "advice" | "mistake" | "value";
  spoken: Text | string;
  tag?: Text | string;
}

export interface MoveList {
  moves: Array<ListedMove>;
  first: number;
  current: number;
}

export interface MovesPanel {
  list: MoveList;
  comment: string;
}

export interface NameField {
  side: Side;
  label: Text;
  name: string;
}

export interface Needs {
  kind: "storage" | "data" | "time";
  name: string;
}

export interface Overview {
  moments: Array<Action>;
  praise: Array<Action>;
}

export interface PitValue {
  pit: number;
  value: number;
  proven: boolean;
  line: Array<number>;
}

export interface PlyView {
  side: Side;
  from: number;
  held: number;
  won: number;
  sown: Array<number>;
  captures: Array<number>;
}

export interface Preview {
  problem: Text | null;
  faulty_line: number;
  excerpt: Excerpt | null;
  skipped: Array<SkippedSpan>;
  games: Array<PreviewedGame>;
  notes: Array<Text>;
  names: Record<Side, string> | null;
  link: string | null;
  label: Text;
}

export interface PreviewedGame {
  title: Text;
  facts: Array<Text>;
}

export interface Problem {
  code: ErrorCode;
  text: Text;
  message: string;
}

export interface ProgressPanel {
  suggestion: ReportSection;
  level: ReportSection;
  curve: Array<number>;
  topics: Array<ReportSection>;
  score: Array<ScoreRow>;
}

export interface PuzzleGroup {
  id: string;
  label: Text;
  solved: number;
  count: number;
  event: Record<string, unknown>;
  puzzles: Array<ListedPuzzle> | null;
}

export interface PuzzlesPanel {
  title: Text;
  advice: Text | null;
  groups: Array<PuzzleGroup>;
  row: string;
}

export interface Rating {
  level: number;
  due: number | null;
}

export interface Reminders {
  mistakes: number;
  friends: number;
}

export interface ReportSection {
  title: Text;
  figure: Text | null;
  words: Array<Text>;
  actions: Array<Action>;
}

export interface Request {
  id: number;
  op: "open" | "update" | "work";
  arguments: Record<string, unknown>;
  context: Context;
  stored: Record<string, string | null>;
  covers: "game" | "all" | "changes";
}

export interface ReviewPanel {
  summary: Overview | null;
  actions: Array<Action>;
  graph: Graph | null;
  outlook: Array<Text>;
  ply: number;
  list: MoveList | null;
}

export interface Ruling {
  is_right: boolean;
  line: Array<number>;
  words: Array<Text>;
  details: Array<Text>;
  why: Explanation | null;
  arrow: ArrowView | null;
}

export interface Scene {
  board: BoardView;
  names: Record<Side, Text | string>;
  me: Side | null;
  inviting: Array<Hole>;
  marks?: Array<Mark>;
  previews?: Array<PlyView>;
  arrow?: ArrowView | null;
}

export interface ScoreRow {
  power: number | null;
  tallies: Array<GameCount>;
}

export interface ScreenView {
  place: Record<string, unknown>;
  cache: Record<string, unknown>;
  renderer: string;
  panel: unknown;
  job: Record<string, unknown> | null;
  address: string;
  scene: Scene;
  status: Status;
}

export interface Sending {
  link: string | null;
  is_asked_for: boolean;
}

export interface Settings {
  power: number;
  even: boolean;
  beginner: Side;
  autoMove: boolean;
  autoMoveOffered: boolean;
  newcomer: boolean;
}

export interface Sharing {
  link: string;
  only_position: boolean | null;
  actions: Array<Action>;
}

export interface ShownLine {
  label: Text;
  pits: Array<number>;
  played: number | null;
}

export interface SkippedSpan {
  line: number;
  column: number;
  length: number;
}

export interface Status {
  next: Array<Text | string>;
  news?: Array<Text | string>;
  result?: Headline;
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

export interface Text {
  key: string;
  values: Record<string, Text | string | number | Array<Text | string | number>>;
}

export interface ThisGame {
  names: Array<NameField>;
  longest_name: number;
  actions: Array<Action>;
}

export interface Update {
  changes: Array<Change>;
  effects: Effects;
  has_written: boolean;
}

export interface View {
  place: Record<string, unknown>;
  cache: Record<string, unknown>;
  renderer: string;
  panel: unknown;
  job: Record<string, unknown> | null;
}

export interface WhyPanel {
  words: Array<Text>;
  note: Array<Text>;
  lines: Array<ShownLine>;
  pause: number | null;
}
