// The shapes of what the server sends. docs/protocol.md and docs/cases.md say what they mean.

/** @typedef {"characters" | "white" | "yellow" | "furniture"} Row */
/** @typedef {[number, number]} Point */
/** @typedef {number | "yellow" | "white"} Face */
/** @typedef {Record<string, "cross" | "circle">} Marks By `row/id`. */
/** @typedef {keyof typeof import("./pictures/plain.old.js").COLOURS} Colour */
/** @typedef {Record<string, {name?: string, picture?: string, colour?: Colour, at?: Point}>} Listed */

/**
 * @typedef {object} Room
 * @property {string} name
 * @property {Point} at
 * @property {Point} size
 * @property {string} [floor]
 * @property {{picture: string, at: Point}[]} [ornaments]
 */

/**
 * @typedef {object} Display
 * @property {string} [question]
 * @property {string} [answer]
 * @property {string} [who_starts]
 * @property {string} [who_starts_picture]
 * @property {string} [white_plural]
 * @property {string} [yellow_plural]
 * @property {string} [cover]
 * @property {string} [theme]
 * @property {boolean} [bedtime]
 * @property {Point} [middle]
 * @property {Listed} [characters]
 * @property {Listed} [furniture]
 * @property {Listed} [white]
 * @property {Listed} [yellow]
 * @property {Room[]} [rooms]
 * @property {Record<string, Record<string, string>>} [translations]
 */

/**
 * @typedef {object} CaseData
 * @property {number} format
 * @property {string} id
 * @property {string} title
 * @property {Face[]} die
 * @property {{move: "any" | "own", pass_through: boolean, white_space: "moved" | "any", accuse: "end" | "anytime"}} rules
 * @property {{name: string, marker: string, labels: string[]}} white
 * @property {{name: string, labels: string[]}} yellow
 * @property {{id: string, start: string}[]} characters
 * @property {{id: string}[]} furniture
 * @property {{id: string, at: Point, next?: string[], kind?: "white" | "yellow", furniture?: string}[]} spaces
 * @property {Display} [display]
 * @property {HouseRules} [house_rules]
 */

/** @typedef {{head_start: number, second_chance: boolean, together: boolean, endless?: boolean}} HouseRules */
/** @typedef {"cross" | "last-one" | "accuse" | "where"} Skill */
/** @typedef {{kind: "scene" | "cover" | "marker" | "suspects" | "questions", scene: string | null}} StoryPicture */

/**
 * @typedef {object} Seat
 * @property {string} character
 * @property {string | null} name
 * @property {string | null} bot
 * @property {boolean} program
 * @property {number} head_start
 * @property {"auto" | "hand"} marks
 * @property {"full" | "low"} help
 * @property {import("./lib/children.old.js").Step} step
 * @property {Skill[]} asks
 * @property {string | null} child
 * @property {boolean} mine
 * @property {boolean} away
 * @property {boolean} autopilot
 * @property {boolean} may_autopilot
 * @property {boolean} may_reclaim
 * @property {boolean} played_here
 * @property {boolean} last_person
 */

/**
 * @typedef {object} GameEvent
 * @property {number} seat
 * @property {string} action
 * @property {Face | null} roll
 * @property {string[] | null} route
 * @property {string | null} lifted
 * @property {boolean | null} correct
 */

/** @typedef {{left: number, lifted: string[], known: (string | null)[]}} Stair */
/** @typedef {{step: number, seat: number, piece: string, kind: "head-start" | "peek" | "move" | "wrong", again: boolean}} StandingLook */
/** @typedef {{white: string, yellow: string, under: Record<string, string>}} Deal */

/**
 * @typedef {object} Scene
 * @property {string[]} players
 * @property {number | null} to_move
 * @property {"head-start" | "roll" | "move" | "peek-pawn" | "peek-furniture" | "end" | "over" | "finish"} phase
 * @property {Face | null} roll
 * @property {number} turn
 * @property {number | null} turns_left
 * @property {number} peeks_left
 * @property {Record<string, string>} positions
 * @property {string[][]} lifted
 * @property {number[]} out
 * @property {number[]} resting
 * @property {number} steps
 * @property {string[]} options
 * @property {string[]} glow
 * @property {Record<string, string>} lifts
 * @property {boolean} may_accuse
 * @property {"out" | "rest" | "team" | "none"} penalty
 * @property {boolean} last_chance
 * @property {{reason: string, solver: number | null}} [finishing]
 * @property {StandingLook[]} looks
 * @property {GameEvent | null} last
 * @property {{winners: number[], reason: "solved" | "last-one-in" | "out-of-turns"} | null} outcome
 * @property {Deal | null} deal
 * @property {Stair[][] | null} recap
 * @property {{answer: string[], verdict: string} | null} ending
 */

/** @typedef {{row: Row, id: string, why: "marker" | "middle" | "last-one", crossed: number}} Lesson */

/**
 * @typedef {object} Idea
 * @property {"label" | "nothing" | "marker" | "innocent" | "culprit" | "last-one"} kind
 * @property {string | null} picture
 * @property {string[]} left
 */

/** @typedef {{picture: string, slip: "wrong" | "missed", piece: string | null}} Slip */

/**
 * @typedef {object} Desk
 * @property {number} seat
 * @property {Record<string, string>} sightings
 * @property {Lesson[]} lessons
 * @property {string[] | null} answer
 * @property {Marks | null} own_marks
 * @property {{marks: Marks, slips: Slip[], caught: string | null, evidence: Record<string, string | null>, hiding: string[]}} notepad
 * @property {Record<string, Idea[]>} clues
 * @property {{said: string, found: string, right: boolean}[] | null} accusation
 */

/** @typedef {{action: string, why: string, piece: string | null}} Hint */

/**
 * @typedef {object} Table
 * @property {string} code
 * @property {number} version
 * @property {number} round
 * @property {boolean} host
 * @property {HouseRules} house_rules
 * @property {boolean} answer_chosen
 * @property {{number: number, teacher: boolean, paused: boolean} | null} class
 * @property {boolean} may_change_help
 * @property {boolean} projector
 * @property {{marks: Marks, hiding: string[]}} [team_notepad]
 * @property {Seat[]} seats
 * @property {number} watchers
 * @property {number} waiting
 * @property {boolean} is_waiting
 * @property {boolean} may_wait
 * @property {boolean} has_a_say
 * @property {boolean} computers_only
 * @property {boolean} shared
 * @property {boolean} may_speak_secrets
 * @property {(number | null)[]} notepads
 * @property {number[]} finishers
 * @property {{claim: number, seat: number, mine: boolean, may_answer: boolean}[]} claims
 * @property {{what: string, seat: number} | null} news
 * @property {Scene | null} game
 * @property {Desk | null} desk
 */

/**
 * A table, as lists show it.
 * @typedef {object} TableCard
 * @property {string} code
 * @property {string} title
 * @property {Display} display
 * @property {string[]} characters
 * @property {Pick<Seat, "character" | "name" | "bot" | "mine">[]} seats
 * @property {"lobby" | "game" | "over"} stage
 * @property {number} updated
 * @property {string | null} prepared_for Its case's ref, while it waits with a chosen answer.
 */

/** @typedef {{table: TableCard, number: number, paused: boolean}} ClassTable */
/** @typedef {{ref: string, title: string, display: Display, characters: string[], mine: boolean, built_in: boolean}} CaseCard */
/** @typedef {{owner: boolean, address: string | null, cases: CaseCard[], tables: TableCard[], finished: TableCard[], in_class: ClassTable | null, teaching: boolean}} Home */

/**
 * What is in the guide's bubble.
 * @typedef {object} Caption
 * @property {string} text
 * @property {string[]} [pictures]
 * @property {"guide" | "guide-think" | "guide-cheer" | "guide-oops" | "guide-sleep"} [pose]
 * @property {boolean} [aside] Tells what another player does: not worth interrupting for.
 */

/** @typedef {import("./language/language.ts").Speech} Speech */
/** @typedef {Caption & Speech} Line Something that the guide says: `{ ...utter(key), pictures }`. */

export {};
