// Written by `make types` from the server's types. Do not edit, or merge, by hand.

export interface Requests {
  "/api/v1/classes": PublicClassRequest;
  "/api/v1/matches": NewMatch;
  "/page/cards/enter": EnterRequest;
  "/page/check": HandRequest;
  "/page/classes/held": ClassListRequest;
  "/page/classes/new": NewClassRequest;
  "/page/classes/read": RosterRequest;
  "/page/classes/read-file": RosterFileRequest;
  "/page/codes": CodeRequest;
  "/page/course": CourseRequest;
  "/page/course/check": PuzzleRequest;
  "/page/course/unit": UnitRequest;
  "/page/cups/far-apart": FarApartCupRequest;
  "/page/cups/held": DeviceRequest;
  "/page/cups/one-screen": OneScreenCupRequest;
  "/page/cups/plan": CupPlanRequest;
  "/page/cups/won": PlayerRequest;
  "/page/faces": undefined;
  "/page/home": HomeRequest;
  "/page/ideas": undefined;
  "/page/languages": undefined;
  "/page/matches": OpenRequest;
  "/page/network": undefined;
  "/page/network/open": Record<string, never>;
  "/page/options": undefined;
  "/page/players/add": AddRequest;
  "/page/players/adopt": AdoptRequest;
  "/page/players/card": KeyCardRequest;
  "/page/players/change": ChangeRequest;
  "/page/players/delete": PlayerRequest;
  "/page/players/download": PlayerRequest;
  "/page/players/forget": PlayerRequest;
  "/page/players/games": PlayerRequest;
  "/page/players/open-file": OpenFileRequest;
  "/page/practice/daily": DailyRequest;
  "/page/practice/hints": LadderRequest;
  "/page/practice/list": HandListRequest;
  "/page/practice/next": NextDealRequest;
  "/page/practice/sprint": Record<string, never>;
  "/page/practice/step": NextStepRequest;
  "/page/practice/ways": HandRequest;
  "/page/privacy": undefined;
  "/page/privacy/site": undefined;
  "/page/progress/album": DeviceRequest;
  "/page/progress/attempt": AttemptRequest;
  "/page/progress/games": PlayerRequest;
  "/page/progress/hint": HintRequest;
  "/page/progress/profile": ProfileRequest;
  "/page/progress/sprint": SprintRequest;
  "/page/progress/trends": PlayerRequest;
  "/page/progress/unit": FinishRequest;
  "/page/solve": HandRequest;
  "/page/together": TogetherRequest;
  "/page/together/way": CalledOutRequest;
  "/page/work/move": OwnMoveRequest;
  "/page/work/open": OwnWorkRequest;
  "/page/work/waiting": PlayerRequest;
  "/page/worksheet": undefined;
  "/page/worksheet/chosen": undefined;
  [path: `/api/v1/classes/${string}/report.csv`]: undefined;
  [path: `/api/v1/codes/${string}`]: undefined;
  [path: `/api/v1/matches/${string}/seats`]: SeatRequest;
  [path: `/page/classes/${string}/add`]: AddPupilsRequest;
  [path: `/page/classes/${string}/apart`]: ApartRequest;
  [path: `/page/classes/${string}/card`]: TeacherRequest;
  [path: `/page/classes/${string}/change`]: ChangePupilRequest;
  [path: `/page/classes/${string}/cups/download`]: ClassCupRequest;
  [path: `/page/classes/${string}/cups/results`]: ClassCupRequest;
  [path: `/page/classes/${string}/cups`]: TeacherRequest;
  [path: `/page/classes/${string}/delete-pupil`]: PupilRequest;
  [path: `/page/classes/${string}/delete`]: Keyed;
  [path: `/page/classes/${string}/forget`]: DeviceRequest;
  [path: `/page/classes/${string}/growth`]: GrowthRequest;
  [path: `/page/classes/${string}/lesson`]: TeacherRequest;
  [path: `/page/classes/${string}/lessons`]: TeacherRequest;
  [path: `/page/classes/${string}/new-card`]: NewKeyCardRequest;
  [path: `/page/classes/${string}/open`]: TeacherRequest;
  [path: `/page/classes/${string}/pupil-cards`]: TeacherRequest;
  [path: `/page/classes/${string}/record`]: RecordRequest;
  [path: `/page/classes/${string}/rename`]: RenameRequest;
  [path: `/page/classes/${string}/replace-cards`]: ReplaceCardsRequest;
  [path: `/page/classes/${string}/report`]: ReportRequest;
  [path: `/page/classes/${string}/spreadsheet`]: GrowthRequest;
  [path: `/page/classes/${string}/work/date`]: WorkDateRequest;
  [path: `/page/classes/${string}/work/list`]: WorkListRequest;
  [path: `/page/classes/${string}/work/marks`]: WorkRequest;
  [path: `/page/classes/${string}/work/on-paper`]: OnPaperRequest;
  [path: `/page/classes/${string}/work/remove`]: WorkRequest;
  [path: `/page/classes/${string}/work/set`]: SetWorkRequest;
  [path: `/page/classes/${string}/work/sheets`]: WorkRequest;
  [path: `/page/lessons/${string}/cup/add`]: PlayerRequest;
  [path: `/page/lessons/${string}/cup/door`]: CupDoorRequest;
  [path: `/page/lessons/${string}/cup/download`]: Keyed;
  [path: `/page/lessons/${string}/cup/join`]: CupJoinRequest;
  [path: `/page/lessons/${string}/cup/leave`]: Keyed;
  [path: `/page/lessons/${string}/cup/practise`]: PractiseRequest;
  [path: `/page/lessons/${string}/cup/results`]: Keyed;
  [path: `/page/lessons/${string}/farewell`]: Keyed;
  [path: `/page/lessons/${string}/joining`]: Keyed;
  [path: `/page/lessons/${string}/names`]: CodeRequest;
  [path: `/page/lessons/${string}/order`]: OrderRequest;
  [path: `/page/lessons/${string}/own-answer`]: OwnAnswerRequest;
  [path: `/page/lessons/${string}/own-hand`]: Keyed;
  [path: `/page/lessons/${string}/sign-in`]: SignInRequest;
  [path: `/page/lessons/${string}/sign-out`]: Keyed;
  [path: `/page/lessons/${string}/way`]: WayRequest;
  [path: `/page/lessons/${string}/work/move`]: LessonMoveRequest;
  [path: `/page/lessons/${string}/work/open`]: LessonWorkRequest;
  [path: `/page/lessons/${string}/work/waiting`]: Keyed;
  [path: `/page/matches/${string}/ending`]: SeatedRequest;
  [path: `/page/matches/${string}/friend`]: SeatedRequest;
  [path: `/page/matches/${string}/invite.svg`]: undefined;
  [path: `/page/matches/${string}/invite`]: undefined;
  [path: `/page/matches/${string}/join`]: JoinRequest;
  [path: `/page/matches/${string}/remove`]: SeatedRequest;
  [path: `/page/matches/${string}/review`]: ReviewRequest;
  [path: `/page/matches/${string}/seat`]: DeviceRequest;
}

export interface Replies {
  "/api/v1/classes": ClassMade;
  "/api/v1/matches": MatchKeys;
  "/page/cards/enter": Entered;
  "/page/check": CheckReply;
  "/page/classes/held": ClassOnDevice[];
  "/page/classes/new": NewClass;
  "/page/classes/read": Sheets;
  "/page/classes/read-file": Sheets;
  "/page/codes": CodeFound;
  "/page/course": Course;
  "/page/course/check": PuzzleVerdict;
  "/page/course/unit": Unit;
  "/page/cups/far-apart": CupMade;
  "/page/cups/held": ListedCup[];
  "/page/cups/one-screen": CupMade;
  "/page/cups/plan": string[];
  "/page/cups/won": CupWon[];
  "/page/faces": Record<string, string>;
  "/page/home": HomeReply;
  "/page/ideas": IdeaOffer[];
  "/page/languages": LanguagesReply;
  "/page/matches": OpenReply;
  "/page/network": Network;
  "/page/network/open": Network;
  "/page/options": Offer;
  "/page/players/add": PlayerReply;
  "/page/players/adopt": Record<string, never>;
  "/page/players/card": PrintedKeyCard;
  "/page/players/change": PlayerReply;
  "/page/players/delete": Record<string, never>;
  "/page/players/download": Blob;
  "/page/players/forget": Record<string, never>;
  "/page/players/games": ListedGame[];
  "/page/players/open-file": PlayerReply;
  "/page/practice/daily": Deal[];
  "/page/practice/hints": Ladder | null;
  "/page/practice/list": HandListReply;
  "/page/practice/next": Deal;
  "/page/practice/sprint": Deal[];
  "/page/practice/step": NextStepReply;
  "/page/practice/ways": Way[];
  "/page/privacy": Privacy;
  "/page/privacy/site": Privacy;
  "/page/progress/album": AlbumPage[];
  "/page/progress/attempt": PlayerReply;
  "/page/progress/games": GamesReply;
  "/page/progress/hint": PlayerReply;
  "/page/progress/profile": Profile;
  "/page/progress/sprint": PlayerReply;
  "/page/progress/trends": Trend[];
  "/page/progress/unit": PlayerReply;
  "/page/solve": Explanation;
  "/page/together": Together;
  "/page/together/way": CalledOutReply;
  "/page/work/move": MoveReply;
  "/page/work/open": OpenWork;
  "/page/work/waiting": WaitingWork[];
  "/page/worksheet": Worksheet;
  "/page/worksheet/chosen": Worksheet;
  [path: `/api/v1/classes/${string}/report.csv`]: Blob;
  [path: `/api/v1/codes/${string}`]: CodeReply;
  [path: `/api/v1/matches/${string}/seats`]: SeatReply;
  [path: `/page/classes/${string}/add`]: SchoolClass;
  [path: `/page/classes/${string}/apart`]: SchoolClass;
  [path: `/page/classes/${string}/card`]: PrintedKeyCard;
  [path: `/page/classes/${string}/change`]: SchoolClass;
  [path: `/page/classes/${string}/cups/download`]: Blob;
  [path: `/page/classes/${string}/cups/results`]: DivisionView[];
  [path: `/page/classes/${string}/cups`]: ClassCup[];
  [path: `/page/classes/${string}/delete-pupil`]: SchoolClass;
  [path: `/page/classes/${string}/delete`]: Record<string, never>;
  [path: `/page/classes/${string}/forget`]: Record<string, never>;
  [path: `/page/classes/${string}/growth`]: Growth;
  [path: `/page/classes/${string}/lesson`]: LessonKeys;
  [path: `/page/classes/${string}/lessons`]: ReportedLesson[];
  [path: `/page/classes/${string}/new-card`]: PrintedKeyCard;
  [path: `/page/classes/${string}/open`]: SchoolClass;
  [path: `/page/classes/${string}/pupil-cards`]: PupilCard[];
  [path: `/page/classes/${string}/record`]: PupilRecord;
  [path: `/page/classes/${string}/rename`]: SchoolClass;
  [path: `/page/classes/${string}/replace-cards`]: Record<string, never>;
  [path: `/page/classes/${string}/report`]: ClassReport;
  [path: `/page/classes/${string}/spreadsheet`]: Blob;
  [path: `/page/classes/${string}/work/date`]: WorkMarks;
  [path: `/page/classes/${string}/work/list`]: WorkList;
  [path: `/page/classes/${string}/work/marks`]: WorkMarks;
  [path: `/page/classes/${string}/work/on-paper`]: WorkMarks;
  [path: `/page/classes/${string}/work/remove`]: Record<string, never>;
  [path: `/page/classes/${string}/work/set`]: WorkHeading;
  [path: `/page/classes/${string}/work/sheets`]: WorkSheets;
  [path: `/page/lessons/${string}/cup/add`]: Record<string, never>;
  [path: `/page/lessons/${string}/cup/door`]: CupDoor;
  [path: `/page/lessons/${string}/cup/download`]: Blob;
  [path: `/page/lessons/${string}/cup/join`]: CupDoor;
  [path: `/page/lessons/${string}/cup/leave`]: Record<string, never>;
  [path: `/page/lessons/${string}/cup/practise`]: Record<string, never>;
  [path: `/page/lessons/${string}/cup/results`]: CupResults;
  [path: `/page/lessons/${string}/farewell`]: LastWord;
  [path: `/page/lessons/${string}/joining`]: Joining;
  [path: `/page/lessons/${string}/names`]: NameList;
  [path: `/page/lessons/${string}/order`]: Record<string, never>;
  [path: `/page/lessons/${string}/own-answer`]: Record<string, never>;
  [path: `/page/lessons/${string}/own-hand`]: OwnHand;
  [path: `/page/lessons/${string}/sign-in`]: Record<string, never>;
  [path: `/page/lessons/${string}/sign-out`]: Record<string, never>;
  [path: `/page/lessons/${string}/way`]: WayReply;
  [path: `/page/lessons/${string}/work/move`]: MoveReply;
  [path: `/page/lessons/${string}/work/open`]: OpenWork;
  [path: `/page/lessons/${string}/work/waiting`]: WaitingWork[];
  [path: `/page/matches/${string}/ending`]: EndingReply;
  [path: `/page/matches/${string}/friend`]: FriendReply;
  [path: `/page/matches/${string}/invite.svg`]: Blob;
  [path: `/page/matches/${string}/invite`]: InviteReply;
  [path: `/page/matches/${string}/join`]: JoinReply;
  [path: `/page/matches/${string}/remove`]: Record<string, never>;
  [path: `/page/matches/${string}/review`]: ReviewReply;
  [path: `/page/matches/${string}/seat`]: OwnSeatReply;
}

export type FromServer = View | Pong | Refused;

export type ToServer = Hello | Ping | Away | Ready | Slap | Working | Answer | GiveUp | Stuck | Hint | Pause | Resign | Rematch;

export type LessonScreen = PupilScreen | ProjectorScreen | DeskScreen | TopTable;

export type Order = StartGames | PauseAll | SetDoor | ShowNames | FreeName | RemovePupil | AnswerKnock | BeginTogether | TurnOver | CallOut | EndTogether | ShowWorked | EndWorked | BeginWork | EndWork | BeginCup | GoOnWithCup | FinishCup | EndCup | EndLesson;

export interface Accuracy {
  right: number;
  answers: number;
  thin: boolean;
}

export interface AddPupilsRequest {
  token: string;
  once: string;
  names: string[];
  draft?: number;
}

export interface AddRequest {
  name: string;
  face?: string | null;
  once?: string | null;
  token: string;
  player?: number | null;
}

export interface AdoptRequest {
  games: SavedSeat[];
  token: string;
  player?: number | null;
}

export interface AlbumPage {
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two";
  name: string;
  hands: number[][];
  solved: number[];
}

export interface Answer {
  type: "answer";
  deal: number;
  text: string;
  seat?: number | null;
}

export interface AnswerKnock {
  type: "knock";
  knock: string;
  accept: boolean;
}

export interface ApartRequest {
  token: string;
  pupils: number[];
  apart?: boolean;
}

export interface Attempt {
  cards: [number, number, number, number];
  mode: "adaptive" | "again" | "chosen" | "course" | "daily" | "sprint";
  outcome: "hinted" | "missed" | "solved";
  ms: number;
  idea?: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two";
}

export interface AttemptRequest {
  key: string;
  day: string;
  attempt: (Partial<Attempt> & Pick<Attempt, "cards" | "mode" | "outcome" | "ms">);
  token: string;
  player?: number | null;
  newcomer?: boolean;
}

export interface Away {
  type: "away";
  away: boolean;
}

export interface BeginCup {
  type: "cup";
  rules: CupRules;
}

export interface BeginTogether {
  type: "together";
  number: number;
  cards?: string;
  hardest?: "easy" | "expert" | "hard" | "medium" | "sums" | "tricky" | null;
}

export interface BeginWork {
  type: "work";
  only?: string | null;
}

export interface BestMoment {
  who: Sitter;
  moment: string;
}

export interface CallOut {
  type: "call_out";
  number: number;
  text: string;
}

export interface CalledOutReply {
  way: number;
}

export interface CalledOutRequest {
  cards: string;
  text: string;
}

export interface ChangePupilRequest {
  token: string;
  pupil: number;
  name?: string;
  deals?: "easy" | "expert" | "hard" | "medium" | "sums" | "tricky" | null;
  pace?: "none" | "quick" | "relaxed" | "standard" | "own" | null;
}

export interface ChangeRequest {
  name?: string | null;
  face?: string | null;
  token: string;
  player: number;
}

export interface CheckReply {
  outcome: "correct" | "unreadable" | "wrong";
  message: string;
  steps: string[];
  unfinished: boolean;
  text: string;
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two" | null;
}

export interface CheckScore {
  solved: number;
  seconds: number;
}

export interface CheckSet {
  id: string;
  due: string;
  pupils: number;
  done: number;
}

export interface ClassCup {
  lesson: string;
  at: number;
}

export interface ClassCupRequest {
  token: string;
  at: number;
}

export interface ClassListRequest {
  kept?: KeptKey[];
  token: string;
  player?: number | null;
}

export interface ClassMade {
  id: string;
  token: string;
  pupils: PupilNamed[];
}

export interface ClassOnDevice {
  id: string;
  name: string;
  key: string | null;
}

export interface ClassReport {
  pupils: PupilReport[];
  common_slips: CommonSlip[];
  missed_hands: number[][];
  to_teach: IdeaToTeach | null;
}

export interface Clocks {
  countdown?: TimeLeft;
  head_start?: TimeLeft;
  swap?: TimeLeft;
  answer?: TimeLeft;
  idle?: TimeLeft;
  game?: TimeLeft;
}

export interface Clue {
  heading: string;
  advice: string;
}

export interface CodeFound {
  kind: "cup" | "game" | "lesson";
  id: string;
}

export interface CodeReply {
  id: string;
}

export interface CodeRequest {
  code: string;
}

export interface CommonSlip {
  what: string;
  pupils: number;
}

export interface Compared {
  before: CheckScore | null;
  after: CheckScore | null;
  change: "better" | "too_small" | "worse" | null;
  says: string | null;
}

export interface Course {
  units: ListedUnit[];
  next: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two" | null;
}

export interface CourseRequest {
  token: string;
  player?: number | null;
  day: string;
}

export interface CupDoor {
  name: string;
  token: string | null;
  organises: boolean;
  code: string;
  closed: string;
}

export interface CupDoorRequest {
  code?: string;
  token: string;
  player?: number | null;
}

export interface CupJoinRequest {
  code?: string;
  name?: string;
  token: string;
  player?: number | null;
}

export interface CupMade {
  id: string;
}

export interface CupMember {
  id: number;
  name: string;
  face: string;
  removed: boolean;
}

export interface CupPlanRequest {
  rules: CupRules;
  people: number;
  animals?: number | null;
}

export interface CupResults {
  divisions: DivisionView[];
  players: CupMember[];
  door_open: boolean;
}

export interface CupRules {
  minutes?: number;
  rounds?: number | null;
  final?: boolean;
  even?: boolean;
  by_itself?: boolean;
  divisions?: number;
  leaders_only?: boolean;
  hardest?: "easy" | "expert" | "hard" | "medium" | "sums" | "tricky" | null;
  pace?: "quick" | "relaxed" | "standard";
}

export interface CupView {
  venue: "far_apart" | "lesson" | "one_screen";
  stage: "break" | "gathering" | "over" | "round";
  step: number;
  title: string;
  is_timed: boolean;
  plan: string[];
  waiting: Sitter[];
  divisions: DivisionView[];
  leaders_only: boolean;
  top: string | null;
  up_next: Sitter[];
  news: string[];
  moments: BestMoment[];
  you: OwnPlace | null;
  is_practising: boolean;
}

export interface CupWon {
  at: number;
  among: number;
}

export interface DailyHint {
  tier: "easy" | "expert" | "hard" | "medium" | "tricky";
  rung: number;
}

export interface DailyRequest {
  day: string;
}

export interface Deal {
  cards: number[];
  tier: "easy" | "expert" | "hard" | "medium" | "tricky";
  mode: "adaptive" | "again" | "chosen" | "course" | "daily" | "sprint";
}

export interface Demeanour {
  level: "beginner" | "champion" | "learner" | "regular" | "sharp";
  face: string;
  mood: "calm" | "pleased" | "slapping" | "sorry" | "thinking";
  remark: string;
}

export interface DeskScreen {
  type: "desk";
  class_name: string;
  phase: "ended" | "gathering" | "paused" | "playing" | "set_work" | "time_up" | "together" | "worked";
  seconds_left: number;
  minutes: number;
  together: TogetherView | null;
  work_time: WorkTime | null;
  cup: CupView | null;
  code: string | null;
  door_open: boolean;
  names_shown: boolean;
  hardest: "easy" | "expert" | "hard" | "medium" | "sums" | "tricky" | null;
  goal: Goal;
  pupils: PupilNow[];
  knocks: Knock[];
  to_teach: IdeaToTeach | null;
  ideas: Record<string, string>;
  worked: WorkedView | null;
  hands_together: number;
  hidden_ways: WayFound[];
}

export interface DeviceRequest {
  token: string;
  player?: number | null;
}

export interface DivisionView {
  name: string;
  rows: Placed[];
}

export interface EndCup {
  type: "end_cup";
}

export interface EndLesson {
  type: "end";
}

export interface EndTogether {
  type: "end_together";
}

export interface EndWork {
  type: "end_work";
}

export interface EndWorked {
  type: "end_worked";
}

export interface EndingReply {
  player: number | null;
  stars: Record<"beginner" | "champion" | "learner" | "regular" | "sharp", number>;
  new_star: boolean;
  suggested: "beginner" | "champion" | "learner" | "regular" | "sharp";
  sums: boolean;
}

export interface EnterRequest {
  key: string;
  link?: string | null;
  token: string;
  player?: number | null;
}

export interface Entered {
  player?: number;
  class_id?: string;
}

export interface Example {
  cards: number[];
  answer: string;
  steps: string[];
}

export interface Explanation {
  tier: "easy" | "expert" | "hard" | "medium" | "tricky" | null;
  ways: Way[];
}

export interface FaceUp {
  value: number;
  suit: "clubs" | "diamonds" | "hearts" | "spades";
  seat: number;
}

export interface FarApartCupRequest {
  token: string;
  player?: number | null;
  key: string;
  rules: CupRules;
  title?: string;
  name?: string;
  plays?: boolean;
}

export interface Farewell {
  well: string[];
  idea_name: string;
  thought: string;
  example: string;
}

export interface Find {
  reaction_ms: number;
  hand: number[];
}

export interface FinishCup {
  type: "finish_cup";
}

export interface FinishRequest {
  day: string;
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two";
  form: "again" | "quick" | "whole";
  answers: HandAnswer[];
  token: string;
  player?: number | null;
  newcomer?: boolean;
}

export interface FirstSlap {
  seat: number;
  reaction_ms: number;
  margin_ms: number | null;
}

export interface FreeName {
  type: "free";
  pupil: number;
  knock?: string | null;
}

export interface FriendReply {
  deleted: boolean;
  wants_rematch: boolean;
}

export interface GamesReply {
  records: HeadToHead[];
  speeds: SpeedSpell[];
  ideas: IdeaScore[];
  next_idea: NextIdea | null;
}

export interface GentleOffer {
  value: "easy" | "expert" | "hard" | "medium" | "sums" | "tricky" | null;
  label: string;
}

export interface GiveUp {
  type: "give_up";
  deal: number;
  seat?: number | null;
}

export interface GoOnWithCup {
  type: "cup_next";
  step: number;
}

export interface Goal {
  made: number;
  target: number;
}

export interface GroupAccuracy {
  group: string;
  name: string;
  accuracy: Accuracy;
}

export interface Growth {
  checks: CheckSet[];
  before: CheckSet | null;
  after: CheckSet | null;
  pupils: PupilGrowth[];
  whole_class: Compared;
  counted: number;
}

export interface GrowthRequest {
  token: string;
  checks?: string[];
}

export interface HandAnswer {
  cards: number[];
  text: string;
  helped: boolean;
}

export interface HandListReply {
  deals: Deal[];
  impossible: number[][];
}

export interface HandListRequest {
  hands: string;
}

export interface HandRequest {
  cards: number[];
  text?: string;
}

export interface HeadToHead {
  level: "beginner" | "champion" | "learner" | "regular" | "sharp" | null;
  name: string;
  face: string;
  won: number;
  lost: number;
  stars: number;
}

export interface Hello {
  type: "hello";
  token: string;
  language?: string | null;
  reads_late?: boolean;
}

export interface Hint {
  type: "hint";
  deal: number;
  known?: ("fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two")[];
  seat?: number | null;
}

export interface HintRequest {
  day: string;
  cards: number[];
  rung: number;
  token: string;
  player?: number | null;
  newcomer?: boolean;
}

export interface HomeReply {
  players: Player[];
  player: number | null;
  games: ListedGame[];
  moving: MovingGame[];
  cups: ListedCup[];
  stars: Record<"beginner" | "champion" | "learner" | "regular" | "sharp", number>;
  suggested: "beginner" | "champion" | "learner" | "regular" | "sharp";
  sums: boolean;
  played: boolean;
  streak: number;
  site: string;
}

export interface HomeRequest {
  day?: string | null;
  token: string;
  player?: number | null;
}

export interface HomeworkTotals {
  given: number;
  done: number;
  late: number;
  alone: number;
  helped: number;
  slips: number;
}

export interface IdeaOffer {
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two";
  name: string;
  thought: string;
  example: Question;
}

export interface IdeaScore {
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two";
  name: string;
  solved: number;
  hinted: number;
  missed: number;
  unfinished: number;
  thin: boolean;
}

export interface IdeaToTeach {
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two";
  name: string;
  pupils: number;
  missed: number;
  tried: number;
}

export interface InviteReply {
  name: string;
  cards_each: number;
  code: string;
  link: string;
  reachable: boolean;
  terms: string[];
}

export interface JoinReply {
  token: string;
  player: number;
}

export interface JoinRequest {
  name?: string;
  token: string;
  player?: number | null;
}

export interface Joining {
  code: string;
  address: string;
  link: string;
  qr: string[];
  reachable: boolean;
}

export interface KeptKey {
  key?: string;
  replacing?: string | null;
}

export interface KeyCardRequest {
  once: string;
  token: string;
  player: number;
}

export interface Keyed {
  token: string;
}

export interface Knock {
  id: string;
  name: string;
}

export interface Ladder {
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two";
  hints: [Clue, Clue, Clue];
  answer: string;
  steps: string[];
}

export interface LadderRequest {
  cards: number[];
  prefer?: ("fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two")[];
}

export interface LanguagesReply {
  languages: Record<string, string>;
}

export interface LastStep {
  first: Slot;
  sign: "+" | "×" | "÷" | "−";
  second: Slot;
}

export interface LastWord {
  farewell: Farewell | null;
}

export interface LengthOffer {
  value: number | null;
  label: string;
  about: string;
}

export interface LessonKeys {
  id: string;
  projector_key: string;
}

export interface LessonMoveRequest {
  token: string;
  work: string;
  move: WorkMove;
  day: string;
}

export interface LessonRow {
  lesson: ReportedLesson;
  report: PupilReport;
}

export interface LessonWorkRequest {
  token: string;
  work: string;
}

export interface LevelOffer {
  value: "beginner" | "champion" | "learner" | "regular" | "sharp";
  label: string;
  name: string;
  face: string;
  about: string;
  game: Options;
}

export interface ListedCup {
  id: string;
  name: string;
  title: string;
  is_over: boolean;
}

export interface ListedGame {
  id: string;
  token: string;
  at: number;
  occupants: ["here" | "remote" | "beginner" | "champion" | "learner" | "regular" | "sharp", "here" | "remote" | "beginner" | "champion" | "learner" | "regular" | "sharp"];
  seat: number;
  players: [string | null, string | null];
  faces: [string, string];
  called: [string, string];
  cards: [number, number];
  round: number;
  game: number;
  over: boolean;
  won: boolean;
}

export interface ListedName {
  id: number;
  name: string;
  face: string;
  taken: boolean;
}

export interface ListedUnit {
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two";
  name: string;
  example: string;
  animal: string;
  state: "due" | "finished" | "new";
}

export interface ListedWork {
  work: WorkHeading;
  pupils: number;
  done: number;
}

export interface MatchKeys {
  id: string;
  token: string;
  code: string | null;
}

export interface MoveReply {
  verdict: PuzzleVerdict | null;
  place: WorkPlace;
}

export interface MovingGame {
  id: string;
  answering: boolean;
}

export interface NameList {
  class_name: string;
  names: ListedName[];
  watch: string | null;
}

export interface Network {
  address: string;
  offline: boolean;
}

export interface NewClass {
  id: string;
  key: string;
}

export interface NewClassRequest {
  token: string;
  player?: number | null;
  once: string;
  draft?: number;
  name: string;
  names?: string[];
  staff_key?: string;
}

export interface NewKeyCardRequest {
  token: string;
  once: string;
}

export interface NewMatch {
  opponent: "computer" | "friend" | "same-screen";
  level?: "beginner" | "champion" | "learner" | "regular" | "sharp";
  name?: string;
  other_name?: string;
  pace?: "none" | "quick" | "relaxed" | "standard" | ["none" | "quick" | "relaxed" | "standard", "none" | "quick" | "relaxed" | "standard"];
  head_start?: number[];
  cards_each?: number | null;
  face_cards?: boolean;
  gentle?: "easy" | "expert" | "hard" | "medium" | "sums" | "tricky" | null;
  keep_close?: boolean;
  minutes?: number | null;
}

export interface NextDealRequest {
  history?: ((Partial<Attempt> & Pick<Attempt, "cards" | "mode" | "outcome" | "ms">))[];
  tier?: "easy" | "expert" | "hard" | "medium" | "tricky" | null;
  idea?: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two" | null;
}

export interface NextIdea {
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two";
  name: string;
  thought: string;
  unsolved: number;
  tried: number;
}

export interface NextStepReply {
  step: string | null;
}

export interface NextStepRequest {
  cards: number[];
  prefer?: ("fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two")[];
  values: number[][];
}

export interface Offer {
  classic: Options;
  only_sums: Options;
  child_and_grown_up: [Options, Options];
  fewest_cards_each: number;
  most_cards_each: number;
  most_cards_each_with_face_cards: number;
  longest_head_start: number;
  most_minutes: number;
  head_starts: number[];
  time_limits: TimeOffer[];
  lengths: LengthOffer[];
  card_counts: LengthOffer[];
  levels: LevelOffer[];
  paces: PaceOffer[];
  gentle: GentleOffer[];
  star_rules: string[];
  colours: [string, string];
}

export interface OnPaperRequest {
  token: string;
  work: string;
  pupil: number;
  done: boolean;
}

export interface OneScreenCupRequest {
  token: string;
  player?: number | null;
  key: string;
  rules: CupRules;
  title?: string;
  players: number[];
  animals?: ("beginner" | "champion" | "learner" | "regular" | "sharp")[];
}

export interface OpenFileRequest {
  token: string;
  player?: number | null;
  text: string;
}

export interface OpenReply {
  id: string;
  token: string;
  code: string | null;
  player: number;
}

export interface OpenRequest {
  name?: string;
  token: string;
  player?: number | null;
  key: string;
  options?: (Partial<Options> & Pick<Options, "occupants">) | null;
  other_player?: number | null;
  other_name?: string;
}

export interface OpenWork {
  work: WorkHeading;
  animal: string;
  thought: string | null;
  steps: (Quiz | Puzzle)[];
  place: WorkPlace;
}

export interface Options {
  occupants: ["here" | "remote" | "beginner" | "champion" | "learner" | "regular" | "sharp", "here" | "remote" | "beginner" | "champion" | "learner" | "regular" | "sharp"];
  cards_each: number;
  face_cards: boolean;
  gentle: "easy" | "expert" | "hard" | "medium" | "sums" | "tricky" | null;
  keep_close: boolean;
  minutes: number | null;
  pace: ["none" | "quick" | "relaxed" | "standard", "none" | "quick" | "relaxed" | "standard"];
  head_start: [number, number];
  pace_by_speed: [boolean, boolean];
  child: number | null;
  hints: boolean;
  even: boolean;
}

export interface OrderRequest {
  token: string;
  order: StartGames | PauseAll | SetDoor | ShowNames | FreeName | RemovePupil | AnswerKnock | BeginTogether | TurnOver | CallOut | EndTogether | ShowWorked | EndWorked | BeginWork | EndWork | BeginCup | GoOnWithCup | FinishCup | EndCup | EndLesson;
}

export interface OwnAnswerRequest {
  token: string;
  number: number;
  help?: 0 | 1 | 2 | 3;
  text?: string;
}

export interface OwnHand {
  number: number;
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two";
  puzzle: Puzzle;
}

export interface OwnMoveRequest {
  token: string;
  player: number;
  work: string;
  move: WorkMove;
  day: string;
}

export interface OwnPlace {
  division: string;
  row: Placed;
  why: string[];
  news: string;
}

export interface OwnSeatReply {
  token: string | null;
}

export interface OwnWorkRequest {
  token: string;
  player: number;
  work: string;
}

export interface PaceOffer {
  value: "none" | "quick" | "relaxed" | "standard";
  label: string;
  seconds: number | null;
}

export interface Pause {
  type: "pause";
  seat?: number | null;
}

export interface PauseAll {
  type: "pause";
  paused: boolean;
}

export interface Pausing {
  seat: number;
  away: boolean;
}

export interface Ping {
  type: "ping";
}

export interface Placed {
  place: number;
  who: Sitter;
  wins: number;
  opponents: number;
  lead: number;
  moment: string;
}

export interface Player {
  number: number;
  name: string;
  label: string;
  face: string;
  best_sprint: number;
  has_card: boolean;
  class_name?: string;
}

export interface PlayerReply {
  player: number;
}

export interface PlayerRequest {
  token: string;
  player: number;
}

export interface Pong {
  type: "pong";
}

export interface PractiseRequest {
  token: string;
  wanted: boolean;
}

export interface PrintedKeyCard {
  key: string;
  link: string;
  qr: string[];
  reachable: boolean;
}

export interface Privacy {
  summary: string;
  sections: PrivacySection[];
}

export interface PrivacySection {
  title: string;
  points: string[];
}

export interface Profile {
  players: Player[];
  player: number | null;
  history: Attempt[];
  daily: Attempt[];
  streak: Streak;
  unfinished_daily: string | null;
  gone: boolean;
  daily_hints: DailyHint[];
  known_ideas: ("fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two")[];
}

export interface ProfileRequest {
  day: string;
  token: string;
  player?: number | null;
  newcomer?: boolean;
}

export interface ProjectorScreen {
  type: "projector";
  class_name: string;
  phase: "ended" | "gathering" | "paused" | "playing" | "set_work" | "time_up" | "together" | "worked";
  seconds_left: number;
  minutes: number;
  together: TogetherView | null;
  work_time: WorkTime | null;
  cup: CupView | null;
  code: string | null;
  names_shown: boolean;
  goal: Goal;
  tables: TableGlance[];
  everyone: Sitter[];
  worked: WorkedView | null;
}

export interface PublicClassRequest {
  name: string;
  roster?: string;
  staff_key?: string;
}

export interface Pupil {
  id: number;
  name: string;
  short_name: string;
  face: string;
  deals: "easy" | "expert" | "hard" | "medium" | "sums" | "tricky" | null;
  pace: "none" | "quick" | "relaxed" | "standard" | "own" | null;
}

export interface PupilCard {
  pupil: Pupil;
  card: PrintedKeyCard | null;
}

export interface PupilGrowth {
  id: number;
  name: string;
  face: string;
  compared: Compared;
}

export interface PupilMarks {
  id: number;
  name: string;
  face: string;
  state: "begun" | "done" | "on_paper" | "waiting";
  late: boolean;
  done_at: number | null;
  step: number;
  steps: number;
  alone: number;
  helped: number[][];
  slips: SlipMade[];
}

export interface PupilNamed {
  id: number;
  name: string;
}

export interface PupilNow {
  id: number;
  name: string;
  face: string;
  status: "absent" | "at_work" | "away" | "own_pace" | "playing" | "removed" | "waiting";
  signed_in: boolean;
  now: string;
  needs_you: boolean;
  right: number;
}

export interface PupilRecord {
  total: PupilReport;
  lessons: LessonRow[];
  homework: HomeworkTotals;
}

export interface PupilReport {
  id: number;
  name: string;
  face: string;
  need: string | null;
  lessons: number;
  rounds: number;
  won: number;
  beaten: number;
  timed_out: number;
  gave_up: number;
  accuracy: Accuracy;
  usual_seconds: number | null;
  ideas: GroupAccuracy[];
  to_work_on: GroupAccuracy | null;
  slips: SlipMade[];
  homework: HomeworkTotals | null;
}

export interface PupilRequest {
  token: string;
  pupil: number;
}

export interface PupilScreen {
  type: "pupil";
  class_name: string;
  phase: "ended" | "gathering" | "paused" | "playing" | "set_work" | "time_up" | "together" | "worked";
  seconds_left: number;
  minutes: number;
  together: TogetherView | null;
  work_time: WorkTime | null;
  cup: CupView | null;
  you: Sitter;
  status: "knocking" | "own_pace" | "playing" | "removed" | "waiting";
  table: string | null;
  sitters: Sitter[];
  goal: Goal | null;
  rounds: number | null;
  won: number | null;
  your_ways: string[];
  farewell: Farewell | null;
}

export interface PupilSheet {
  pupil: number;
  name: string;
  questions: Question[];
}

export interface Puzzle {
  type: "puzzle";
  cards: number[];
  goal: string;
  says: [string, string, string, string];
  help: 0 | 1 | 2 | 3;
  moves: string[];
  last_step: LastStep | null;
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two" | null;
  opener: Quiz | null;
}

export interface PuzzleRequest {
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two";
  cards: number[];
  goal: string;
  text: string;
}

export interface PuzzleVerdict {
  right: boolean;
  unfinished: boolean;
  says: string;
  steps: string[];
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two" | null;
  way: string;
}

export interface Question {
  cards: number[];
  tier: "easy" | "expert" | "hard" | "medium" | "tricky";
  answer: Way;
}

export interface Quiz {
  type: "quiz";
  says: string;
  asks: string;
  picks: QuizAnswer[];
  cakes: [number, number] | null;
}

export interface QuizAnswer {
  label: string;
  right: boolean;
  reply: string;
}

export interface Ready {
  type: "ready";
  seat?: number | null;
}

export interface RecordRequest {
  token: string;
  pupil: number;
  every_lesson?: boolean;
}

export interface Refused {
  type: "refused";
  code: string;
  message: string;
}

export interface Rematch {
  type: "rematch";
  seat?: number | null;
}

export interface RemovePupil {
  type: "remove";
  pupil: number;
  removed?: boolean;
}

export interface RenameRequest {
  token: string;
  name: string;
}

export interface ReplaceCardsRequest {
  token: string;
  once: string;
  pupils: number[];
}

export interface ReportRequest {
  token: string;
  lesson?: string | null;
}

export interface ReportedLesson {
  id: string;
  opened_at: number;
  is_open: boolean;
}

export interface Resign {
  type: "resign";
  seat?: number | null;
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

export interface Review {
  occupants: ["here" | "remote" | "beginner" | "champion" | "learner" | "regular" | "sharp", "here" | "remote" | "beginner" | "champion" | "learner" | "regular" | "sharp"];
  names: [string | null, string | null];
  cards_each: number;
  winners: (number | null)[];
  game: number;
  resigned: boolean;
  on_time: boolean;
  rounds: Round[];
  takeaways: [Takeaway | null, Takeaway | null];
}

export interface ReviewReply {
  seats: number[];
  players: (number | null)[];
  called: [string, string];
  review: Review;
}

export interface ReviewRequest {
  token: string;
  game?: number | null;
}

export interface ReviewedAnswer {
  outcome: "correct" | "gave_up" | "out_of_time" | "stopped_writing" | "wrong";
  winner: number;
  text: string;
  message: string;
}

export interface ReviewedHand {
  cards: FaceUp[];
  easiest: Way | null;
  tier: "easy" | "expert" | "hard" | "medium" | "tricky" | null;
  in_play: boolean;
}

export interface Roster {
  headings: string[];
  rows: RosterRow[];
  columns: number[];
  doubt: string | null;
}

export interface RosterFileRequest {
  name: string;
  data: string;
}

export interface RosterRequest {
  roster: string;
}

export interface RosterRow {
  cells: string[];
  parts: string[];
  kind: "again" | "left" | "pupil" | "staff" | "title" | "unsure";
}

export interface Round {
  number: number;
  swapped: ReviewedHand[];
  hand: ReviewedHand | null;
  slap: FirstSlap | null;
  answer: ReviewedAnswer | null;
  held: [number, number];
  hinted: boolean;
  cut_off: number | null;
}

export interface SavedSeat {
  id: string;
  token: string;
  at?: number;
}

export interface SchoolClass {
  id: string;
  name: string;
  pupils: Pupil[];
  apart: [number, number][];
  lesson: string | null;
}

export interface Score {
  start: string;
  played: number;
  solved: number;
  average_ms: number | null;
  hinted: number;
}

export interface SeatReply {
  token: string;
}

export interface SeatRequest {
  name?: string;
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

export interface SeatedRequest {
  seat: string;
}

export interface SetDoor {
  type: "door";
  open: boolean;
}

export interface SetWorkRequest {
  token: string;
  once: string;
  kind: "check" | "hands" | "missed" | "unit";
  due: string;
  due_at: number;
  idea?: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two" | null;
  hands?: number;
  pupils?: number[] | null;
}

export interface Sheets {
  names: string[];
  rosters: Roster[];
  likeliest: number;
}

export interface ShowNames {
  type: "names";
  shown: boolean;
}

export interface ShowWorked {
  type: "worked";
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two";
  step?: number;
}

export interface ShownOptions {
  occupants: ["here" | "remote" | "beginner" | "champion" | "learner" | "regular" | "sharp", "here" | "remote" | "beginner" | "champion" | "learner" | "regular" | "sharp"];
  cards_each: number;
  face_cards: boolean;
  gentle: "easy" | "expert" | "hard" | "medium" | "sums" | "tricky" | null;
  keep_close: boolean;
  minutes: number | null;
  pace: ["none" | "quick" | "relaxed" | "standard", "none" | "quick" | "relaxed" | "standard"];
  head_start: [number, number];
  pace_by_speed: [boolean, boolean];
  child: number | null;
  hints: boolean;
  even: boolean;
  opponent: "computer" | "friend" | "same-screen";
  level: "beginner" | "champion" | "learner" | "regular" | "sharp";
}

export interface SideWords {
  here: boolean;
  name: string;
  standing: string[];
  notes: string[];
  prompt: string;
  good_moment: string;
}

export interface SignInRequest {
  code: string;
  token: string;
  pupil?: number | null;
  name?: string;
}

export interface Sitter {
  face: string;
  name: string;
}

export interface Slap {
  type: "slap";
  deal: number;
  reaction_ms: number;
  seat?: number | null;
}

export interface SlipMade {
  cards: number[];
  text: string;
  why: string;
}

export interface Slot {
  value: string;
  cards: number[];
}

export interface SpeedSpell {
  at: number;
  ms: number;
  rounds: number;
}

export interface SprintRequest {
  score: number;
  token: string;
  player?: number | null;
  newcomer?: boolean;
}

export interface StartGames {
  type: "start";
  minutes?: number;
  hardest?: "easy" | "expert" | "hard" | "medium" | "sums" | "tricky" | null;
}

export interface Streak {
  days: number;
  best: number;
}

export interface Stuck {
  type: "stuck";
  deal: number;
  card: number;
  seat?: number | null;
}

export interface TableGlance {
  number: number;
  sitters: Sitter[];
  phase: "answering" | "over" | "paused" | "result" | "thinking" | "waiting";
  cards: number[];
  held: number[];
  made: boolean;
}

export interface TableWords {
  sides: [SideWords, SideWords];
  spoken: string[];
  news: string[];
  head_start: string;
  slapped: string;
  verdict: string[][];
  last_verdict: string[][];
  character: Demeanour | null;
  game_clock_runs: boolean;
  pick_a_card: string;
  keep_writing: string;
  answer_warning_ms: number;
  idle_warning_ms: number;
}

export interface Takeaway {
  heading: string;
  sentences: string[];
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two" | null;
  round: number;
  cards: FaceUp[];
  steps: string[];
  text: string;
}

export interface Tally {
  behind: number;
  furthest_behind: number;
  run: number;
  longest_run: number;
  quickest: Find | null;
  helped: boolean;
}

export interface TeacherRequest {
  token: string;
}

export interface TimeLeft {
  remaining_ms: number;
  total_ms: number;
}

export interface TimeOffer {
  value: number | null;
  label: string;
}

export interface Together {
  cards: number[];
  ways: string[];
  found: Record<number, number[]>;
  turned_over: number[];
}

export interface TogetherRequest {
  cards?: string;
  hardest?: "easy" | "expert" | "hard" | "medium" | "sums" | "tricky" | null;
}

export interface TogetherView {
  number: number;
  cards: number[];
  ways: WayFound[];
  hidden: number;
  hidden_found: number;
  pupils: number;
  pupils_with_one: number;
}

export interface TopTable {
  type: "top_table";
  match: string;
  sitters: Sitter[];
  held: number[];
  cards: FaceUp[];
  writer: number | null;
  says: string;
  working: string[];
}

export interface Trend {
  tier: "easy" | "expert" | "hard" | "medium" | "tricky";
  total: Score;
  period: "day" | "month" | "week";
  points: Score[];
}

export interface TurnOver {
  type: "turn_over";
  number: number;
  ways: number[];
}

export interface Unit {
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two";
  name: string;
  thought: string;
  animal: string;
  example: Example;
  steps: (Quiz | Puzzle)[];
}

export interface UnitRequest {
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two";
  form: "again" | "quick" | "whole";
  seed: number;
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
  players: [SeatView, SeatView];
  elapsed_ms: number;
  answering: number | null;
  slap: FirstSlap | null;
  working: string;
  result: Result | null;
  paused: Pausing | null;
  unheard: number | null;
  cut_off: number | null;
  winner: number | null;
  resigned: boolean;
  on_time: boolean;
  clocks: Clocks;
  options: ShownOptions;
  hint?: string;
  way_out?: string[];
  tallies?: [Tally, Tally];
  stars?: number;
  faces?: [string, string];
  may?: [("answer" | "give_up" | "hint" | "pause" | "ready" | "rematch" | "resign" | "slap" | "stuck" | "working")[], ("answer" | "give_up" | "hint" | "pause" | "ready" | "rematch" | "resign" | "slap" | "stuck" | "working")[]];
  words?: TableWords;
}

export interface WaitingWork {
  work: WorkHeading;
  animal: string;
  step: number;
  steps: number;
}

export interface Way {
  text: string;
  steps: string[];
  needs_fractions: boolean;
  idea_name: string;
}

export interface WayFound {
  way: number;
  text: string;
  found_by: number;
}

export interface WayReply {
  way: string;
  news: "had_it" | "new" | "turned_over";
}

export interface WayRequest {
  token: string;
  number: number;
  text: string;
}

export interface WorkDateRequest {
  token: string;
  work: string;
  due: string;
  due_at: number;
}

export interface WorkHeading {
  id: string;
  kind: "check" | "hands" | "missed" | "unit";
  title: string;
  due: string;
  overdue: boolean;
}

export interface WorkList {
  pieces: ListedWork[];
  earlier: number | null;
}

export interface WorkListRequest {
  token: string;
  before?: number | null;
  with_check?: boolean;
}

export interface WorkMarks {
  work: WorkHeading;
  pupils: PupilMarks[];
}

export interface WorkMove {
  step: number;
  is_answer: boolean;
  text: string;
  help?: 0 | 1 | 2 | 3;
  ms?: number;
  skips?: boolean;
}

export interface WorkPlace {
  step: number;
  text: string;
  help: 0 | 1 | 2 | 3;
  ms: number;
  alone: number;
  done: boolean;
}

export interface WorkRequest {
  token: string;
  work: string;
}

export interface WorkSheets {
  work: WorkHeading;
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two" | null;
  sheets: PupilSheet[];
}

export interface WorkTime {
  only: string | null;
}

export interface WorkedView {
  idea: "fractions" | "keep-one" | "overshoot" | "share" | "spares" | "sums" | "top-up" | "two-and-two";
  step: number;
  name: string;
  animal: string;
  cards: number[];
  says: string;
  moves: string[];
  is_done: boolean;
}

export interface Working {
  type: "working";
  deal: number;
  text: string;
  seat?: number | null;
}

export interface Worksheet {
  questions: Question[];
  available: number;
}
