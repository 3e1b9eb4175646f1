# The patterns that the rows of the tables are poured into. The C files here fill each <blank>.

# orval reads a whole answer as a Blob if any of its media types is an image, and as a stream if one
# is JSON Lines; and it reads a response that is a reference as JSON alone. So those two types go
# under */*, and each operation spells its response out.
question:
  description: <description>
  parameters: <parameters>
  get:
    operationId: get<name>
    summary: <summary>
    tags: [<tag>]
    parameters: <getParameters>
    responses:
      '200':
        description: '`format=value` gives `<bare>` alone. With `field`, JSON has only that one.'
        content:
          application/json:
            schema: <schema>
            examples:
              usual: {summary: GET <target>, value: <answer>}
          text/plain: &text {schema: {$ref: '#/components/schemas/Text'}}
          '*/*': {schema: {description: '`image/svg+xml`', $ref: '#/components/schemas/Diagram'}}
      '304': &notModified {$ref: '#/components/responses/NotModified'}
      default: &failed {$ref: '#/components/responses/Failed'}
  post:
    operationId: post<name>
    summary: <summary>, singly or in a batch
    tags: [<tag>]
    parameters: <postParameters>
    requestBody: <requestBody>
    responses:
      '200':
        description: The answer, or a batch's answers in order.
        content:
          application/json:
            schema: &oneOrMany
              oneOf: [<schema>, {type: array, items: <schema>}]
          text/plain: *text
          '*/*': {schema: {description: '`image/svg+xml` or `application/x-ndjson`', type: string}}
      default: *failed

# One of these two is laid over each question. The two pages read the first.
generalPath:
  get: {x-question: <question>, x-needs: <needs>, x-options: <options>, x-formats: <formats>}
ownPath:
  get:
    summary: <summary>, for the <piece> only
    description: For any piece, use `get<general>` at `<template>`.
  post:
    summary: <summary>, for the <piece> only, singly or in a batch
    description: For any piece, use `post<general>` at `<template>`.

page:
  get:
    operationId: get<name>
    summary: <summary>
    tags: [service]
    responses:
      '200': {description: <summary>., content: <content>}
      '304': <notModified>
      default: *failed

notModified: *notModified

# Swagger UI keeps the example's name when the media type changes, so the names recur. It would put
# quotes around lines of JSON under their own media type, so their example is plain text.
requestBody:
  content:
    application/json:
      schema: *oneOrMany
      examples:
        usual: {summary: JSON, value: <question>}
        batch: {summary: JSON batch, value: [<question>, <question>]}
    application/x-www-form-urlencoded:
      schema:
        description: Any parameter of the question, written as in the query.
        type: object
        properties: <formFields>
        additionalProperties: true
    text/plain:
      schema: {$ref: '#/components/schemas/Lines'}
      examples:
        usual: {summary: Spreadsheet, value: <lines>}
        batch: {summary: JSON Lines, value: "<jsonLine>\n<jsonLine>\n"}
    application/x-ndjson:
      schema: {oneOf: [{$ref: '#/components/schemas/JsonLines'}, <schema>]}
      example: <question>
    multipart/form-data: {schema: {$ref: '#/components/schemas/Upload'}}

# Parameters. Swagger UI sends every `example` that it finds, so an option's goes by another name.

pieceParameter:
  name: piece
  in: path
  required: true
  description: The piece that moves.
  schema: <schema>
  example: <example>
exampleParameter:
  name: <name>
  in: query
  required: <required>
  description: <help>
  schema: <schema>
  example: <example>
optionalParameter:
  name: <name>
  in: query
  description: <help>
  schema: <schema>
  x-topic: <topic>
  x-sample: <example>
  x-only-for-pieces: <pieces>

flag: {type: boolean, default: <default>}
number: {type: integer, minimum: <least>, maximum: <most>, default: <default>}
numberOrWord: {anyOf: [<number>, {type: string, enum: [<word>]}]}
choice: {type: string, enum: <choices>}
words:
  description: One string, or a list of its parts such as `["e4", "e5"]`.
  anyOf: [{type: string}, {type: array, items: {type: string}}]
hexBoard:
  description: A board's name, or the side of a hexagon from 2 to 13. Gliński's is 6.
  anyOf:
    - {type: string, enum: <names>}
    - {type: integer}
    - {type: string, pattern: '^[0-9]+$'}
formField: {type: string, examples: [<example>]}
object: {type: object, required: <required>, properties: <properties>}
extension: {allOf: [<base>, <more>]}

# The fields of answers, by shape. One that may be null needs a `type`.

numberField: {type: integer, format: int64}
realField: {type: number, format: double}
truthField: {type: boolean}
textField: {type: string}
colorField: &shade {$ref: '#/components/schemas/Shade'}
cellField: &cell {$ref: '#/components/schemas/Cell'}
cellsField: {type: array, items: *cell}
piecesField: {$ref: '#/components/schemas/Occupants'}
rowsField: {type: array, items: {$ref: '#/components/schemas/CellList'}}
gameMovesField: {type: array, items: {type: string}}
historyField:
  type: array
  items:
    type: object
    required: [move, san, fen]
    properties: {move: {type: string}, san: {type: string}, fen: {type: string}}
mapField:
  type: array
  items: {type: array, items: {$ref: '#/components/schemas/MoveCount'}}
hexCellsField:
  type: array
  items:
    type: object
    required: [cell, q, r, color]
    properties: {cell: *cell, q: {type: integer}, r: {type: integer}, color: *shade}

# Errors

problem:
  description: An error, as RFC 9457 lays it out.
  type: object
  required: [title, status, code, detail]
  properties:
    title: {type: string}
    status: {type: integer}
    code: {description: For programs. Later versions may add codes., type: string, enum: <codes>}
    detail: {description: 'The cause and the cure, for people.', type: string}
    parameter: {description: The parameter at fault., type: string}
    line: {description: 'The faulty line of a batch, from 1.', type: integer}
    index: {description: 'The faulty question of a JSON batch, from 0.', type: integer}
failed:
  description: "| Status | `code` | Meaning |\n|---|---|---|\n<rows>"
  headers:
    Retry-After: {description: 'Seconds to wait, on a 503.', schema: {type: integer}}
  content:
    application/problem+json: {schema: <schema>}
problemMeanings:
  bad-parameter: A parameter is unknown, missing, repeated or wrong
  bad-cell: A value is not a cell
  off-board: A cell is not on the board
  bad-body: The body cannot be read
  bad-request: The HTTP is faulty
  not-found: There is no such route
  method-not-allowed: '`Allow` lists the methods'
  not-acceptable: '`Accept` rules out every format'
  body-too-large: The body is past its limit
  target-too-long: The path and query are past the limit on a request's head
  compressed-body: The body is compressed; send it plain
  head-too-large: The request line and headers are past their limit
  over-limit: Well formed, but past the limit that `detail` names
  internal: A fault of keima's own
  busy: The queue or the memory is full; try again

# What a question's summary leaves unsaid, if anything.
questionNotes:
  move: Staying put is no move.
  reach: >-
    Without `within`, it gives every cell that can be reached. With it, it works on `infinite` too,
    for a piece that only jumps.
  walks: >-
    A walk is any sequence of `length` moves, so cells may repeat; only its last move can capture.
    Without `from` it starts on any free cell, and without `to` it ends anywhere. Without `length`,
    walks of every length are counted, which needs both ends and a piece that can never come back.
  trip: >-
    The shortest walk from the first stop that lands on every stop exactly once and returns. Other
    cells may be used freely, and a slider may pass over a stop. A trip captures nothing. `from`
    starts it on a cell that is no stop, and `to` is one more stop, on which it ends.
  tour: >-
    For a piece that only jumps, is not lame and can undo its moves. It begins at `from`, or else at
    the first free cell if a tour does, and otherwise wherever one does. With `to` it ends there, and
    by default starts wherever it can. A knight's tour of an empty rectangle with no `to` is always
    decided; any other search may end in `over-limit`.
  tours: >-
    It counts sequences of cells, from every start unless `from` is given. But with `closed=true`
    and neither `from` nor `to`, a loop counts once, whatever its start and direction.
  verify: >-
    The walk comes as `cells` or as `numbers`. Each step must be a move, as in `walks`. `tour`,
    `closed`, `from` and `to` each demand more, and `reason` names the first fault.
  placement: &placement >-
    The pieces are of `side`, by default White, and are added to free cells so that no piece attacks
    another. Without `number`, it is the most that fit. `number=width` counts the standing pieces too.
    Turned or mirrored ways count apart.
  placements: *placement
  cover: &cover >-
    The pieces are added to free cells so that every empty cell without a wall is attacked. Without
    `number`, it is the fewest that do. Standing pieces count, and must attack as the added ones do.
  covers: *cover
  peaceful: With `number`, just that many pieces must stand on the board too.
  threats: "`by` keeps one side's threats, which are to the other side's pieces."
  legal: >-
    It knows turns, check, castling, en passant, promotion and draws. Here `fen` is a whole FEN,
    `startpos` or a UCI `position` line, by default the opening position; missing fields are
    `w - - 0 1`. `from` keeps the moves of one piece. A body in PGN is a batch of its games.
  attackers: >-
    A piece attacks the cells on which it could capture, up to and including the first piece in each
    line, of either colour. Walls stop attacks.

# The founding routes have paths of their own beside their {piece} templates. These name their operations.
ownPaths:
  /knight/distance: KnightDistance
  /hex/knight-moves: HexKnightMoves
