// Generated from Python's types by `python -m scripts.page_types`. Do not edit.

export interface Routes {
  "GET /api/home": { body: []; reply: HomePage };
  "DELETE /api/home/tables/*": { body: []; reply: RemovedTable };
  "POST /api/tables": { body: [NewTableRequest]; reply: MadeTable };
  "GET /api/tables/*": { body: []; reply: FoundTable };
  "GET /api/tables/*/record": { body: []; reply: Blob };
  "GET /api/tables/*/results/*": { body: []; reply: PastResult };
  "GET /api/tables/*/results/*/record": { body: []; reply: Blob };
  "POST /api/tables/*/invitation": { body: []; reply: Invitation };
  "PUT /api/tables/*/newcomers/*": { body: [NewcomerAnswer]; reply: null };
  "GET /api/tables/*/guests": { body: []; reply: Hosting };
  "PUT /api/tables/*/guests": { body: []; reply: Hosting };
  "DELETE /api/tables/*/guests": { body: []; reply: Hosting };
  "PUT /api/tables/*/guests/*": { body: []; reply: Hosting };
  "DELETE /api/tables/*/guests/*": { body: []; reply: Hosting };
  "POST /api/join/*": { body: []; reply: JoinReply };
  "DELETE /api/join/*": { body: []; reply: null };
  "POST /api/class/invitation": { body: []; reply: Invitation };
  "POST /api/class": { body: [NewClass]; reply: ClassState };
  "GET /api/class": { body: []; reply: ClassState };
  "DELETE /api/class": { body: []; reply: ClassState };
  "GET /api/class/lesson": { body: []; reply: ClassDetails };
  "PUT /api/class/pause": { body: [Pause]; reply: ClassState };
  "POST /api/class/game": { body: []; reply: FoundTable };
  "GET /api/class/tables/*/solved": { body: []; reply: SolvedNotepads };
  "DELETE /api/class/tables/*": { body: []; reply: ClassState };
  "POST /api/play": { body: [PlayRequest]; reply: MadeTable };
  "POST /api/post": { body: [MysteryToSend]; reply: PostLink };
  "POST /api/post/receive": { body: [PastedLink]; reply: ArrivedEnvelope };
  "POST /api/post/play": { body: [EnvelopeToPlay]; reply: MadeTable };
  "POST /api/child": { body: [ChildUpdate]; reply: ChildProgress };
  "POST /api/casebook": { body: [CasebookRequest]; reply: Casebook };
  "GET /api/casebook/games/*": { body: []; reply: FinishedGames };
  "POST /api/puzzle": { body: [PuzzleOrder]; reply: Puzzle };
  "POST /api/puzzle/hint": { body: [MarkedPuzzle]; reply: PuzzleHint };
  "GET /api/answers": { body: []; reply: WaitingAnswers };
  "PUT /api/answers/*": { body: [AnswerChoice]; reply: WaitingAnswers };
  "DELETE /api/answers/*": { body: []; reply: WaitingAnswers };
  "POST /api/cases": { body: [CaseDraft]; reply: CaseRef };
  "POST /api/cases/read": { body: [Blob]; reply: CaseFromFile };
  "GET /api/cases/*": { body: []; reply: CaseDetails };
  "PUT /api/cases/*": { body: [CaseDraft]; reply: CaseRef };
  "DELETE /api/cases/*": { body: []; reply: CaseRef };
  "GET /api/cases/*/file": { body: []; reply: Blob };
  "GET /api/cases/*/link": { body: []; reply: CaseLink };
  "GET /api/cases/*/hunt": { body: []; reply: HuntLimits };
  "POST /api/cases/*/hunt": { body: [HuntChoices]; reply: HuntCards };
  "GET /api/cases/*/teams": { body: []; reply: Teams };
  "POST /api/cases/link": { body: [PastedLink]; reply: CaseRef };
  "POST /api/cases/*/keep": { body: []; reply: CaseRef };
  "GET /api/photos/*": { body: []; reply: PhotoUrl };
  "GET /api/maker": { body: []; reply: MakerLimits };
  "POST /api/maker/check": { body: [DraftParts]; reply: DraftFaults };
  "GET /api/backup": { body: []; reply: Blob };
  "POST /api/backup/file": { body: [BrowserValues]; reply: Blob };
  "POST /api/backup": { body: [Blob]; reply: RestoreReport };
  "GET /api/backup/progress": { body: []; reply: BackupProgress };
  "POST /api/replay": { body: [Blob]; reply: ReplayedGame };
  "POST /api/notepad": { body: [BoxedSightings]; reply: BoxedSheet | ImpossibleSheet };
  "POST /api/owner/lan": { body: []; reply: ServerAddress };
  "GET /api/owner/tables": { body: []; reply: OwnerTables };
  "DELETE /api/owner/tables/*": { body: []; reply: null };
  "POST /api/owner/tables/*/pass": { body: [NewPass]; reply: PassLink };
}

export type ClientMessage = Sit | Remove | Order | SetRules | Start | ChangeSeat | Play | Finish | Again | Wait | Autopilot | ClaimSeat | Consent | Ask | Mark | React | Ping;

export type ServerMessage = CaseMessage | TableMessage | DoneMessage | RefusedMessage | ByeMessage | DeskMessage | HintMessage | ViewMessage | ReactionMessage | PongMessage;

export interface AccusedPart {
  said: string;
  found: string | null;
  right: boolean;
}

export interface ActorData {
  picture: string;
  at: number[];
  size: number;
  move?: "tiptoe" | "ring" | "hop" | "shake" | "sway" | "pop" | "drop" | "tumble" | "vanish" | "float";
  mood?: "surprised" | "relieved" | "sheepish";
}

export interface Again {
  type?: "command";
  id: string;
  version: number;
  do?: "again" | "lobby";
  admit?: boolean;
}

export interface AnswerChoice {
  answer: string[];
}

export interface AppearanceData {
  voice?: "bright" | "booming" | "warm" | "shy" | "grand" | "dreamy" | "quick" | "squeaky" | "slow";
  reason?: string;
  amends?: string;
  gift?: string;
  name?: string;
  picture?: string;
  colour?: "red" | "yellow" | "white" | "green" | "blue" | "purple" | "pink" | "orange" | "brown";
  at?: number[];
  toy?: ToyData;
}

export interface ArrivedEnvelope {
  id: string;
  envelope: Envelope;
}

export interface Ask {
  type: "look" | "hint" | "view";
  id: string;
  seat: number;
}

export interface Autopilot {
  type?: "command";
  id: string;
  version: number;
  do?: "autopilot";
  seat: number;
  on: boolean;
}

export interface BackupProgress {
  done: number | null;
}

export interface BlankCounts {
  white: number;
  yellow: number;
}

export interface BoxedSheet {
  sightings: Record<string, string>;
  marks: Record<string, "cross" | "circle">;
  lessons: Conclusion[];
  answer: string[] | null;
  contradiction: null;
}

export interface BoxedSightings {
  case: string;
  sightings: Record<string, string>;
}

export interface BrowserValues {
  browser: Record<string, unknown>;
}

export interface ByeMessage {
  error: string;
  message: string;
  key: string;
  gaps: Record<string, number | string>;
  type: "bye";
}

export interface CaseCard {
  title: string;
  display: DisplayData;
  characters: string[];
  ref: string;
  mine: boolean;
  built_in: boolean;
}

export interface CaseCopy {
  fingerprint: string;
  case: unknown;
}

export interface CaseCover {
  title: string;
  display: DisplayData;
  characters: string[];
}

export interface CaseData {
  format: number;
  id: string;
  title: string;
  die: (number | "yellow" | "white")[];
  rules: RulesData;
  house_rules?: TableRulesData;
  white: WhiteLabelsData;
  yellow: LabelsData;
  characters: CharacterData[];
  furniture: FurnitureData[];
  spaces: SpaceData[];
  display: DisplayData;
}

export interface CaseDetails {
  ref: string;
  case: CaseData;
  display: NamedDisplay;
  blanks: BlankCounts;
  house_rules: TableRulesData;
  file_name: string;
  mine: boolean;
  link: string | null;
}

export interface CaseDraft {
  case: unknown;
  house_rules?: RuleChoices | null;
  id?: string | null;
  all_named?: boolean;
}

export interface CaseFromFile {
  case: CaseData;
}

export interface CaseLink {
  fragment: string;
  has_photos: boolean;
}

export interface CaseMessage {
  type: "case";
  ref: string;
  link: string | null;
  notice: string | null;
  notice_key: string | null;
  display: NamedDisplay;
  story: StoryPicture[];
  case: CaseData;
}

export interface CaseRef {
  ref: string;
}

export interface CaseSize {
  board: MakerBoard;
  most_labels: MostLabels;
  quick_peeks: QuickPeeks;
}

export interface CaseStory {
  case: CaseData;
  display: NamedDisplay;
  story: StoryPicture[];
}

export interface Casebook {
  mysteries: CasebookMystery[];
  cases: Record<string, CasebookCase>;
  new_entries: ChildEntry[];
  has_unread: boolean;
  has_games: boolean;
}

export interface CasebookCase {
  case: CaseData;
  display: NamedDisplay;
}

export interface CasebookMystery {
  card: CaseCard;
  line_up: LineUpPlace[];
  pages: CasebookPage[];
}

export interface CasebookPage {
  game: string;
  at: number;
  answer: string[];
  case: string;
  has_table: boolean;
}

export interface CasebookRequest {
  child: string;
  games?: LoggedGame[];
  copies?: Record<string, unknown>;
}

export interface ChangeSeat {
  type?: "command";
  id: string;
  version: number;
  do?: "change";
  character: string;
  to: SeatChoices;
}

export interface ChapterRecord {
  found?: string[];
  unaided?: boolean[];
  page?: string[];
  passed?: boolean;
  recent?: boolean[];
  right?: number;
}

export interface ChapterStanding {
  open: boolean;
  begun: boolean;
  passed: boolean;
  found: string[];
  page: string[];
  stars: number;
  right: number;
  of: number;
}

export interface CharacterData {
  id: string;
  start: string;
}

export interface ChildEntry {
  id: string;
  at: number;
  start?: ChildProfile | null;
  changes?: ProfileChanges | null;
  tries?: Record<string, (boolean | null)[]>;
  followed?: string[];
  played?: Played | null;
  puzzle?: PuzzleTry | null;
  offer?: OfferAnswer | null;
  earlier?: LoggedGame | null;
  copy?: CaseCopy | null;
  removed?: boolean;
}

export interface ChildProfile {
  format?: 1 | 2;
  name?: string | null;
  face?: string;
  step?: 1 | 2 | 3 | 4 | 5;
  step_fixed?: boolean;
  level?: "rookie" | "detective" | "master" | null;
  thinking?: "usual" | "long" | "until-asked";
  any_press?: boolean;
  one_switch?: boolean;
  switch_seconds?: 2 | 3 | 5;
  challenge?: number;
  mini_level?: 1 | 2 | 3 | 4;
  chapters?: Record<string, ChapterRecord>;
  last_open_chapter?: 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;
  followed?: Record<string, number>;
  games?: number;
  solved?: number;
  solved_alone?: number;
  offer_from?: number;
  recent?: Record<string, boolean[]>;
  unaided?: Record<string, number>;
  tries_since_lowered?: Record<string, number> | null;
}

export interface ChildProgress {
  child: ChildProfile;
  first_entry: ChildEntry | null;
  faces: string[];
  stickers: StickerCount[];
  new_stickers: string[];
  report: SkillReport[];
  offer: 1 | 2 | 3 | 4 | 5 | null;
  chapters: ChapterStanding[];
  next_chapter: 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | null;
}

export interface ChildResult {
  child: string;
  seats: number[];
  won: boolean;
  named_answer: boolean;
  helped: boolean;
  step: 1 | 2 | 3 | 4 | 5;
  lowered: boolean;
  matched: boolean;
  solved: SolvedCase | null;
}

export interface ChildUpdate {
  child: ChildProfile | null;
  entry?: ChildEntry | null;
  other_faces?: string[];
}

export interface ClaimSeat {
  type?: "command";
  id: string;
  version: number;
  do?: "claim";
  seat: number;
}

export interface ClaimView {
  claim: number;
  seat: number;
  mine: boolean;
  may_answer: boolean;
}

export interface ClassDetails {
  ref: string;
  case: CaseData;
  display: NamedDisplay;
  step: 1 | 2 | 3 | 4 | 5;
  players: number;
  together: boolean;
}

export interface ClassOverview {
  code: string;
  paused: boolean;
  tables: ClassTableStanding[];
}

export interface ClassRules {
  step: 1 | 2 | 3 | 4 | 5;
  players: 2 | 3 | 4;
  together: boolean;
}

export interface ClassState {
  class: ClassOverview | null;
}

export interface ClassTableCard {
  table: TableCard;
  number: number;
  paused: boolean;
}

export interface ClassTableStanding {
  code: string;
  round: number;
  status: "playing" | "sure" | "finishing" | "done" | "away" | "idle" | "guessing";
  stuck: boolean;
  solved: boolean;
  notepads: TeachersNotepad[];
  number: number;
}

export interface Conclusion {
  row: "characters" | "white" | "yellow" | "furniture";
  id: string;
  why: "marker" | "middle" | "last-one";
  crossed: number;
}

export interface Consent {
  type?: "command";
  id: string;
  version: number;
  do?: "consent";
  claim: number;
  yes: boolean;
}

export interface DealData {
  white: string;
  yellow: string;
  under: Record<string, string>;
}

export interface Desk {
  sightings: Record<string, string>;
  marks: Record<string, "cross" | "circle">;
  lessons: Conclusion[];
  answer: string[] | null;
  seat: number;
  middle: string[] | null;
  own_marks: Record<string, "cross" | "circle"> | null;
  slips: Slip[];
  notepad: DrawnNotepad;
  clues: Record<string, Idea[]>;
  accusation: AccusedPart[] | null;
}

export interface DeskMessage {
  type: "desk";
  id: string;
  desk: Desk;
}

export interface DisplayData {
  question?: string;
  answer?: string;
  who_starts?: string;
  who_starts_picture?: string;
  white_plural?: string;
  yellow_plural?: string;
  cover?: string;
  story?: "cake" | "toy" | "glasses" | "volcano" | "ship" | "bedtime" | "cheese";
  theme?: "plain" | "party" | "playroom" | "garden" | "science" | "sea";
  bedtime?: boolean;
  boxed?: boolean;
  backdrop?: string;
  middle?: number[];
  rooms?: RoomData[];
  ending?: EndingSceneData[];
  translations?: Record<string, Record<string, string>>;
  characters?: Record<string, AppearanceData>;
  furniture?: Record<string, AppearanceData>;
  white?: Record<string, AppearanceData>;
  yellow?: Record<string, AppearanceData>;
}

export interface DoneMessage {
  type: "done";
  id: string;
  version: number;
}

export interface DraftFault {
  place: string;
  why: "no-title" | "too-long" | "braces" | "no-name" | "no-kind" | "no-white-face" | "no-yellow-face";
}

export interface DraftFaults {
  faults: DraftFault[];
}

export interface DraftParts {
  title: string;
  answer: string;
  names: Record<string, string[]>;
  kinds: Record<string, string>;
  die: string[];
}

export interface DrawnNotepad {
  marks: Record<string, "cross" | "circle">;
  slips: ExplainedSlip[];
  caught: string | null;
  evidence: Record<string, string | null>;
  hiding: string[];
}

export interface Ending {
  answer: string[];
  verdict: "solved" | "last-one-in" | "out-of-turns" | "team";
}

export interface EndingSceneData {
  words: string;
  scenery?: string;
  actors?: ActorData[];
}

export interface Envelope {
  link: string;
  title: string;
  sender: Sender;
  solved_by: string[];
}

export interface EnvelopeToPlay {
  id: string;
  link: string;
  person: Person;
}

export interface EventData {
  seat: number;
  action: string;
  roll: number | "yellow" | "white" | null;
  origin: string | null;
  lifted: string | null;
  correct: boolean | null;
}

export interface ExplainedSlip {
  picture: string;
  slip: "wrong" | "missed";
  piece: string | null;
}

export interface FewestPieces {
  characters: number;
  furniture: number;
}

export interface Finish {
  type?: "command";
  id: string;
  version: number;
  do?: "finish";
  seat: number;
  action: string;
}

export interface FinishedCard {
  title: string;
  display: DisplayData;
  characters: string[];
  code: string;
  seats: ListedSeat[];
  children: string[];
  stage: "prepared" | "lobby" | "game" | "over";
  updated: number;
  round: number;
  finishing: boolean;
}

export interface FinishedGames {
  games: FinishedCard[];
  next: number | null;
}

export interface FinishingTurn {
  seat: number;
  steps: number;
  lifted: string[];
  options: string[];
  may_accuse: boolean;
  looks: OpenPeek[];
}

export interface FoundTable {
  code: string;
}

export interface FurnitureData {
  id: string;
}

export interface GameEvent {
  seat: number;
  action: string;
  roll: number | "yellow" | "white" | null;
  origin: string | null;
  route: string[] | null;
  lifted: string | null;
  correct: boolean | null;
}

export interface GameOutcome {
  winners: number[];
  reason: "solved" | "last-one-in" | "out-of-turns";
}

export interface GuestCard {
  key: string;
  table: string;
  seat: GuestSeat | null;
}

export interface GuestSeat {
  case: CaseCover;
  character: string;
  name: string | null;
}

export interface Hello {
  token: string;
  table: string;
  pass?: string | null;
}

export interface Hint {
  action: string;
  why: "roll" | "end" | "sure" | "lifts" | "white-space" | "nearer" | "new" | "far" | "any";
  piece: string | null;
}

export interface HintMessage {
  type: "hint";
  id: string;
  hint: Hint | null;
}

export interface HomePage {
  protocol: number;
  cases: OfferedCase[];
  first_case: string;
  next_cases: string[];
  stories: Record<string, CaseStory>;
  owner: boolean;
  address: string | null;
  tables: TableCard[];
  in_class: ClassTableCard | null;
  teaching: boolean;
}

export interface Hosting {
  key: string;
  secret: string | null;
  guests: GuestCard[];
  shared: string[];
}

export interface HouseRulesData {
  head_start: number[];
  second_chance: boolean;
  together: boolean;
  turns?: number;
}

export interface HuntCard {
  found_at: string | null;
  crosses: string[];
  leads_to: string;
}

export interface HuntCards {
  cards: HuntCard[];
}

export interface HuntChoices {
  answer: string[];
  places: string[];
}

export interface HuntLimits {
  fewest: number;
  most: number;
}

export interface Idea {
  kind: "label" | "nothing" | "marker" | "innocent" | "culprit" | "last-one";
  picture: string | null;
  left: string[];
}

export interface ImpossibleSheet {
  contradiction: "wrong-colour" | "seen-twice" | "too-many-blanks" | "none-left" | "no-such-piece";
}

export interface Invitation {
  path: string;
  short_code: string | null;
}

export interface JoinReply {
  code: string | null;
  number: number | null;
}

export interface LabelsData {
  name: string;
  labels: string[];
}

export interface LineUpPlace {
  who: string;
  game: string | null;
}

export interface ListedSeat {
  character: string;
  name: string | null;
  bot: string | null;
  mine: boolean;
}

export interface LoggedGame {
  game: string;
  at: number;
  solved?: SolvedCase | null;
}

export interface MadeTable {
  code: string;
}

export interface MakerBoard {
  spaces: SpaceData[];
  starts: string[];
  furniture: number[][];
  rooms: RoomData[];
  middle: number[];
}

export interface MakerLimits {
  built_in: string[];
  built_in_lines: string[];
  blank: string;
  colours: ("red" | "yellow" | "white" | "green" | "blue" | "purple" | "pink" | "orange" | "brown")[];
  longest_text: number;
  longest_id: number;
  longest_emoji: number;
  fewest_labels: number;
  fewest_pieces: FewestPieces;
  most_pieces: number;
  photo_bytes: number;
  sizes: Record<string, CaseSize>;
}

export interface Mark {
  type: "mark";
  id: string;
  seat: number;
  picture: string;
  mark: "cross" | "circle" | null;
}

export interface MarkedPuzzle {
  puzzle: Puzzle;
  marks: Record<string, "cross" | "circle">;
}

export interface MostLabels {
  white: number;
  yellow: number;
}

export interface MysteryToSend {
  case: string;
  answer: string[];
  sender: Sender;
}

export interface NamedAppearance {
  voice?: "bright" | "booming" | "warm" | "shy" | "grand" | "dreamy" | "quick" | "squeaky" | "slow";
  reason?: string;
  amends?: string;
  gift?: string;
  name: string;
  picture?: string;
  colour?: "red" | "yellow" | "white" | "green" | "blue" | "purple" | "pink" | "orange" | "brown";
  at?: number[];
  toy?: ToyData;
}

export interface NamedCharacter {
  voice?: "bright" | "booming" | "warm" | "shy" | "grand" | "dreamy" | "quick" | "squeaky" | "slow";
  reason?: string;
  amends?: string;
  gift?: string;
  name: string;
  picture?: string;
  colour: "red" | "yellow" | "white" | "green" | "blue" | "purple" | "pink" | "orange" | "brown";
  at?: number[];
  toy?: ToyData;
}

export interface NamedDisplay {
  question?: string;
  answer?: string;
  who_starts?: string;
  who_starts_picture?: string;
  white_plural?: string;
  yellow_plural?: string;
  cover?: string;
  story?: "cake" | "toy" | "glasses" | "volcano" | "ship" | "bedtime" | "cheese";
  theme?: "plain" | "party" | "playroom" | "garden" | "science" | "sea";
  bedtime?: boolean;
  boxed?: boolean;
  backdrop?: string;
  middle?: number[];
  rooms?: RoomData[];
  ending?: EndingSceneData[];
  translations?: Record<string, Record<string, string>>;
  characters: Record<string, NamedCharacter>;
  furniture: Record<string, NamedAppearance>;
  white: Record<string, NamedAppearance>;
  yellow: Record<string, NamedAppearance>;
}

export interface NewClass {
  case: string;
  lesson: ClassRules;
}

export interface NewPass {
  seat: number;
}

export interface NewTableRequest {
  id: string;
  case: string;
  seats?: SeatChoices[];
  house_rules?: RuleChoices | null;
  answer?: string[] | null;
}

export interface NewcomerAnswer {
  let_in: boolean;
}

export interface NewcomerView {
  id: string;
  number: number;
}

export interface NotepadData {
  sightings: Record<string, string>;
  middle: string[] | null;
  suspects: string[];
  whites: string[];
  yellows: string[];
}

export interface OfferAnswer {
  step: 1 | 2 | 3 | 4 | 5;
  taken: boolean;
}

export interface OfferedCase {
  title: string;
  display: DisplayData;
  characters: string[];
  ref: string;
  mine: boolean;
  built_in: boolean;
  ways: ("alone" | "quick" | "guided" | "together")[];
  unfinished: string[];
}

export interface OpenDeal {
  white: string;
  yellow: string;
  under: Record<string, string>;
}

export interface OpenPeek {
  step: number;
  seat: number;
  piece: string;
  kind: "head-start" | "peek" | "move" | "wrong";
  again: boolean;
}

export interface Order {
  type?: "command";
  id: string;
  version: number;
  do?: "order";
  characters: string[];
}

export interface OrnamentData {
  picture: string;
  at: number[];
  toy?: ToyData;
}

export interface OutcomeData {
  winners: number[];
  reason: "solved" | "last-one-in" | "out-of-turns";
}

export interface OwnerTables {
  tables: TableCard[];
}

export interface PassLink {
  path: string;
  link: string | null;
}

export interface PastResult {
  class: PlaceInClass | null;
  code: string;
  round: number;
  host: boolean;
  house_rules: TableRulesData;
  quick_peeks: QuickPeeks;
  solo: SoloGame | null;
  free_seats: number;
  answer_chosen: boolean;
  may_change_help: boolean;
  projector: boolean;
  seats: SeatView[];
  watchers: number;
  waiting: number;
  is_waiting: boolean;
  may_wait: boolean;
  may_react: boolean;
  has_a_say: boolean;
  newcomers: NewcomerView[];
  computers_only: boolean;
  shared: boolean;
  may_speak_secrets: boolean;
  notepads: (number | null)[];
  finishing: FinishingTurn | null;
  results: ChildResult[];
  claims: ClaimView[];
  game: Scene;
  case: CaseData;
  display: NamedDisplay;
}

export interface PastedLink {
  link: string;
}

export interface Pause {
  paused: boolean;
}

export interface Person {
  child: string;
  name?: string | null;
  face?: string | null;
  step?: 1 | 2 | 3 | 4 | 5;
  thinking?: "usual" | "long" | "until-asked";
  level?: "rookie" | "detective" | "master" | null;
  challenge?: number;
}

export interface PhotoUrl {
  url: string;
}

export interface Ping {
  type: "ping";
}

export interface PlaceInClass {
  number: number;
  teacher: boolean;
  paused: boolean;
}

export interface Play {
  type?: "command";
  id: string;
  version: number;
  do?: "play";
  seat: number;
  action: string;
}

export interface PlayRequest {
  id: string;
  case: string;
  people: Person[];
  way: "alone" | "quick" | "guided" | "together" | "lobby";
}

export interface Played {
  won: boolean;
  named_answer: boolean;
  matched: boolean;
  step: 1 | 2 | 3 | 4 | 5;
  helped?: boolean;
  lowered?: boolean;
  solved?: SolvedCase | null;
}

export interface PongMessage {
  type: "pong";
}

export interface PostLink {
  fragment: string;
  address: string | null;
}

export interface ProfileChanges {
  name?: string | null;
  face?: string | null;
  step?: 1 | 2 | 3 | 4 | 5 | null;
  more_help?: 1 | 2 | 3 | 4 | 5 | null;
  step_fixed?: boolean | null;
  level?: "rookie" | "detective" | "master" | "matched" | null;
  thinking?: "usual" | "long" | "until-asked" | null;
  any_press?: boolean | null;
  one_switch?: boolean | null;
  switch_seconds?: 2 | 3 | 5 | null;
  last_open_chapter?: 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | null;
}

export interface Puzzle {
  suspects: Suspect[];
  things: string[];
  clues: PuzzleClue[];
  solution: string[];
  fibs: number;
  rounds: YesOrNoQuestion[][];
}

export interface PuzzleClue {
  kind: "not" | "is" | "with" | "without" | "either" | "bigger" | "smaller" | "next-to" | "next-to-worn" | "before" | "after" | "between" | "has" | "lacks" | "has-either";
  about: string[];
  rules_out: string[];
  witness?: string | null;
}

export interface PuzzleHint {
  step: SolverStep | null;
}

export interface PuzzleOrder {
  chapter: 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;
  part: 0 | 1 | 2 | 3 | 4 | 5;
  seen?: PuzzleClue[];
}

export interface PuzzleTry {
  chapter: 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;
  part: 0 | 1 | 2 | 3 | 4 | 5;
  right?: boolean | null;
  found?: string | null;
}

export interface QuickPeeks {
  rivals: 0 | 1 | 2 | 3 | 4 | 5 | 6;
  team: 0 | 1 | 2 | 3 | 4 | 5 | 6;
}

export interface React {
  type: "react";
  id: string;
  picture: "wave" | "cheer" | "hmm";
}

export interface ReactionMessage {
  type: "reaction";
  id: string;
  seat: number | null;
  picture: "wave" | "cheer" | "hmm";
}

export interface RefusedMessage {
  error: string;
  message: string;
  key: string;
  gaps: Record<string, number | string>;
  type: "refused";
  id: string | null;
}

export interface Remove {
  type?: "command";
  id: string;
  version: number;
  do?: "remove";
  character: string;
}

export interface RemovedTable {
}

export interface ReplayFrame {
  turn: number;
  step: ReplayStep | null;
  positions: Record<string, string>;
  notepads: number[];
}

export interface ReplayNotepad {
  marks: Record<string, "cross" | "circle">;
  lifted: string[];
  solutions: number;
}

export interface ReplayStep {
  seat: number;
  roll: number | "yellow" | "white" | null;
  lifted: string | null;
  under: string | null;
  pawn?: string;
  route?: string[];
  accusation?: string[];
  correct?: boolean | null;
}

export interface ReplayedGame {
  players: string[];
  outcome: GameOutcome | null;
  answer: string[] | null;
  frames: ReplayFrame[];
  notepads: ReplayNotepad[];
  case: CaseData;
  display: NamedDisplay;
}

export interface RestoreReport {
  children: RestoredName[];
  children_forward: RestoredName[];
  children_removed: RestoredName[];
  games: number;
  games_forward: number;
  game_copies: number;
  games_removed: number;
  games_left_out: number;
  cases: number;
  case_copies: number;
  answers: number;
  drafts: number;
  notepads: number;
  token: string | null;
  browser: Record<string, string>;
}

export interface RestoredName {
  name: string | null;
  face: string;
}

export interface RoomData {
  name: string;
  at: number[];
  size: number[];
  floor?: string;
  ornaments?: OrnamentData[];
}

export interface RuleChoices {
  head_start?: 0 | 1 | 2 | 3 | 4 | 5 | 6 | null;
  second_chance?: boolean | null;
  together?: boolean | null;
  endless?: boolean | null;
}

export interface RulesData {
  move: "any" | "own";
  pass_through: boolean;
  white_space: "moved" | "any";
  accuse: "end" | "anytime";
}

export interface Scene {
  players: string[];
  to_move: number | null;
  phase: "head-start" | "roll" | "move" | "peek-pawn" | "peek-furniture" | "end" | "over";
  roll: number | "yellow" | "white" | null;
  turn: number;
  turns_left: number | null;
  peeks_left: number;
  positions: Record<string, string>;
  lifted: string[][];
  out: number[];
  resting: number[];
  wrong_accusations: string[][];
  steps: number;
  last: GameEvent | null;
  options: string[];
  glow: string[];
  lifts: Record<string, string>;
  may_accuse: boolean;
  penalty: "none" | "team" | "rest" | "out";
  last_chance: boolean;
  looks: OpenPeek[];
  outcome: GameOutcome | null;
  deal: OpenDeal | null;
  recap: Stair[][] | null;
  ending: Ending | null;
}

export interface SeatChoices {
  character?: string | null;
  name?: string | null;
  bot?: string | null;
  head_start?: 0 | 1 | 2 | 3 | 4 | 5 | 6 | null;
  marks?: "auto" | "hand" | null;
  help?: "full" | "low" | null;
  step?: 1 | 2 | 3 | 4 | 5 | null;
  person?: Person | null;
}

export interface SeatNews {
  what: "moved" | "claim-refused" | "autopilot-on" | "autopilot-off";
  seat: number;
}

export interface SeatView {
  character: string;
  name: string | null;
  bot: string | null;
  program: boolean;
  head_start: number;
  marks: "auto" | "hand";
  help: "full" | "low";
  step: 1 | 2 | 3 | 4 | 5;
  asks: ("cross" | "last-one" | "accuse" | "where")[];
  thinking: "usual" | "long" | "until-asked";
  child: string | null;
  record_step: 1 | 2 | 3 | 4 | 5 | null;
  mine: boolean;
  away: boolean;
  autopilot: boolean;
  may_autopilot: boolean;
  may_reclaim: boolean;
  played_here: boolean;
  last_person: boolean;
  finish: "finishing" | "named" | "gave-up" | null;
}

export interface Sender {
  face: string;
  name?: string | null;
}

export interface ServerAddress {
  address: string | null;
}

export interface SetRules {
  head_start?: 0 | 1 | 2 | 3 | 4 | 5 | 6 | null;
  second_chance?: boolean | null;
  together?: boolean | null;
  endless?: boolean | null;
  type?: "command";
  id: string;
  version: number;
  do?: "rules";
  keep_own?: boolean;
}

export interface Sit {
  character?: string | null;
  name?: string | null;
  bot?: string | null;
  head_start?: 0 | 1 | 2 | 3 | 4 | 5 | 6 | null;
  marks?: "auto" | "hand" | null;
  help?: "full" | "low" | null;
  step?: 1 | 2 | 3 | 4 | 5 | null;
  person?: Person | null;
  type?: "command";
  id: string;
  version: number;
  do?: "sit";
  program?: boolean;
}

export interface SkillReport {
  kind: "cross" | "last-one" | "accuse" | "where";
  can: boolean;
  right: number;
  of: number;
}

export interface Slip {
  picture: string;
  slip: "wrong" | "missed";
}

export interface SoloGame {
  ref: string;
  quick: boolean;
  guided: boolean;
  envelope: string | null;
}

export interface SolvedCase {
  ref: string;
  fingerprint: string;
  answer: string[];
}

export interface SolvedNotepads {
  notepads: TeachersNotepad[];
}

export interface SolverStep {
  reason: "mistake" | "clue" | "suppose" | "taken" | "only-thing" | "ask";
  mark: "cross" | "circle" | null;
  cells: string[];
  clues?: number[];
}

export interface SpaceData {
  id: string;
  at: number[];
  next?: string[];
  kind?: "white" | "yellow";
  furniture?: string;
}

export interface Stair {
  left: number;
  lifted: string[];
  known: (string | null)[];
}

export interface Start {
  type?: "command";
  id: string;
  version: number;
  do?: "start";
  first?: string | null;
}

export interface StickerCount {
  sticker: string;
  count: number;
}

export interface StoryPicture {
  kind: "scene" | "cover" | "marker" | "suspects" | "questions";
  scene: string | null;
}

export interface Suspect {
  name: string;
  wears?: string[];
  feet?: number | null;
}

export interface TableCard {
  title: string;
  display: DisplayData;
  characters: string[];
  code: string;
  seats: ListedSeat[];
  children: string[];
  stage: "prepared" | "lobby" | "game" | "over";
  updated: number;
}

export interface TableMessage {
  class: PlaceInClass | null;
  code: string;
  round: number;
  host: boolean;
  house_rules: TableRulesData;
  quick_peeks: QuickPeeks;
  solo: SoloGame | null;
  free_seats: number;
  answer_chosen: boolean;
  may_change_help: boolean;
  projector: boolean;
  seats: SeatView[];
  watchers: number;
  waiting: number;
  is_waiting: boolean;
  may_wait: boolean;
  may_react: boolean;
  has_a_say: boolean;
  newcomers: NewcomerView[];
  computers_only: boolean;
  shared: boolean;
  may_speak_secrets: boolean;
  notepads: (number | null)[];
  finishing: FinishingTurn | null;
  results: ChildResult[];
  claims: ClaimView[];
  type: "table";
  version: number;
  news: SeatNews | null;
  game: Scene | null;
  desk: Desk | null;
  team_notepad?: TeamNotepad;
}

export interface TableRulesData {
  head_start: number;
  second_chance: boolean;
  together: boolean;
  endless?: boolean;
}

export interface TeachersNotepad {
  characters: string[];
  progress: number;
  marks: Record<string, "cross" | "circle">;
  slips: Slip[];
}

export interface TeamNotepad {
  marks: Record<string, "cross" | "circle">;
  hiding: string[];
}

export interface TeamTurns {
  players: number;
  turns: number;
}

export interface Teams {
  teams: TeamTurns[];
}

export interface ToyData {
  move?: "wiggle" | "hop" | "spin" | "squash" | "rock" | "shake" | "flip" | "grow" | "float";
  sound?: "boing" | "bell" | "drum" | "honk" | "squeak" | "splash" | "whoosh" | "giggle" | "bark" | "meow" | "snore";
  surprise?: string;
}

export interface ViewData {
  players: string[];
  to_move: number | null;
  phase: "head-start" | "roll" | "move" | "peek-pawn" | "peek-furniture" | "end" | "over";
  roll: number | "yellow" | "white" | null;
  turn: number;
  turns_left: number | null;
  peeks_left: number;
  positions: Record<string, string>;
  lifted: string[][];
  out: number[];
  resting: number[];
  wrong_accusations: string[][];
  steps: number;
  last: EventData | null;
  outcome: OutcomeData | null;
  deal: DealData | null;
  seat: number | null;
  case: string;
  house_rules: HouseRulesData;
  notepad: NotepadData;
  history: EventData[];
}

export interface ViewMessage {
  type: "view";
  id: string;
  view: ViewData;
}

export interface Wait {
  type?: "command";
  id: string;
  version: number;
  do?: "wait";
  person?: Person | null;
}

export interface WaitingAnswer {
  title: string;
  display: DisplayData;
  characters: string[];
  ref: string;
  answer: (string | null)[];
}

export interface WaitingAnswers {
  answers: WaitingAnswer[];
}

export interface WhiteLabelsData {
  name: string;
  labels: string[];
  marker: string;
}

export interface YesOrNoQuestion {
  reply: PuzzleClue;
  halves: boolean;
}
