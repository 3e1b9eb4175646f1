# What the description says that no table holds. It is laid over the parts that are made.

openapi: 3.1.0
x-source: Made by `make openapi`, from the server's tables and server/description.
info:
  title: keima
  version: set from keima.h
  summary: Chess-board geometry on squares and hexagons
  description: |
    Moves, distances, paths, walks, trips and tours; placements and covers; attacks, and the legal
    moves of a game. No way through is an answer: status 200, with nulls. What is neither found nor
    ruled out within the work limit is the error `over-limit`, never a guess. Within one version the same question always gets
    the same bytes. Later versions may add fields, parameters and error codes.

    ## Cells
    A square is `e4`, or `5,4` with the file first. Answers use names, unless `from`, `cell` or the
    first stop was numeric, `notation` is given, or the board has over 26 files. On Gliński's board
    of hexagons, files run from `a` and skip `j`, and each file's ranks count from 1 at its lower
    end. On `shafran`, `brusky` and `devasa`, ranks run straight and no letter is skipped, so
    Brusky's has a file `j`; the other two end at `i`. Letter case is free. Cells sort by file, then by rank.

    `top-left`, `top-right`, `bottom-left` and `bottom-right` name a rectangle's corners. A free
    cell has no wall and no piece, and is not avoided.

    ## Pieces and positions
    `{piece}` in a path is a chess piece, a fairy piece such as `camel`, or the word `piece`. That
    one moves by `betza`, `leap` or `jumps`, or with none of them as the piece that stands on `from`.
    `fen`, `pieces` and `grid` put other pieces on the board, which stand still; with `letters` they
    may be fairy pieces too. The mover's own side is in its way. It
    may capture the other side's, but that ends its journey. Only `legal` knows turns, check,
    castling, promotion, en passant and draws. The camel and the zebra have no moves on hexagons, and a pawn needs
    a rectangle or Gliński's board.

    ## Games
    `play` takes moves in UCI (`e2e4`, `e7e8q`) or SAN (`Nf3`, `O-O`), or a game in PGN, whose
    numbers, comments, variations and result are passed over. Repetitions are counted from `fen`
    through `play`. `chess960=true`, file letters for castling or a `Variant` tag give Chess960, in
    which castling is written as king takes rook. Any other variant is refused.

    ## Moves of your own
    `betza` is a list of atoms, each a jump in every direction, such as `WD` or `fmWfcF`.

    | Written | Means |
    |---|---|
    | `W` `F` `D` `N` `A` `H` `C` `Z` `G` | (0,1), (1,1), (0,2), (1,2), (2,2), (0,3), (1,3), (2,3), (3,3) |
    | `K` `R` `B` `Q` | the chess pieces |
    | `NN`, `R4` | a rider, which repeats its jump along a line: without limit, or up to 4 times |
    | `m`, `c` before an atom | it never captures; it only captures |
    | `f` `b` `l` `r` `v` `s` `h` before an atom | its directions, as White sees them |
    | `n` before `N`, `D` or `A` | it is lame: a wall or piece on its way stops it |

    On hexagons, `W`, `F` and `N` are one step of the rook, the bishop and the knight. `C`, `Z`, `n`
    and directions are for squares only.

    ## Drawn boards
    `grid` is a board in characters, top row first. `legend` gives characters other meanings, as in
    `legend=02:wall,1:free`; the only way to draw `avoid` or `stop`. This is the default legend:

    | Characters | Mean |
    |---|---|
    | `.` `_` `0` | free |
    | `·` `⭘` | free too |
    | `#` `X` `*` `1` | wall |
    | `S` | from |
    | `E` | to |
    | `KQRBNP` `kqrbnp` | White's pieces and Black's, as are Unicode's chess symbols |

    ## Asking
    GET takes the parameters in the query. POST takes them in the query and the body. A single value
    in the body replaces the query's, and a list that both give is an error. So are an unknown
    parameter, an empty body, and repeating any but a list; `_`, `utm_…`, `fbclid` and `gclid` are
    ignored. The first bytes of a body decide what it is, whatever its `Content-Type`:

    | Body begins | Meaning | Default answer |
    |---|---|---|
    | `{` | one question in JSON | JSON |
    | `{`, with further objects after the first | a batch in JSON Lines | JSON Lines, in order |
    | `[{` or `[]` | a batch in JSON | a JSON array, in order |
    | `name=` | one question as a form | JSON |
    | a tag or a move number | a batch of games in PGN, for `legal` | `text`, in order |
    | anything else | a batch, one question a line | `text`, in order |

    In a `multipart/form-data` body, one file is the body and the other parts are parameters. One
    bad question fails its whole batch, before any output.

    Nothing in a file that could change the answer is dropped. A line that names parameters is a
    header, and what stands above it is a title. A column under another heading is refused if it
    could change the answer, unless `ignore` names it.

    ## One field
    `field` picks one field of the answer, and keima does only the work that it needs. It comes bare,
    or as JSON with `format=json` or an `Accept` that takes JSON and no plain text. A bare list is
    whole unless `limit` is given, or else `over-limit`; `format=count` counts the whole list too. A
    field that the answer would not have is `bad-parameter`.

    ## Questions that span lines
    `read` lists what a file holds, in order, over and over. So `read=cases,board,from,to` takes a
    number, and then that many times a size and two cells.

    | Item | Takes |
    |---|---|
    | `from`, `board` or another single value | one such value |
    | `blocked`, `stops` or another list | the rest of the line, or what `count` or `all` says |
    | `Q`, `n` or another piece's letter | the same, as the cells that hold that piece |
    | `count` | the length of the next list |
    | `all` | nothing; the next list runs to a blank line, `until` or the end |
    | `fen` | a line |
    | `grid`, `numbers` | as many rows as the board is high, if that is known; or else up to a blank line |
    | `cases` | the number of questions. Items before it are read once and shared |
    | `_` | a word or number, which is ignored |

    ## Pictures
    Every question can be drawn. Put `format=svg` in the address of an `<img>`, as in
    `/knight/path?from=a1&to=h8&format=svg`. The browser's `Accept` header would get the picture
    too, but a cache that ignores `Vary` would then hand it to a caller that wants JSON.

    ## HTTP
    Answers to GET carry a strong `ETag`, `Cache-Control: public, max-age=86400` and
    `Vary: Accept`. HEAD works wherever GET does. CORS is open to every origin by default, on
    errors too, and OPTIONS gets 204 on any path. The pages and this description come gzipped if
    `Accept-Encoding` allows it.

    ## Limits
    | What | At most |
    |---|---|
    | A board's side, or a coordinate | 10^15 |
    | Cells that one search visits | 4,194,304 |
    | Cells of a map or tour; cells listed in one answer | 1,048,576 |
    | Cells, or arrows and circles, in a picture | 16,384 |
    | Letters of `format=directions` | 16,777,216 |
    | Digits of a count, without `mod` | 10,000 |
    | A trip | 100 stops; stops × cells 2^25, unless `revisit=true` and no search is needed |
    | Stops in any order, for a piece that is lame or cannot undo its moves | 16 |
    | A piece | 256 vectors; 64 characters of `betza` |
    | Pieces in a position | 1,048,576 |
    | Questions in a batch | 1,048,576 |
    | A body | 32 MiB; 100,000 values in one JSON question |
    | The request line and headers | 8,000 bytes by default |
    | Work for one request | 1,000,000,000 steps by default, a few seconds' worth |
servers:
  - {url: ., description: Wherever this description was fetched from.}
security: []
tags:
  - {name: pieces, description: A piece on a board of squares.}
  - {name: hex, description: A board of hexagons.}
  - {name: squares, description: Facts about squares and positions.}
  - {name: service, description: The service itself.}

paths:
  /:
    get:
      responses:
        '200':
          description: The playground if `Accept` names `text/html`, and else one screen of help.
          content:
            text/html: {schema: {type: string}}
  /docs:
    get:
      responses:
        '200':
          description: A page if `Accept` names `text/html`, and else the same as plain text.
          content:
            text/html: {schema: {type: string}}
  /healthz:
    get:
      responses:
        '200': {description: The word `ok`.}
  /readyz:
    get:
      responses:
        '200': {description: 'The word `ok`. While the service shuts down, the answer is 503.'}

components:
  responses:
    NotModified:
      description: '`If-None-Match` lists the `ETag` of the answer.'
    Failed:
      content:
        application/problem+json:
          examples:
            offBoard:
              summary: GET /knight/distance?from=a1&to=i9
              value:
                title: Bad Request
                status: 400
                code: off-board
                parameter: to
                detail: i9 is not on the 8x8 board, whose files are a to h and ranks 1 to 8. Try /knight/distance?from=a1&to=i9&board=9

  schemas:
    # Values
    Cell:
      description: A name such as `e4`, or on squares a file and a rank such as `5,4`.
      type: string
    CellList:
      type: array
      items: {$ref: '#/components/schemas/Cell'}
    Coordinate:
      description: A file (x) or a rank (y), counted from `base`. It may be negative on `infinite`.
      type: integer
      format: int64
    Square:
      description: '`"e4"`, `"5,4"` or `[5, 4]`; with `notation=index`, also one number.'
      oneOf:
        - $ref: '#/components/schemas/Cell'
        - {type: integer, format: int64, minimum: 0}
        - {type: array, items: {$ref: '#/components/schemas/Coordinate'}, minItems: 2, maxItems: 2}
    Squares:
      description: An array of squares, or one string that lists them.
      oneOf:
        - {type: array, items: {$ref: '#/components/schemas/Square'}}
        - {type: string}
    Hexagons:
      description: An array of names, or one string that lists them.
      oneOf:
        - $ref: '#/components/schemas/CellList'
        - {type: string}
    Board:
      description: A side such as `10`, files by ranks such as `12x5`, or `infinite`.
      type: [string, integer]
    Vector: {type: array, items: {type: integer}, minItems: 2, maxItems: 2}
    Leap:
      description: One jump as `"1,3"` or `[1, 3]`, or several as `"0,5;3,4"` or in an array.
      anyOf:
        - {type: string}
        - $ref: '#/components/schemas/Vector'
        - type: array
          items: {oneOf: [{type: string}, {$ref: '#/components/schemas/Vector'}]}
    Occupants:
      description: Each is a piece's letter, in lower case for Black, and its cell, such as `Ke1`.
      type: array
      items: {type: string}
    OccupantsOrText:
      description: An array such as `["Ke1", "qd5"]`, or one string that lists them.
      oneOf:
        - $ref: '#/components/schemas/Occupants'
        - {type: string}
    Drawing:
      description: A drawn board, top row first. It is a string, an array of rows, or a matrix.
      oneOf:
        - {type: string}
        - type: array
          items:
            oneOf:
              - {type: string}
              - {type: array, items: {type: [string, integer]}}

    # Bodies
    Lines:
      description: >-
        One question a line, in UTF-8, or in UTF-16 with a byte-order mark. A line fills, in order,
        the cells that the query leaves unset, or what `columns` or a header names. Empty lines,
        `# ` comments, titles and a leading count of the questions are skipped. With `read`, a
        question may span lines. `legal` also takes games in PGN.
      type: string
    JsonLines:
      description: Two or more JSON objects, one a line.
      type: string
    Upload:
      description: The file is read as any other body is. Further parts are parameters.
      type: object
      required: [file]
      properties:
        file: {type: string, format: binary, contentMediaType: application/octet-stream}

    # Answers
    Text:
      description: >-
        `format=text` is for people. `format=value` is the bare answer for scripts: a number (-1
        for null), `true` or `false`, a colour, or cells between spaces. It takes one line, or for a
        map one line for each file. `format=directions` is a word for each move, such as `RUU RRD`.
      type: string
    Diagram:
      description: A picture of one question. The shape of each cell carries `data-cell="e4"`.
      type: string
    MoveCount:
      description: A number of moves, or null where there is no way.
      type: [integer, 'null']
      format: int64
      minimum: 0
    Shade:
      type: string
      enum: [light, mid, dark]
